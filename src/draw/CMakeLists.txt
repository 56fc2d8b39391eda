target_sources(dicepath PRIVATE captions.cpp drawable.cpp figures.cpp heat_scale.cpp jumps.cpp
                                length_chart.cpp markup.cpp page.cpp route_overlay.cpp sheet.cpp squares.cpp terminal.cpp)
