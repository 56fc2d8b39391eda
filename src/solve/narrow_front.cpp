#include "solve/narrow_front.hpp"

#ifndef __x86_64__

namespace dicepath::solve {

bool can_advance_narrow_front() {
    return false;
}

Advance advance_narrow_front(Frontier frontier, const detail::JumpBits& /*jumps*/,
                             std::size_t /*end_word*/) {
    return {frontier, 0};
}

}  // namespace dicepath::solve

#else

#include <algorithm>
#include <array>

// g++ 12 warns of the vectors that its own intrinsics leave undefined (GCC bug 105593).
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif
#include <immintrin.h>

#include "base/cpu.hpp"

#define DICEPATH_WITH_AVX512 [[gnu::target("popcnt,bmi,bmi2,avx2,avx512f,avx512dq,avx512vl")]]

namespace dicepath::solve {
namespace {

/// Eight words; g++ and clang give it the operators.
using Lanes = Bits __attribute__((vector_size(64)));

DICEPATH_WITH_AVX512 inline unsigned lanes_in_use(Lanes lanes) {
    return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(lanes),
                                  reinterpret_cast<__m512i>(lanes));
}

DICEPATH_WITH_AVX512 inline Lanes load(const void* memory) {
    return reinterpret_cast<Lanes>(_mm512_loadu_si512(memory));
}

DICEPATH_WITH_AVX512 inline void store(void* memory, Lanes lanes) {
    _mm512_storeu_si512(memory, reinterpret_cast<__m512i>(lanes));
}

/// One bit, `offset` squares into the window; none if that is outside it.
DICEPATH_WITH_AVX512 inline Lanes only(Square offset) {
    const Lanes shifts = static_cast<Bits>(offset) - Lanes{0, 64, 128, 192, 256, 320, 384, 448};
    return reinterpret_cast<Lanes>(
        _mm512_sllv_epi64(_mm512_set1_epi64(1), reinterpret_cast<__m512i>(shifts)));
}

/// Each bit of the result is bit 4a + 2b + c of `Table`. The compiler would chain two instructions,
/// and every throw waits for the one before.
template <int Table>
DICEPATH_WITH_AVX512 inline Lanes logic(Lanes a, Lanes b, Lanes c) {
    return reinterpret_cast<Lanes>(_mm512_ternarylogic_epi64(reinterpret_cast<__m512i>(a),
                                                             reinterpret_cast<__m512i>(b),
                                                             reinterpret_cast<__m512i>(c), Table));
}

constexpr int any_of_three = 0xFE;
constexpr int first_alone = 0x10;

DICEPATH_WITH_AVX512 inline Lanes landings_from(Lanes standing) {
    const Lanes up = standing | standing << 1;
    const Lanes before = __builtin_shufflevector(Lanes{}, standing, 7, 8, 9, 10, 11, 12, 13, 14);
    return logic<any_of_three>(logic<any_of_three>(up << 1, up << 3, up << 5),
                               logic<any_of_three>(before >> 58, before >> 59, before >> 60),
                               logic<any_of_three>(before >> 61, before >> 62, before >> 63));
}

class Window {
public:
    DICEPATH_WITH_AVX512 Window(const Frontier& frontier, const detail::JumpBits& jumps,
                                std::size_t first_word)
        : jumps_{jumps},
          words_{frontier.words() + first_word},
          first_{static_cast<Square>(first_word * 64)},
          heads_{load(jumps.head_words() + first_word)} {
        const Lanes low = load(words_);
        const Lanes high = load(words_ + 4);
        seen_ = __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
        standing_ = __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
        // A snake into squares that have all been landed on, as have the six after, brings no news.
        if (first_word >= 2 &&
            (words_[-2].seen & words_[-1].seen & (words_[0].seen | ~Bits{63})) == ~Bits{0}) {
            spent_ = 128;
        }
    }

    /// Whether the next throw stays inside, and the last one did.
    [[nodiscard]] DICEPATH_WITH_AVX512 bool can_throw() const {
        constexpr Lanes edge{0, 0, 0, 0, 0, 0, 0, ~Bits{0} << 58};
        return escaped_ == 0 && lanes_in_use(standing_ & edge) == 0 && lanes_in_use(standing_) != 0;
    }

    DICEPATH_WITH_AVX512 void throw_once(std::span<Square> escapes) {
        const Lanes landings = landings_from(standing_);
        const Lanes hit = logic<first_alone>(landings, seen_, ~heads_);
        standing_ = logic<first_alone>(landings, seen_, heads_);
        seen_ |= landings;
        if (lanes_in_use(hit) != 0) {
            const Lanes ends = take_jumps(hit, escapes);
            standing_ |= ends & (heads_ | ~seen_);
            seen_ |= ends & ~heads_;
        }
    }

    DICEPATH_WITH_AVX512 void write_back(Frontier& frontier,
                                         std::span<const Square> escapes) const {
        store(words_, __builtin_shufflevector(seen_, standing_, 0, 8, 1, 9, 2, 10, 3, 11));
        store(words_ + 4, __builtin_shufflevector(seen_, standing_, 4, 12, 5, 13, 6, 14, 7, 15));
        frontier.set_arrivals(first_ / 64, lanes_in_use(standing_));
        for (const Square square : escapes.first(escaped_)) {
            frontier.stand_on(square);
        }
    }

private:
    DICEPATH_WITH_AVX512 Lanes take_jumps(Lanes hit, std::span<Square> escapes) {
        std::array<Bits, narrow_words + 1> hits{};
        store(hits.data(), hit);
        Lanes ends{};
        // One flat loop, as each way out of a loop is a branch guessed wrong.
        Bits lanes = lanes_in_use(hit);
        unsigned lane = std::countr_zero(lanes | 1U << narrow_words);
        Bits bits = hits[lane];
        do {
            const Square to = jumps_.end(jumps_.rank(first_ / 64 + lane, bits & -bits));
            ends |= only(to - first_);
            if (static_cast<Bits>(to - first_ + spent_) >= narrow_words * 64 + spent_)
                [[unlikely]] {
                escapes[escaped_++] = to;
            }
            bits &= bits - 1;
            const Bits done = bits == 0 ? 1 : 0;
            lanes &= lanes - done;
            lane = std::countr_zero(lanes | 1U << narrow_words);
            bits |= hits[lane] & -done;
        } while (lane < narrow_words);
        return ends;
    }

    const detail::JumpBits& jumps_;
    FrontierMemory::Word* words_;
    Square first_;
    Square spent_ = 0;  ///< How far below the window a snake may end and be forgotten.
    std::size_t escaped_ = 0;
    Lanes heads_;
    Lanes seen_{};
    Lanes standing_{};
};

DICEPATH_WITH_AVX512 [[gnu::flatten]] Advance advance(Frontier frontier,
                                                      const detail::JumpBits& jumps,
                                                      std::size_t end_word) {
    std::array<Square, narrow_words * 64> escapes;
    std::int64_t throws = 0;
    constexpr std::int64_t between_reports = 1 << 12;
    for (std::int64_t before = -1; throws > before && throws < between_reports &&
                                   !frontier.empty() &&
                                   frontier.arrivals().size() <= narrow_words;) {
        before = throws;
        const auto [lowest, highest] = std::ranges::minmax(frontier.arrivals());
        // Room for the six squares behind the last piece, so that snakes can be forgotten.
        const std::size_t first_word =
            lowest - (lowest > 0 && (frontier.words()[lowest].arriving & 31) != 0 ? 1 : 0);
        if (highest >= first_word + narrow_words || first_word + narrow_words > end_word) {
            break;
        }
        Window window{frontier, jumps, first_word};
        for (; window.can_throw(); ++throws) {
            window.throw_once(escapes);
        }
        window.write_back(frontier, escapes);
    }
    return {frontier, throws};
}

}  // namespace

bool can_advance_narrow_front() {
    return has_bit_instructions() && __builtin_cpu_supports("avx512f") &&
           __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
}

Advance advance_narrow_front(Frontier frontier, const detail::JumpBits& jumps,
                             std::size_t end_word) {
    return advance(frontier, jumps, end_word);
}

}  // namespace dicepath::solve

#endif
