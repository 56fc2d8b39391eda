dicepath_add_tests(design command_test.cpp design_test.cpp plain_length.cpp scorer_test.cpp)
