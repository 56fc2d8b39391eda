#include "model/jump_index.hpp"

#include <algorithm>
#include <array>
#include <numeric>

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

/// `write(read(jump))` for each jump, with a group's reads before its writes. Hosts that forbid a
/// load to pass a store of unknown address would otherwise take the cache misses one at a time.
template <typename Read, typename Write>
void in_groups(std::span<const Jump> jumps, Read read, Write write) {
    constexpr std::size_t group = 32;
    for (; !jumps.empty(); jumps = jumps.subspan(std::min(group, jumps.size()))) {
        std::array<decltype(read(jumps[0])), group> results;
        const auto some = jumps.first(std::min(group, jumps.size()));
        std::for_each(results.begin(), std::ranges::transform(some, results.begin(), read).out,
                      write);
    }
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
    in_groups(
        jumps, [](const Jump& jump) { return jump.from; },
        [heads = heads_.data()](Square head) {
            heads[head >> 6] |= std::uint64_t{1} << (head & 63);
        });
    std::uint32_t total = 0;
    for (std::size_t word = 0; word < heads_.size(); ++word) {
        heads_before_[word] = total;
        total += std::popcount(heads_[word]);
    }
    ends_ = LargeArray<std::uint32_t>(total);
    in_groups(
        jumps,
        [this](const Jump& jump) {
            return std::pair{&ends_[rank(jump.from)], static_cast<std::uint32_t>(jump.to)};
        },
        [](auto place) { *place.first = place.second; });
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
    shift_ =
        static_cast<int>(std::bit_width(static_cast<std::uint64_t>(size) / (sorted_.size() + 1)));
    reserve_large(stretches_, (size >> shift_) + 2);
    stretches_.resize((size >> shift_) + 2);
    for (const Jump& jump : sorted_) {
        ++stretches_[(jump.from >> shift_) + 1];
    }
    std::partial_sum(stretches_.begin(), stretches_.end(), stretches_.begin());
}

std::optional<std::size_t> JumpIndex::find(Square square) const {
    if (bits_) {
        return bits_->is_head(square) ? std::optional{bits_->rank(square)} : std::nullopt;
    }
    const auto first = sorted_.begin() + stretches_[square >> shift_];
    const auto last = sorted_.begin() + stretches_[(square >> shift_) + 1];
    const auto jump = std::ranges::lower_bound(first, last, square, {}, &Jump::from);
    if (jump == last || jump->from != square) {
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
