target_sources(dicepath PRIVATE board.cpp die.cpp game.cpp jump_bits.cpp jump_index.cpp sort_jumps.cpp tip_game.cpp zigzag.cpp)
