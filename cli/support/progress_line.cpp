#include "support/progress_line.hpp"

#include <algorithm>
#include <utility>

#include <unistd.h>

#include "base/format.hpp"
#include "support/output.hpp"

namespace dicepath::cli {

void ProgressLine::update(std::string_view stage, double fraction) {
    const auto now = std::chrono::steady_clock::now();
    if (now < next_update_) {
        return;
    }
    next_update_ = now + std::chrono::milliseconds{100};
    if (isatty(STDERR_FILENO) != 0) {
        print_error(
            text::format("\r{} {:3.0f}%\x1b[K", stage, 100 * std::clamp(fraction, 0.0, 1.0)));
        shown_ = true;
    }
}

void ProgressLine::clear() {
    if (std::exchange(shown_, false)) {
        print_error("\r\x1b[K");
    }
}

}  // namespace dicepath::cli
