#pragma once

#include <functional>
#include <string_view>

namespace dicepath {

/// Called now and then by a long computation, on the caller's thread, with what it is doing and
/// roughly how much of that is done (0 to 1). Return false to cancel it.
using Progress = std::function<bool(std::string_view stage, double fraction)>;

}  // namespace dicepath
