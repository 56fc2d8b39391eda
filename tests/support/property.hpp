#pragma once

#include <functional>

#include "base/random.hpp"

namespace dicepath::test {

/// Runs `property` on `cases` seeded inputs through RapidCheck. It draws its input from `random`,
/// no larger than `scale` (1 to 100), and checks with GoogleTest's macros. A failure is shrunk to
/// a small scale. DICEPATH_SEED picks other inputs than the fixed ones.
void for_all(int cases, const std::function<void(Random& random, int scale)>& property);

}  // namespace dicepath::test
