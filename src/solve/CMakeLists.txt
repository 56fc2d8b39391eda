target_sources(dicepath PRIVATE fewest_throws.cpp replay.cpp trace.cpp)
