#pragma once

#include <chrono>
#include <string_view>

#include <dicepath/progress.hpp>

namespace dicepath::cli {

/// One line on standard error, if that is a terminal, once a job has taken a second. It is rubbed
/// out when the object goes, so let it go before printing results.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { clear(); }

    void update(std::string_view stage, double fraction);
    void clear();

    /// For the library's long calls; it never cancels. Valid while this object lives.
    [[nodiscard]] Progress callback() {
        return [this](std::string_view stage, double fraction) {
            update(stage, fraction);
            return true;
        };
    }

private:
    std::chrono::steady_clock::time_point next_update_ =
        std::chrono::steady_clock::now() + std::chrono::seconds{1};
    bool shown_ = false;
};

}  // namespace dicepath::cli
