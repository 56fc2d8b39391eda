dicepath_add_tests(odds plain_odds.cpp command_test.cpp distribution_test.cpp iteration_test.cpp moments_test.cpp
                   numbers_test.cpp tables_test.cpp)
target_link_libraries(odds_tests PRIVATE PkgConfig::GMP)
