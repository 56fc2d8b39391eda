#pragma once

#include <string>

#include <dicepath/tip.hpp>

namespace dicepath::cli {

/// The rule in words: as a formula too, where a short one holds.
[[nodiscard]] std::string pattern_text(const TipPattern& pattern);
[[nodiscard]] std::string pattern_json(const TipPattern& pattern);

}  // namespace dicepath::cli
