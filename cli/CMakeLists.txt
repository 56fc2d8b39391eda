find_package(CLI11 REQUIRED)

add_executable(dicepath_program
  main.cpp
  support/arguments.cpp
  support/board_input.cpp
  support/check_report.cpp
  support/check_text.cpp
  support/completions.cpp
  support/folders.cpp
  support/help.cpp
  support/input.cpp
  support/json_text.cpp
  support/manual.cpp
  support/memory_limit.cpp
  support/number_table.cpp
  support/odds_json.cpp
  support/odds_tables.cpp
  support/odds_text.cpp
  support/odds_page.cpp
  support/output.cpp
  support/parse_arguments.cpp
  support/pattern_text.cpp
  support/picture_output.cpp
  support/problem_operand.cpp
  support/progress_line.cpp
  support/route_text.cpp
  support/write_file.cpp
  commands/boards.cpp
  commands/check.cpp
  commands/convert.cpp
  commands/design.cpp
  commands/documents.cpp
  commands/draw.cpp
  commands/judge.cpp
  commands/ladders.cpp
  commands/odds.cpp
  commands/problems.cpp
  commands/table.cpp
  commands/tests.cpp
  commands/tip.cpp
  commands/validate.cpp
)
dicepath_configure(dicepath_program)
dicepath_use_headers(dicepath_program CLI11::CLI11)
target_include_directories(dicepath_program PRIVATE .)
target_compile_definitions(dicepath_program PRIVATE DICEPATH_VERSION="${PROJECT_VERSION}")
target_link_libraries(dicepath_program PRIVATE dicepath_judges PkgConfig::GMP)
set_target_properties(dicepath_program PROPERTIES OUTPUT_NAME dicepath
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(DICEPATH_STATIC_PROGRAM)
  target_link_options(dicepath_program PRIVATE -static LINKER:--gc-sections)
  include(CheckLinkerFlag)
  set(startup_order ${CMAKE_CURRENT_SOURCE_DIR}/startup_order.ld)
  check_linker_flag(CXX "-static;LINKER:-T,${startup_order}" DICEPATH_LINKER_TAKES_ORDER)
  if(DICEPATH_LINKER_TAKES_ORDER)
    target_link_options(dicepath_program PRIVATE LINKER:-T,${startup_order})
    set_property(TARGET dicepath_program APPEND PROPERTY LINK_DEPENDS ${startup_order})
  endif()
endif()
