#include "check/shrinker.hpp"

#include <algorithm>

#include "families/shrink_steps.hpp"

namespace dicepath::check {
namespace {

using families::Input;

constexpr int fresh_levels = 4;
constexpr int drawn_at_a_level = 120;
constexpr int aimed_at_a_level = 5;
constexpr int blind_at_a_level = 5;

}  // namespace

std::optional<std::size_t> Shrinker::try_in_turn(Trial& failure, std::size_t first,
                                                 std::size_t count, const Candidate& candidate) {
    const std::hash<std::string> hash;
    const Verdict verdict = failure.verdict;
    std::deque<std::size_t> running;
    std::optional<std::size_t> found;
    const auto next = [&]() -> std::optional<Sample> {
        for (; first < count; ++first) {
            out_of_time_ = !go_on_();
            if (out_of_time_) {
                break;
            }
            Sample sample{failure.sample.origin, candidate(first)};
            sample.text = family_.allows(sample.input) ? problem_.layout->write(sample.input) : "";
            if (!sample.text.empty() && !tried_.contains(hash(sample.text))) {
                running.push_back(first++);
                return sample;
            }
        }
        return std::nullopt;
    };
    const Manner manner = verdict == Verdict::memory_error ? Manner::sanitized : Manner::lenient;
    examiner_.sweep(manner, next, [&](Trial&& trial) {
        if (manner != Manner::sanitized) {
            diagnosis_.observe(trial);
        }
        if (trial.verdict == verdict) {
            found = running.front();
            failure = std::move(trial);
            return false;
        }
        running.pop_front();
        tried_.insert(hash(trial.sample.text));
        return true;
    });
    return found;
}

bool Shrinker::try_fresh_inputs(Trial& failure, Random& random) {
    const Diagnosis::Slips suspects = diagnosis_.explaining(failure);
    std::vector<Input> fresh;
    for (int level = 0; level < fresh_levels; ++level) {
        int aimed = suspects.empty() ? aimed_at_a_level : 0;
        int blind = 0;
        for (int drawn = 0;
             drawn < drawn_at_a_level && aimed + blind < aimed_at_a_level + blind_at_a_level;
             ++drawn) {
            Input input = family_.small_input(random, level);
            if (!families::is_smaller(input, failure.sample.input)) {
                continue;
            }
            // Each suspect has its turn, lest a common one crowd out the right one.
            const bool is_aimed =
                aimed < aimed_at_a_level &&
                diagnosis_.exposes({suspects[(aimed + drawn / 30) % suspects.size()]}, input);
            if (is_aimed || blind < blind_at_a_level) {
                ++(is_aimed ? aimed : blind);
                fresh.push_back(std::move(input));
            }
        }
    }
    std::ranges::stable_sort(fresh, families::is_smaller);
    return try_in_turn(failure, 0, fresh.size(), [&](std::size_t index) { return fresh[index]; })
        .has_value();
}

void Shrinker::drop_parts(Trial& failure) {
    // After a success the steps just before it are unlikely to work, so they wait for the next lap.
    for (std::size_t first = 0; !out_of_time_;) {
        const auto steps =
            families::shrink_steps(failure.sample.input, problem_.constraints.side.has_value());
        const auto found = try_in_turn(failure, first, steps.size(), [&](std::size_t index) {
            Input smaller = failure.sample.input;
            steps[index](smaller);
            return smaller;
        });
        if (!found && first == 0) {
            return;
        }
        first = found.value_or(0);
    }
}

bool Shrinker::shrink(Trial& failure, std::optional<std::uint64_t> seed) {
    Random random{seed.value_or(0)};
    if (seed) {
        try_fresh_inputs(failure, random);
    }
    drop_parts(failure);
    bool minimal = !out_of_time_;
    while (seed && minimal && try_fresh_inputs(failure, random)) {
        drop_parts(failure);
        minimal = !out_of_time_;
    }
    return minimal;
}

}  // namespace dicepath::check
