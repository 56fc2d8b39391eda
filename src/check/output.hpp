// Comparing a program's output with the right one, and showing it safely.
#pragma once

#include <string>
#include <string_view>

namespace dicepath::check {

/// Whether the two have the same tokens. Where `expected` has a decimal point, `got` may be off by
/// `tolerance`, or by a hundredth of that relative to the number if that is more.
[[nodiscard]] bool same_tokens(std::string_view expected, std::string_view got, double tolerance);

/// The same for a slip's prediction, in which `no_answer` stands for anything but a likely answer.
[[nodiscard]] bool fits_prediction(std::string_view predicted, std::string_view got,
                                   double tolerance);

/// A remark on an output whose numbers are right but whose form is not; else empty.
[[nodiscard]] std::string hint_on_form(std::string_view expected, std::string_view got,
                                       double tolerance);

/// The number, from 1, of the first line of `expected` that `got` does not match.
[[nodiscard]] std::size_t first_wrong_line(std::string_view expected, std::string_view got,
                                           double tolerance);

/// Up to `most` lines, escaped for a terminal and cut to a readable length, with no last newline.
[[nodiscard]] std::string shown_lines(std::string_view bytes, std::size_t most);

}  // namespace dicepath::check
