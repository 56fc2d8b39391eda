#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace dicepath {

/// SplitMix64 with its own distributions: the standard ones differ between platforms.
/// Draw one number a statement, as C++ leaves the order of a call's arguments open.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_{seed} {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }

    /// Uniform in [0, bound), for bound >= 1.
    std::uint64_t below(std::uint64_t bound) {
        const std::uint64_t biased = -bound % bound;
        std::uint64_t drawn = next();
        while (drawn < biased) {
            drawn = next();
        }
        return drawn % bound;
    }

    /// Uniform in [low, high].
    std::int64_t between(std::int64_t low, std::int64_t high) {
        return low + static_cast<std::int64_t>(below(static_cast<std::uint64_t>(high - low) + 1));
    }

    /// Uniform in [0, 1).
    double fraction() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    bool one_in(std::uint64_t times) { return below(times) == 0; }

    template <typename Items>
    const auto& pick(const Items& items) {
        return items[below(std::size(items))];
    }

    template <typename Items>
    void shuffle(Items& items) {
        for (std::size_t left = std::size(items); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

}  // namespace dicepath
