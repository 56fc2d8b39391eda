target_sources(dicepath PRIVATE brief.cpp design.cpp first_board.cpp layout.cpp pool.cpp
                                reduced_chain.cpp response.cpp round.cpp shortest_games.cpp)
