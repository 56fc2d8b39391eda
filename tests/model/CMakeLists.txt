dicepath_add_tests(model die_test.cpp game_test.cpp)
