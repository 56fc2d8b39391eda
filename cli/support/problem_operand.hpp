#pragma once

#include "problems/problem.hpp"
#include "support/arguments.hpp"

namespace dicepath::cli {

/// The problem that the first operand names.
[[nodiscard]] const problems::Problem& problem_from(const Arguments& arguments);

}  // namespace dicepath::cli
