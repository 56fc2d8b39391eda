// Boards made to order. The method and its limits are in docs/design.md.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include <dicepath/board_file.hpp>
#include <dicepath/progress.hpp>

namespace dicepath {

namespace limits {
inline constexpr std::int64_t designed_squares = 100'000;
inline constexpr std::int64_t designed_jumps = 1000;
}  // namespace limits

struct DesignRequest {
    double mean = 0;          ///< The game's mean length, in throws.
    double tolerance = 0.01;  ///< How many throws the mean may be off.
    /// How many the board has, kept ones included. Left empty: a number that suits its size.
    std::optional<std::int64_t> ladders{};
    std::optional<std::int64_t> snakes{};
    std::optional<double> max_sd{};  ///< The most that the standard deviation may be, in throws.
    std::int64_t min_fewest = 0;     ///< The luckiest game takes at least this many throws.
    Square shortest_jump = 1;        ///< The least that a new jump may span, in squares.
    std::optional<Square> longest_jump{};
    std::uint64_t seed = 1;
    /// For meeting the target. The short tidying that follows is not cut off.
    std::chrono::duration<double> time_limit{60};
};

struct Design {
    BoardFile board;
    bool met = false;        ///< Whether the figures below are all as requested.
    bool cancelled = false;  ///< Whether the Progress callback stopped the search.
    double mean = 0;         ///< In throws, from the odds solver.
    double sd = 0;
    std::int64_t fewest = 0;
    std::int64_t crossings = 0;   ///< Pairs of jumps whose straight lines meet.
    std::int64_t candidates = 0;  ///< Boards scored on the way.
};

/// Adds jumps to `base`, whose rules, name and own jumps stay, and returns the best board found,
/// even when cancelled or out of time. That board can always be finished. Each new jump has two
/// squares to itself, in different rows; it neither starts on the start nor touches the goal. A
/// search that meets its target and is not cancelled gives one board for each seed.
///
/// Throws InvalidGame if no such board can be laid out, LimitError past the limits above, and
/// Cancelled only if stopped before there was any board.
[[nodiscard]] Design design_board(const BoardFile& base, const DesignRequest& request,
                                  const Progress& progress = {});

}  // namespace dicepath
