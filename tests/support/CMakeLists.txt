add_library(test_support STATIC cases.cpp plain_solvers.cpp program.cpp property.cpp random_games.cpp)
dicepath_configure(test_support)
target_include_directories(test_support PUBLIC ..)
target_link_libraries(test_support PUBLIC dicepath GTest::gmock PRIVATE rapidcheck)
target_compile_definitions(test_support PRIVATE DICEPATH_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                           DICEPATH_PROGRAM="${PROJECT_BINARY_DIR}/dicepath")
