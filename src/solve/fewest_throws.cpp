#include <dicepath/ladders.hpp>

#include "solve/path_builder.hpp"

namespace dicepath {

std::optional<Route> fewest_throws(const Game& game, const Progress& /*progress*/) {
    std::vector<Step> arrival(game.goal() + 1);
    std::vector<Square> queue{game.start()};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const Die::Throw each : game.rules().die.throws()) {
            const Move move = game.move(queue[next], each.value);
            if (move.to != game.start() && arrival[move.to].value == 0) {
                arrival[move.to] = {queue[next], each.value, 1, move.lands, move.to};
                queue.push_back(move.to);
            }
        }
    }
    std::vector<Step> steps;
    for (Square square = game.goal(); square != game.start(); square = arrival[square].from) {
        if (arrival[square].value == 0) {
            return std::nullopt;
        }
        steps.push_back(arrival[square]);
    }
    Route route;
    for (; !steps.empty(); steps.pop_back()) {
        solve::append(route, steps.back());
    }
    return route;
}

std::optional<std::int64_t> count_fewest_throws(const Game& game, const Progress& progress) {
    const auto route = fewest_throws(game, progress);
    return route ? std::optional{route->throws} : std::nullopt;
}

}  // namespace dicepath
