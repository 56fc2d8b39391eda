#pragma once

#include <dicepath/error.hpp>
#include <dicepath/progress.hpp>

namespace dicepath {

/// Tells the callback, if there is one, and throws Cancelled if it asks to stop.
inline void report_progress(const Progress& progress, std::string_view stage, double fraction) {
    if (progress && !progress(stage, fraction)) {
        throw Cancelled{};
    }
}

}  // namespace dicepath
