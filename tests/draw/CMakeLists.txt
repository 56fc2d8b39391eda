find_package(pugixml REQUIRED)
dicepath_add_tests(draw browser_test.cpp command_test.cpp page_test.cpp svg_test.cpp terminal_test.cpp)
target_link_libraries(draw_tests PRIVATE pugixml::pugixml)
