#include "model/jump_index.hpp"

#include <algorithm>

#include "base/cpu.hpp"
#include "model/sort_jumps.hpp"

namespace dicepath::detail {
namespace {

std::size_t words_for(Square size) {
    if (size > JumpBits::largest_size) {
        throw LimitError{
            "this many jumps with this die need more memory than the search can address"};
    }
    return size / 64 + 4;  // a throw from the last word may look two words further
}

}  // namespace

JumpBits::JumpBits(Square size, std::span<const Jump> jumps)
    : heads_(words_for(size)), heads_before_(heads_.size()) {
    if (has_bit_instructions()) {
        fill_with_bit_instructions(jumps);
    } else {
        fill(jumps);
    }
    if (size >> 32 != 0) {
        high_ends_ = LargeArray<std::uint8_t>(count());
        for (const Jump& jump : jumps) {
            high_ends_[rank(jump.from)] = static_cast<std::uint8_t>(jump.to >> 32);
        }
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
    if (size <= affordable) {
        bits_.emplace(size, jumps);
        return;
    }
    sorted_ = sorted_by_head(jumps);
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
