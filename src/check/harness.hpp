// The programs that call a bare solution, for judges that ask for a method rather than a program.
// Each reads a square grid of numbers, passes it to METHOD and prints the result. What the solution
// itself prints goes to standard error, as such judges ignore it.
#pragma once

#include <string>
#include <string_view>

namespace dicepath::check::harness {

/// Includes the file that the macro DICEPATH_SOURCE names.
[[nodiscard]] std::string cpp(std::string_view method);
/// Runs the file named by its first argument.
[[nodiscard]] std::string python(std::string_view method);
/// To be appended to the solution.
[[nodiscard]] std::string javascript(std::string_view method);
/// The class DicepathMain, for the solution's package.
[[nodiscard]] std::string java(std::string_view method);

/// What a Java solution may use without importing it. On one line, to keep the line numbers.
inline constexpr std::string_view java_imports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.math.*; ";

/// The Pair that LeetCode lends to Java solutions.
inline constexpr std::string_view java_pair = R"(
class Pair<K, V> extends java.util.AbstractMap.SimpleImmutableEntry<K, V> {
    Pair(K key, V value) { super(key, value); }
}
)";

}  // namespace dicepath::check::harness
