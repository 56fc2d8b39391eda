add_executable(student students/boards.cpp students/games.cpp students/main.cpp students/tips.cpp)
dicepath_configure(student)
# It is started thousands of times and stands for a user's program, so it is never sanitized.
target_compile_options(student PRIVATE -O2 -fno-sanitize=all)
target_link_options(student PRIVATE -fno-sanitize=all $<$<PLATFORM_ID:Linux>:-static>)

dicepath_add_tests(check command_test.cpp languages_test.cpp output_test.cpp process_test.cpp
                   students_test.cpp tests_command_test.cpp)
target_link_libraries(check_tests PRIVATE dicepath_judges)
target_compile_definitions(check_tests PRIVATE DICEPATH_STUDENT="$<TARGET_FILE:student>")
add_dependencies(check_tests student dicepath_program)
