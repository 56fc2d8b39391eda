// The narrow search with its 512 squares in one register.
#ifdef __x86_64__

// g++ 12 warns of the vectors that its own intrinsics leave undefined (GCC bug 105593).
#ifndef __clang__
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#pragma GCC diagnostic ignored "-Wuninitialized"
#endif
#include <immintrin.h>

#include "solve/narrow_front.hpp"

#define DICEPATH_WITH_LANES [[gnu::target("popcnt,bmi,bmi2,avx2,avx512f,avx512dq,avx512vl")]]

namespace dicepath::solve {
namespace {

/// Eight words; g++ and clang give it the operators.
using Lanes = Bits __attribute__((vector_size(64)));

DICEPATH_WITH_LANES inline unsigned lanes_in_use(Lanes lanes) {
    return _mm512_test_epi64_mask(reinterpret_cast<__m512i>(lanes),
                                  reinterpret_cast<__m512i>(lanes));
}

DICEPATH_WITH_LANES inline Lanes load(const void* memory) {
    return reinterpret_cast<Lanes>(_mm512_loadu_si512(memory));
}

DICEPATH_WITH_LANES inline void store(void* memory, Lanes lanes) {
    _mm512_storeu_si512(memory, reinterpret_cast<__m512i>(lanes));
}

DICEPATH_WITH_LANES inline void load_pairs(const FrontierMemory::Word* words, Lanes& seen,
                                           Lanes& arriving) {
    const Lanes low = load(words);
    const Lanes high = load(words + 4);
    seen = __builtin_shufflevector(low, high, 0, 2, 4, 6, 8, 10, 12, 14);
    arriving = __builtin_shufflevector(low, high, 1, 3, 5, 7, 9, 11, 13, 15);
}

DICEPATH_WITH_LANES inline void store_pairs(FrontierMemory::Word* words, Lanes seen,
                                            Lanes arriving) {
    store(words, __builtin_shufflevector(seen, arriving, 0, 8, 1, 9, 2, 10, 3, 11));
    store(words + 4, __builtin_shufflevector(seen, arriving, 4, 12, 5, 13, 6, 14, 7, 15));
}

DICEPATH_WITH_LANES inline Lanes in_last_lane(Bits bits) {
    return Lanes{0, 0, 0, 0, 0, 0, 0, bits};
}

/// One bit, `offset` squares into the window; none if that is outside it.
DICEPATH_WITH_LANES inline Lanes only(Square offset) {
    const Lanes shifts = static_cast<Bits>(offset) - Lanes{0, 64, 128, 192, 256, 320, 384, 448};
    return reinterpret_cast<Lanes>(
        _mm512_sllv_epi64(_mm512_set1_epi64(1), reinterpret_cast<__m512i>(shifts)));
}

/// Each bit of the result is bit 4a + 2b + c of `Table`. The compiler would chain two instructions,
/// and every throw waits for the one before.
template <int Table>
DICEPATH_WITH_LANES inline Lanes logic(Lanes a, Lanes b, Lanes c) {
    return reinterpret_cast<Lanes>(_mm512_ternarylogic_epi64(reinterpret_cast<__m512i>(a),
                                                             reinterpret_cast<__m512i>(b),
                                                             reinterpret_cast<__m512i>(c), Table));
}

DICEPATH_WITH_LANES inline Lanes first_alone(Lanes a, Lanes b, Lanes c) {
    return logic<0x10>(a, b, c);
}

DICEPATH_WITH_LANES inline Lanes any_of(Lanes a, Lanes b, Lanes c) {
    return logic<0xFE>(a, b, c);
}

DICEPATH_WITH_LANES inline Lanes landings_from(Lanes standing) {
    const Lanes up = standing | standing << 1;
    const Lanes before = __builtin_shufflevector(Lanes{}, standing, 7, 8, 9, 10, 11, 12, 13, 14);
    return any_of(any_of(up << 1, up << 3, up << 5),
                  any_of(before >> 58, before >> 59, before >> 60),
                  any_of(before >> 61, before >> 62, before >> 63));
}

}  // namespace
}  // namespace dicepath::solve

#include "solve/narrow_window.hpp"

namespace dicepath::solve {

Advance advance_with_avx512(Frontier frontier, const detail::JumpBits& jumps,
                            std::size_t end_word) {
    return advance(frontier, jumps, end_word);
}

}  // namespace dicepath::solve

#endif
