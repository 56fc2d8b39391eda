target_sources(dicepath PRIVATE
  built_in_boards.cpp cells.cpp decoding.cpp draft.cpp fast_pairs.cpp plain.cpp read_boards.cpp
  recognise.cpp scanner.cpp sums.cpp table.cpp table_columns.cpp
  table_top.cpp table_wording.cpp toml_files.cpp toml_screening.cpp
  write_board.cpp
  judges/counted_lists.cpp judges/hackerrank.cpp judges/leetcode.cpp judges/uva.cpp)
dicepath_use_headers(dicepath tomlplusplus::tomlplusplus)
