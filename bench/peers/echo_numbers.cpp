// Reads T numbers and prints them, as fast as the standard library can: the floor for `tip`.

#include <array>
#include <charconv>
#include <cstdint>
#include <cstdio>
#include <cstring>

int main() {
    static std::array<char, 1 << 16> in;
    static std::array<char, 1 << 16> out;
    std::size_t kept = 0;
    bool is_count = true;
    while (const std::size_t got = std::fread(in.data() + kept, 1, in.size() - kept, stdin)) {
        const char* at = in.data();
        const char* const end = at + kept + got;
        char* printed = out.data();
        while (true) {
            std::int64_t number = 0;
            const char* const after = std::from_chars(at, end, number).ptr;
            if (after == end) {
                break;
            }
            if (!is_count) {
                printed = std::to_chars(printed, out.data() + out.size(), number).ptr;
                *printed++ = '\n';
            }
            is_count = false;
            at = after + 1;
        }
        std::fwrite(out.data(), 1, printed - out.data(), stdout);
        kept = end - at;
        std::memmove(in.data(), at, kept);
    }
}
