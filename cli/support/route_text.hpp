// Routes, for a person to read.
#pragma once

#include <string>

#include <dicepath/ladders.hpp>
#include <dicepath/tip.hpp>

namespace dicepath::cli {

/// One indented line a throw, or a long run of them: where it lands, and the jump taken.
[[nodiscard]] std::string route_text(const Game& game, const Route& route);

/// One indented line a tip, or a long run of them, with the running sum.
[[nodiscard]] std::string route_text(const TipGame& game, const TipRoute& route);

}  // namespace dicepath::cli
