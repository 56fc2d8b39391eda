// With short jumps, everyone stands within a few hundred squares of the leader, and the search is a
// long chain of tiny throws. This keeps 512 squares in one AVX-512 register, so that a throw of a
// d6 touches memory only to look up a jump.
#pragma once

#include <cstdint>

#include "solve/frontier.hpp"

namespace dicepath::solve {

inline constexpr std::size_t narrow_words = 8;

[[nodiscard]] bool can_advance_narrow_front();

struct Advance {
    Frontier frontier;
    std::int64_t throws;  ///< How many were made: perhaps none.
};

/// Makes throws of a d6 for as long as everyone stays within eight words, below `end_word`. At most
/// eight words have arrivals, and can_advance_narrow_front() holds.
[[nodiscard]] Advance advance_narrow_front(Frontier frontier, const detail::JumpBits& jumps,
                                           std::size_t end_word);

}  // namespace dicepath::solve
