target_sources(dicepath PRIVATE captions.cpp drawable.cpp figures.cpp heat_scale.cpp jumps.cpp
                                markup.cpp route_overlay.cpp sheet.cpp squares.cpp terminal.cpp)
