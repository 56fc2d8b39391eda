#include "model/jump_index.hpp"

#include <algorithm>

#include "base/cpu.hpp"

namespace dicepath::detail {

JumpBits::JumpBits(Square size, std::span<const Jump> jumps)
    // A throw from the last word may look two words further.
    : heads_(static_cast<std::size_t>(size / 64) + 4), heads_before_(heads_.size()) {
    if (has_bit_instructions()) {
        fill_with_bit_instructions(jumps);
    } else {
        fill(jumps);
    }
}

void JumpBits::fill(std::span<const Jump> jumps) {
    for (const Jump& jump : jumps) {
        heads_[jump.from >> 6] |= std::uint64_t{1} << (jump.from & 63);
    }
    std::uint32_t total = 0;
    for (std::size_t word = 0; word < heads_.size(); ++word) {
        heads_before_[word] = total;
        total += std::popcount(heads_[word]);
    }
    ends_ = LargeArray<std::uint32_t>(total);
    for (const Jump& jump : jumps) {
        ends_[rank(jump.from)] = static_cast<std::uint32_t>(jump.to);
    }
}

DICEPATH_WITH_BIT_INSTRUCTIONS void JumpBits::fill_with_bit_instructions(
    std::span<const Jump> jumps) {
    fill(jumps);
}

JumpIndex::JumpIndex(Square size, std::span<const Jump> jumps) {
    constexpr Square most_squares_a_jump = 512;
    const Square affordable = most_squares_a_jump * (static_cast<Square>(jumps.size()) + 8);
    if (size <= std::min(affordable, JumpBits::largest_size)) {
        bits_.emplace(size, jumps);
        return;
    }
    reserve_large(sorted_, jumps.size());
    sorted_.assign(jumps.begin(), jumps.end());
    std::ranges::sort(sorted_, {}, &Jump::from);
    const auto repeats = std::ranges::unique(sorted_, {}, &Jump::from);
    sorted_.erase(repeats.begin(), repeats.end());
}

std::optional<std::size_t> JumpIndex::find(Square square) const {
    if (bits_) {
        return bits_->is_head(square) ? std::optional{bits_->rank(square)} : std::nullopt;
    }
    const auto jump = std::ranges::lower_bound(sorted_, square, {}, &Jump::from);
    if (jump == sorted_.end() || jump->from != square) {
        return std::nullopt;
    }
    return jump - sorted_.begin();
}

Square JumpIndex::destination(Square square) const {
    const auto place = find(square);
    if (!place) {
        return square;
    }
    return bits_ ? bits_->end(*place) : sorted_[*place].to;
}

std::vector<Jump> JumpIndex::sorted() const {
    if (!bits_) {
        return sorted_;
    }
    std::vector<Jump> jumps;
    reserve_large(jumps, bits_->count());
    for (std::size_t word = 0; word < bits_->words(); ++word) {
        for (std::uint64_t heads = bits_->heads(word); heads != 0; heads &= heads - 1) {
            const Square head = static_cast<Square>(word) * 64 + std::countr_zero(heads);
            jumps.push_back({head, bits_->end(jumps.size())});
        }
    }
    return jumps;
}

}  // namespace dicepath::detail
