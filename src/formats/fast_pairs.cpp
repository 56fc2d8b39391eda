#include "formats/fast_pairs.hpp"

#include <array>
#include <bit>
#include <cstring>

#include <dicepath/limits.hpp>

namespace dicepath::formats {
namespace {

constexpr std::uint64_t each_byte = 0x0101010101010101;
constexpr std::ptrdiff_t look_ahead = 64;  // more than two numbers can read

/// The number in eight bytes of digit values, the first byte being the highest digit. Three
/// multiplications join neighbours:  1 2 3 4 5 6 7 8 -> 12 34 56 78 -> 1234 5678 -> 12345678
std::uint64_t join_digits(std::uint64_t digits) {
    digits = (digits * 10 + (digits >> 8)) & 0x00FF00FF00FF00FF;
    digits = (digits * 100 + (digits >> 16)) & 0x0000FFFF0000FFFF;
    return (digits * 10000 + (digits >> 32)) & 0xFFFFFFFF;
}

/// Reads 1 to 19 digits, eight at a time. False if there are none, or they are past the limit.
bool read_digits(const char*& at, std::int64_t& number) {
    static constexpr std::array<std::uint64_t, 9> tens{1,      10,      100,      1000,     10000,
                                                       100000, 1000000, 10000000, 100000000};
    const char* const begin = at;
    std::uint64_t value = 0;
    int length = 8;
    for (int block = 0; block < 3 && length == 8; ++block) {
        std::uint64_t digits = 0;
        std::memcpy(&digits, at, 8);
        digits ^= each_byte * '0';
        length = std::countr_zero(((digits + each_byte * 0x76) | digits) & each_byte * 0x80) / 8;
        if (length > 0) {
            value = value * tens[length] + join_digits(digits << (64 - 8 * length));
        }
        at += length;
    }
    number = static_cast<std::int64_t>(value);
    return at > begin && at - begin <= 19 && value <= limits::size;
}

bool read_line_end(const char*& at) {
    at += *at == '\r' ? 1 : 0;
    return *at++ == '\n';
}

template <typename Item, typename ReadLine>
Taken read_lines(std::string_view text, std::size_t most, std::vector<Item>& items,
                 ReadLine read_line) {
    Taken taken;
    if constexpr (std::endian::native == std::endian::little) {
        const char* at = text.data();
        const char* const end = at + text.size();
        for (Item item{}; taken.lines < most && end - at >= look_ahead && read_line(at, item);) {
            items.push_back(item);
            taken = {static_cast<std::size_t>(at - text.data()), taken.lines + 1};
        }
    }
    return taken;
}

}  // namespace

Taken read_regular_pairs(std::string_view text, std::size_t most, std::vector<Jump>& jumps) {
    return read_lines(text, most, jumps, [](const char*& at, Jump& jump) {
        return read_digits(at, jump.from) && *at++ == ' ' && read_digits(at, jump.to) &&
               read_line_end(at);
    });
}

Taken read_regular_numbers(std::string_view text, std::size_t most,
                           std::vector<std::int64_t>& numbers) {
    return read_lines(text, most, numbers, [](const char*& at, std::int64_t& number) {
        return read_digits(at, number) && read_line_end(at);
    });
}

}  // namespace dicepath::formats
