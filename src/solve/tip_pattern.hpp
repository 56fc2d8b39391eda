#pragma once

#include <algorithm>
#include <span>

#include "solve/tip_table.hpp"

namespace dicepath::solve {

/// The table with the fewest tips for a sum that all of them have reached; null if none has a way.
[[nodiscard]] inline const TipTable* best_table(std::span<const TipTable> tables,
                                                std::int64_t sum) {
    const TipTable* best = nullptr;
    for (const TipTable& table : tables) {
        if (table.moves(sum) >= 0 && (best == nullptr || table.moves(sum) < best->moves(sum))) {
            best = &table;
        }
    }
    return best;
}

/// The rule behind the best of these settled tables. Throws LimitError if they follow no one rule.
[[nodiscard]] TipPattern pattern_of(std::span<const TipTable> tables);

/// moves(n) = ceil((gain * n + offset) / period), but for the listed sums.
struct TipFormula {
    std::int64_t offset = 0;
    std::vector<std::int64_t> exceptions;
};

/// The pattern as a formula, if one holds from `pattern.from` on.
[[nodiscard]] std::optional<TipFormula> formula_of(const TipPattern& pattern);

}  // namespace dicepath::solve
