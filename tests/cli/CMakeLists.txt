dicepath_add_tests(cli commands_test.cpp documents_test.cpp known_cases_test.cpp streams_test.cpp)
add_dependencies(cli_tests dicepath_program)
