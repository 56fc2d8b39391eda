// Building messages and reports.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <fmt/core.h>

namespace dicepath::text {

[[nodiscard]] std::string vformat(fmt::string_view pattern, fmt::format_args arguments);

/// fmt::format, with the formatting engine compiled once instead of in every file.
template <typename... Args>
[[nodiscard]] std::string format(fmt::format_string<Args...> pattern, Args&&... arguments) {
    return text::vformat(pattern, fmt::make_format_args(arguments...));
}

/// "1 throw", "4 throws".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

/// 1234567 as "1,234,567".
[[nodiscard]] std::string grouped(std::int64_t number);

[[nodiscard]] std::string joined(std::span<const int> numbers, std::string_view separator);
[[nodiscard]] std::string joined(std::span<const std::string> items, std::string_view separator);

/// The length of the well-formed UTF-8 character that opens `bytes`, or 0 if there is none.
[[nodiscard]] std::size_t utf8_length(std::string_view bytes);

/// The number of one well-formed UTF-8 character.
[[nodiscard]] std::uint32_t code_point(std::string_view character);

/// A user's text made safe for a terminal: control characters and stray bytes become \xNN.
[[nodiscard]] std::string escaped(std::string_view bytes);

/// A user's text for a message: escaped, cut short if it is long, and in single quotes.
[[nodiscard]] std::string excerpt(std::string_view bytes);

/// " (did you mean 'X'?)" if one of the choices is a likely spelling of `word`, else nothing.
[[nodiscard]] std::string suggestion(std::string_view word,
                                     std::span<const std::string_view> choices);

}  // namespace dicepath::text
