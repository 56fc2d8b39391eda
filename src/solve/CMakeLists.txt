target_sources(dicepath PRIVATE
  fewest_throws.cpp fewest_tips.cpp folded_game.cpp narrow_avx2.cpp narrow_avx512.cpp
  perimeter.cpp relay.cpp replay.cpp tip_pattern.cpp tip_table.cpp trace.cpp trail.cpp word_search.cpp)
