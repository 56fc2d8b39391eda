target_sources(dicepath PRIVATE format.cpp large_array.cpp)
