// Finding the jump from a square.
#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <dicepath/game.hpp>

#include "base/large_array.hpp"

namespace dicepath::detail {

/// The jumps of a board, as one bit a square. A head's rank among the heads
/// is the place of its far end:
///
///     square   0 1 2 3 4 5 6 7 ...
///     heads    0 0 1 0 0 1 1 0        ends: [from 2] [from 5] [from 6] ...
///                        ^ one head before it, so ends[1]
class JumpBits {
public:
    static constexpr Square largest_size = Square{1} << 37;

    /// Every square is 1 to `size`. Of several jumps from one square, one is kept. Throws
    /// LimitError past largest_size.
    JumpBits(Square size, std::span<const Jump> jumps);

    [[nodiscard]] std::size_t count() const { return ends_.size(); }
    [[nodiscard]] std::size_t words() const { return heads_.size(); }
    /// Bit b is set if a jump starts on square 64 * word + b.
    [[nodiscard]] std::uint64_t heads(std::size_t word) const { return heads_[word]; }

    [[nodiscard]] const std::uint64_t* head_words() const { return heads_.data(); }

    [[nodiscard]] bool is_head(Square square) const {
        return (heads_[square >> 6] >> (square & 63) & 1) != 0;
    }
    /// How many heads are below `square`.
    [[nodiscard]] std::size_t rank(Square square) const {
        return rank(square >> 6, std::uint64_t{1} << (square & 63));
    }
    [[nodiscard]] std::size_t rank(std::size_t word, std::uint64_t bit) const {
        return heads_before_[word] + std::popcount(heads_[word] & (bit - 1));
    }

    void prefetch_rank(std::size_t word) const {
        __builtin_prefetch(&heads_[word]);
        __builtin_prefetch(&heads_before_[word]);
    }
    void prefetch_end(std::size_t rank) const { __builtin_prefetch(&ends_[rank]); }

    [[nodiscard]] Square end(std::size_t rank) const {
        const Square high = high_ends_.size() == 0 ? 0 : high_ends_[rank];
        return high << 32 | ends_[rank];
    }

private:
    void fill(std::span<const Jump> jumps);
    void fill_with_bit_instructions(std::span<const Jump> jumps);

    LargeArray<std::uint64_t> heads_;
    LargeArray<std::uint32_t> heads_before_;
    LargeArray<std::uint32_t> ends_;
    LargeArray<std::uint8_t> high_ends_;  ///< Empty unless some square needs over 32 bits.
};

/// Bits where the jumps are dense enough to pay for them, and a sorted list elsewhere.
class JumpIndex {
public:
    /// Every square is 1 to `size`. Of several jumps from one square, one is kept.
    JumpIndex(Square size, std::span<const Jump> jumps);

    /// The number of different heads.
    [[nodiscard]] std::size_t count() const { return bits_ ? bits_->count() : sorted_.size(); }

    /// The place of the jump from `square` in sorted(), if it has one. `square` is 0 to size.
    [[nodiscard]] std::optional<std::size_t> find(Square square) const;

    /// The far end of the jump from `square`, or `square`, which is 0 to size.
    [[nodiscard]] Square destination(Square square) const;

    /// Ascending by head. O(jumps).
    [[nodiscard]] std::vector<Jump> sorted() const;

    /// Null if the index is a sorted list.
    [[nodiscard]] const JumpBits* bits() const { return bits_ ? &*bits_ : nullptr; }

private:
    std::optional<JumpBits> bits_;
    std::vector<Jump> sorted_;
    /// Where in `sorted_` each stretch of 2^shift_ squares begins; about one for each jump.
    std::vector<std::uint32_t> stretches_;
    int shift_ = 0;
};

struct GameAccess {
    static const JumpIndex& landings(const Game& game) { return *game.landings_; }
};

/// Where landing on each head leaves a piece, with chains followed if the rules say so. For tuned
/// kernels, on squares where a throw is a plain step forward; elsewhere call Game::move.
inline const JumpIndex& landings(const Game& game) {
    return GameAccess::landings(game);
}

}  // namespace dicepath::detail
