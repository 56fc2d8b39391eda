find_package(PkgConfig REQUIRED)
pkg_check_modules(GMP REQUIRED IMPORTED_TARGET GLOBAL gmp)
# By name, not by path, so that a static program gets libgmp.a and any other the shared library.
set_target_properties(PkgConfig::GMP PROPERTIES INTERFACE_LINK_LIBRARIES "${GMP_LDFLAGS}")
target_link_libraries(dicepath PRIVATE PkgConfig::GMP)

target_sources(dicepath PRIVATE chain.cpp curve.cpp cut_long_jumps.cpp cut_snakes.cpp
               distribution.cpp elimination.cpp elimination_cost.cpp exact_mean.cpp iteration.cpp
               jump_effects.cpp mean.cpp method.cpp numbers.cpp odds.cpp spread.cpp square_odds.cpp
               stepper.cpp ties.cpp)
