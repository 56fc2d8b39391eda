// The variance is the mean square less the squared mean, which cancel when the spread is narrow. A
// length is what its first throw adds, c, and the rest, so its square adds c (1 + 2 x the rest).
#include <cmath>

#include "odds/accuracy.hpp"
#include "odds/method.hpp"
#include "odds/moments.hpp"

namespace dicepath::markov {
namespace {

/// What a throw from each square adds to the length, or to its square once the means are known.
template <typename Number>
auto cost_of_throws(const Chain& chain, Unit unit, const std::vector<Number>* means = nullptr) {
    return [&chain, unit, means, chances = chain.chances<Number>(),
            one = whole<Number>(1)](Index from) {
        if (means == nullptr && unit == Unit::throws) {
            return one;
        }
        return mean_over_throws(chain, chances, from, [&](std::size_t face, Index to) {
            if (!counts(unit, chain, face, to)) {
                return Number{};
            }
            return means == nullptr ? one : one + (*means)[to] + (*means)[to];
        });
    };
}

/// Whether the square root of `variance` keeps its digits. It has up to twice the error of `square`.
template <typename Number>
bool is_sharp(const Number& variance, const Number& square, const Number& error) {
    return to_double(scaled(error * square, 1) / variance) <= tolerance;
}

template <typename Number>
std::optional<double> sd_by_elimination(const Chain& chain, Unit unit, const EliminationCost& cost,
                                        const Progress& progress) {
    const auto error = rounding_error<Number>(chain.roundings());
    if (!cost.is_affordable<Number>(true) || !is_sharp(whole<Number>(1), whole<Number>(1), error)) {
        return std::nullopt;
    }
    Factors<Number> factors{chain};
    if (!kept_in_range(eliminate(chain, progress, {}, &factors))) {
        return std::nullopt;
    }
    std::vector<Number> means;
    std::vector<Number> squares;
    factors.solve(cost_of_throws<Number>(chain, unit), means);
    factors.solve(cost_of_throws(chain, unit, &means), squares);

    const Number& mean = means[chain.start()];
    const Number variance = distance(squares[chain.start()], mean * mean);
    if (is_zero(variance) || !is_sharp(variance, squares[chain.start()], error)) {
        return std::nullopt;
    }
    const int half = static_cast<int>(decimal_exponent(variance) * 5 / 3);  // 10 is near 2^(10/3)
    const double sd = scaled(std::sqrt(to_double(scaled(variance, -2 * half))), half);
    return std::isnormal(sd) ? std::optional{sd} : std::nullopt;
}

std::optional<double> sd_by_iteration(const Chain& chain, Unit unit, Sweeper& sweeper,
                                      double sweeps, const Progress& progress) {
    for (const double error : {tolerance / 6, tolerance / 600}) {
        std::vector<double> means;
        const auto mean = iterate(
            chain, sweeper, {cost_of_throws<double>(chain, unit), error, sweeps, &means}, progress);
        if (!mean || !(mean->throws < 1e100)) {
            break;
        }
        const auto square =
            iterate(chain, sweeper, {cost_of_throws(chain, unit, &means), error, sweeps}, progress);
        if (!square || !std::isnormal(square->cost)) {
            break;
        }
        const double variance = square->cost - mean->cost * mean->cost;
        if (variance > 0 && is_sharp(variance, square->cost, error)) {
            return std::sqrt(variance);
        }
    }
    return std::nullopt;
}

/// Whether every game has the same length, which no precision can tell from a tiny spread.
bool has_one_length(const Chain& chain, Unit unit) {
    constexpr Index unseen = -1;
    std::vector<Index> lengths(chain.squares(), unseen);
    std::vector<Index> pending{chain.start()};
    lengths[chain.start()] = 0;
    bool agree = true;
    while (agree && !pending.empty()) {
        const Index from = pending.back();
        pending.pop_back();
        if (from == chain.goal()) {
            continue;
        }
        chain.for_each_throw(from, [&](std::size_t face, Index to) {
            const Index length = lengths[from] + (counts(unit, chain, face, to) ? 1 : 0);
            if (lengths[to] == unseen) {
                lengths[to] = length;
                pending.push_back(to);
            }
            agree &= lengths[to] == length;
        });
    }
    return agree;
}

}  // namespace

std::optional<double> solve_sd(const Chain& chain, Unit unit, const Progress& progress) {
    if (has_one_length(chain, unit)) {
        return 0;
    }
    return by_cheapest_method(
        chain, true, progress,
        [&](const EliminationCost& cost) {
            std::optional<double> sd = sd_by_elimination<double>(chain, unit, cost, progress);
            sd = sd ? sd : sd_by_elimination<Wide>(chain, unit, cost, progress);
            return sd ? sd : sd_by_elimination<Huge>(chain, unit, cost, progress);
        },
        [&](Sweeper& sweeper, double sweeps) {
            return sd_by_iteration(chain, unit, sweeper, sweeps, progress);
        });
}

}  // namespace dicepath::markov
