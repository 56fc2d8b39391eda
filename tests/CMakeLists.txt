find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

# The tests' own code is built with little optimisation, which halves their build time.
add_compile_options($<$<CONFIG:Release>:-O1>)
add_subdirectory(support)

# dicepath_add_tests(NAME SOURCE...): the test program NAME_tests.
function(dicepath_add_tests name)
  add_executable(${name}_tests ${ARGN})
  dicepath_configure(${name}_tests)
  target_link_libraries(${name}_tests PRIVATE test_support GTest::gmock_main)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES TEST_PREFIX ${name}.)
endfunction()

# One folder of tests for each folder of source.
file(GLOB test_folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM test_folders REPLACE "/CMakeLists.txt" "")
list(REMOVE_ITEM test_folders support)
foreach(folder IN LISTS test_folders)
  add_subdirectory(${folder})
endforeach()
