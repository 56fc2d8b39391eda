find_package(pugixml REQUIRED)
dicepath_add_tests(draw svg_test.cpp terminal_test.cpp)
target_link_libraries(draw_tests PRIVATE pugixml::pugixml)
