#pragma once

#include <system_error>
#include <thread>

namespace dicepath {

/// Calls `work(0)` and `work(1)`: at once if there is a second core to be had, else in turn.
/// `work` must not throw.
template <typename Work>
void on_two_threads(const Work& work) {
    std::thread second;
    try {
        if (std::thread::hardware_concurrency() > 1) {
            second = std::thread{work, 1};
        }
    } catch (const std::system_error&) {
        second = {};  // a limit on threads or on memory only makes this slower
    }
    work(0);
    if (second.joinable()) {
        second.join();
    } else {
        work(1);
    }
}

}  // namespace dicepath
