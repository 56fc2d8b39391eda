// Tipping a die.
//
// A tip turns the die over an edge, to a face that touches the top one, and adds the new top's
// value to the sum. The first top does not count. Faces are numbered from 1.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include <dicepath/error.hpp>
#include <dicepath/progress.hpp>

namespace dicepath {

/// A die as a solid: each face's value, and which faces share an edge.
class TipDie {
public:
    /// The ordinary d6, whose opposite faces add up to 7.
    TipDie();

    /// Up to 120 faces with values 1 to 1000, else LimitError. Each pair in `touches` holds both
    /// ways. Throws InvalidGame for a face that does not exist or that touches itself.
    TipDie(std::vector<int> values, const std::vector<std::pair<int, int>>& touches);

    /// The d4, d6, d8, d10, d12 or d20, by that name; else InvalidGame.
    [[nodiscard]] static TipDie standard(std::string_view name);

    /// The same solid with other values, one for each face.
    [[nodiscard]] TipDie with_values(std::vector<int> values) const;

    [[nodiscard]] int faces() const { return static_cast<int>(values_.size()); }
    [[nodiscard]] int value(int face) const { return values_.at(face - 1); }
    /// The faces that share an edge with `face`, ascending.
    [[nodiscard]] std::span<const int> touching(int face) const { return touching_.at(face - 1); }

private:
    std::vector<int> values_;
    std::vector<std::vector<int>> touching_;
};

struct TipRules {
    std::optional<int> top = 1;  ///< The face on top at first; nothing lets the player choose.
    bool at_least = false;       ///< Reach the sum or more.
};

class TipGame {
public:
    /// Throws InvalidGame if the top face is not on the die.
    explicit TipGame(TipDie die = {}, TipRules rules = {});

    [[nodiscard]] const TipDie& die() const { return die_; }
    [[nodiscard]] const TipRules& rules() const { return rules_; }

    /// The faces that the first tip can bring to the top, ascending.
    [[nodiscard]] std::vector<int> first_faces() const;

private:
    TipDie die_;
    TipRules rules_;
};

/// These faces come to the top in order, and all of that `repeat` times.
struct TipRun {
    std::vector<int> faces;
    std::int64_t repeat = 1;
    friend bool operator==(const TipRun&, const TipRun&) = default;
};

struct TipRoute {
    std::int64_t moves = 0;
    std::vector<TipRun> path;
};

/// The rule behind every answer: for n >= from, moves(n + period) = moves(n) + gain, and an
/// unreachable sum stays unreachable. `period`, and then `from`, are the smallest that hold.
struct TipPattern {
    std::int64_t from = 0;
    std::int64_t period = 1;
    std::int64_t gain = 0;
    std::vector<std::int64_t> table;  ///< Sums 0 to from + period - 1; -1 is unreachable.
};

/// Answers many sums of one game. It tabulates the sums asked for until it has proved the
/// pattern, and from then on any sum up to 10^18 takes O(1). Every call throws LimitError if the
/// table would pass its limit (docs/tip.md) first. Not for use by two threads at once.
class TipSolver {
public:
    explicit TipSolver(const TipGame& game = TipGame{}, Progress progress = {});
    TipSolver(const TipSolver&) = delete;
    TipSolver& operator=(const TipSolver&) = delete;
    TipSolver(TipSolver&& other) noexcept;
    TipSolver& operator=(TipSolver&& other) noexcept;
    ~TipSolver();

    /// The fewest tips that make `sum`, or nothing if none do. A negative sum is InvalidGame.
    [[nodiscard]] std::optional<std::int64_t> moves(std::int64_t sum) {
        const std::int64_t fewest = moves_or_negative(sum);
        return fewest < 0 ? std::nullopt : std::optional{fewest};
    }
    [[nodiscard]] std::optional<TipRoute> route(std::int64_t sum);
    [[nodiscard]] const TipPattern& pattern();

private:
    // Returning an optional from another file costs more than the look-up does.
    std::int64_t moves_or_negative(std::int64_t sum);

    struct State;
    std::unique_ptr<State> state_;
};

/// A route to `sum` with the fewest tips, or nothing if there is none. For many sums, TipSolver.
[[nodiscard]] std::optional<TipRoute> fewest_tips(const TipGame& game, std::int64_t sum,
                                                  const Progress& progress = {});

/// Whether the route obeys the rules, makes `sum` and takes the tips that it claims.
[[nodiscard]] bool replays(const TipGame& game, std::int64_t sum, const TipRoute& route);

}  // namespace dicepath
