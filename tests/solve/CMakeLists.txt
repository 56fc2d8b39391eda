dicepath_add_tests(solve fewest_throws_test.cpp fewest_tips_test.cpp replay_test.cpp)
