dicepath_add_tests(formats bad_input_test.cpp read_boards_test.cpp round_trip_test.cpp scanner_test.cpp)
