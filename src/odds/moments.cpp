#include "odds/moments.hpp"

#include "odds/accuracy.hpp"
#include "odds/elimination.hpp"

namespace dicepath::markov {
namespace {

template <typename Number>
MeanLength mean_of(const Chain& chain, const Walk<Number>& walk) {
    if (chain.has_traps()) {
        return {std::min(in_range(walk.finish, "the chance of finishing"), 1.0), {}, {}};
    }
    const double throws = in_range(walk.throws, "the mean number of throws");
    return {1, throws, chain.has_long_turns() ? to_double(walk.turns) : throws};
}

std::optional<MeanLength> mean_by_elimination(const Chain& chain, const EliminationCost& cost,
                                              const Progress& progress) {
    if (cost.is_affordable<double>(false) &&
        rounding_error<double>(chain.roundings()) <= tolerance) {
        const Walk<double> walk = eliminate<double>(chain, progress);
        if (kept_in_range(walk)) {
            return mean_of(chain, walk);
        }
    }
    if (cost.is_affordable<Wide>(false)) {
        return mean_of(chain, eliminate<Wide>(chain, progress));
    }
    return std::nullopt;
}

/// The variance is the mean square less the squared mean, which cancel when the spread is narrow.
template <typename Number>
std::optional<double> sd_by_elimination(const Chain& chain, Unit unit, const EliminationCost& cost,
                                        const Progress& progress) {
    if (!cost.is_affordable<Number>(true) ||
        !survives_cancelling(whole<Number>(1), whole<Number>(1), chain.roundings())) {
        return std::nullopt;
    }
    Factors<Number> factors{chain};
    if (!kept_in_range(eliminate(chain, progress, {}, &factors))) {
        return std::nullopt;
    }
    const std::vector<Number> chances = chain.chances<Number>();
    const auto solve = [&](std::vector<Number>& totals, const auto& counted_throw) {
        factors.solve(
            [&](Index from) {
                return mean_over_throws(chain, chances, from, [&](std::size_t face, Index to) {
                    return counts(unit, chain, face, to) ? counted_throw(to) : Number{};
                });
            },
            totals);
    };
    const auto one = whole<Number>(1);
    std::vector<Number> means;
    std::vector<Number> squares;
    solve(means, [&](Index /*to*/) { return one; });
    solve(squares, [&](Index to) { return one + means[to] + means[to]; });

    const Number& mean = means[chain.start()];
    const Number variance = distance(squares[chain.start()], mean * mean);
    if (!survives_cancelling(variance, squares[chain.start()], chain.roundings())) {
        return std::nullopt;
    }
    const int half = static_cast<int>(decimal_exponent(variance) * 5 / 3);  // 10 is near 2^(10/3)
    const double sd = scaled(std::sqrt(to_double(scaled(variance, -2 * half))), half);
    return std::isnormal(sd) ? std::optional{sd} : std::nullopt;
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

void reject_tangled(std::string_view what) {
    throw LimitError{text::format(
        "{} can't be given to 9 digits within the limits of time and memory, as too many jumps "
        "overlap; a board with fewer jumps, or shorter ones, can be solved",
        what)};
}

MeanLength solve_mean(const Chain& chain, const Progress& progress) {
    if (chain.start() == chain.goal()) {
        return {1, 0, 0};
    }
    if (!chain.is_playing(chain.start())) {
        return {0, {}, {}};
    }
    if (const auto mean = mean_by_elimination(chain, elimination_cost(chain), progress)) {
        return *mean;
    }
    reject_tangled(chain.has_traps() ? "the chance of finishing" : "the mean");
}

std::optional<double> solve_sd(const Chain& chain, Unit unit, const Progress& progress) {
    if (has_one_length(chain, unit)) {
        return 0;
    }
    const EliminationCost cost = elimination_cost(chain);
    std::optional<double> sd = sd_by_elimination<double>(chain, unit, cost, progress);
    sd = sd ? sd : sd_by_elimination<Wide>(chain, unit, cost, progress);
    return sd ? sd : sd_by_elimination<Huge>(chain, unit, cost, progress);
}

}  // namespace dicepath::markov
