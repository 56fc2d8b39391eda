dicepath_add_tests(docs examples_test.cpp)

# Each library example is built, and must print the .out file beside it.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/library/*.cpp)
foreach(source IN LISTS examples)
  cmake_path(GET source STEM name)
  add_executable(example_${name} ${source})
  dicepath_configure(example_${name})
  target_link_libraries(example_${name} PRIVATE dicepath::dicepath)
  add_dependencies(docs_tests example_${name})
endforeach()
target_compile_definitions(docs_tests PRIVATE EXAMPLE_PROGRAMS="${CMAKE_CURRENT_BINARY_DIR}")
