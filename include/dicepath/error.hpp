// What the library throws. It never prints and never exits.
#pragma once

#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>

namespace dicepath {

/// The base of every error. `what()` says what is wrong, and what would be right.
class Error : public std::runtime_error {
public:
    explicit Error(const std::string& message, std::size_t line = 0)
        : std::runtime_error{message}, line_{line} {}

    /// The line of the text that was being read, from 1; 0 if no line is to blame.
    [[nodiscard]] std::size_t line() const noexcept { return line_; }

private:
    std::size_t line_;
};

/// Why a game, or a request about one, makes no sense.
enum class Fault {
    bad_size,
    bad_start,
    bad_die,
    bad_enter_on,
    bad_again_on,
    bad_argument,
    square_off_board,
    two_jumps_from_one_square,
    jump_from_goal,
    jump_from_start,
    jump_loop,
};

/// A board, die or set of rules that can't be played.
class InvalidGame : public Error {
public:
    InvalidGame(Fault fault, const std::string& message,
                std::optional<std::size_t> jump = std::nullopt, std::size_t line = 0)
        : Error{message, line}, fault_{fault}, jump_{jump} {}

    [[nodiscard]] Fault fault() const noexcept { return fault_; }

    /// The jump to blame, as an index into the list that the Board was given.
    [[nodiscard]] std::optional<std::size_t> jump() const noexcept { return jump_; }

private:
    Fault fault_;
    std::optional<std::size_t> jump_;
};

/// Text that is not in the format it was read as.
class ParseError : public Error {
public:
    using Error::Error;
};

/// Input past a stated limit, or an answer that can't be given to the promised accuracy.
class LimitError : public Error {
public:
    using Error::Error;
};

/// A Progress callback returned false.
class Cancelled : public Error {
public:
    Cancelled() : Error{"cancelled"} {}
};

}  // namespace dicepath
