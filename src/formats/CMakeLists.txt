target_sources(dicepath PRIVATE write_board.cpp)
