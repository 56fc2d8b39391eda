add_library(dicepath)
add_library(dicepath::dicepath ALIAS dicepath)
dicepath_configure(dicepath)
target_include_directories(dicepath PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
                                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
target_link_libraries(dicepath PRIVATE Threads::Threads)
set_target_properties(dicepath PROPERTIES POSITION_INDEPENDENT_CODE ON
                      VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
target_compile_options(dicepath PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)

add_subdirectory(base)
add_subdirectory(model)
add_subdirectory(solve)
add_subdirectory(odds)
add_subdirectory(formats)
add_subdirectory(draw)
add_subdirectory(design)

# The judge problems and the checker serve the program, the tests and the benchmarks. They are not
# installed, and are built only when one of those is.
add_library(dicepath_judges STATIC EXCLUDE_FROM_ALL)
dicepath_configure(dicepath_judges)
target_link_libraries(dicepath_judges PUBLIC dicepath Threads::Threads)
add_subdirectory(families)
add_subdirectory(problems)
add_subdirectory(check)
