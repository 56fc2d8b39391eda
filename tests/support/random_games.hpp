#pragma once

#include <string>

#include <dicepath/game.hpp>

#include "base/random.hpp"

namespace dicepath::test {

/// Common dice, sparse ones such as 3,5, weighted ones, and some with throws above 64.
Die random_die(Random& random);

/// Every rule, with a start that is usually 0 or 1.
Rules random_rules(Random& random, Square size);

/// Up to `most_jumps` jumps: short and long, scattered and in walls, some of them chained.
Game random_game(Random& random, Square size, const Rules& rules, int most_jumps);

/// Any rules, on up to `largest_size` squares.
Game random_game(Random& random, Square largest_size);

/// The game as a TOML board file, for failure messages.
std::string describe(const Game& game);

}  // namespace dicepath::test
