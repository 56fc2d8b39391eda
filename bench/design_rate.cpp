// usage: design_rate SQUARES MEAN
// Prints how many boards a second the design search scores, with all its other work included, and
// then how many the odds solver does when it is given each one afresh.
#include <chrono>
#include <cstdio>
#include <string>

#include <dicepath/design.hpp>
#include <dicepath/odds.hpp>

#include "base/random.hpp"

namespace {

using namespace dicepath;
using Clock = std::chrono::steady_clock;
constexpr std::chrono::duration<double> budget{3};

double per_second(std::int64_t count, Clock::time_point began) {
    return static_cast<double>(count) / std::chrono::duration<double>{Clock::now() - began}.count();
}

/// Each candidate is the board with the far end of one jump moved.
double rate_afresh(const Game& game) {
    Random random{1};
    std::int64_t solved = 0;
    const Clock::time_point began = Clock::now();
    for (; Clock::now() - began < budget; ++solved) {
        std::vector<Jump> jumps{game.board().jumps().begin(), game.board().jumps().end()};
        Jump& jump = jumps[random.below(jumps.size())];
        jump.to = random.between(2, game.goal() - 1);
        (void)mean_length(Game{Board{game.goal(), std::move(jumps)}});
    }
    return per_second(solved, began);
}

}  // namespace

int main(int count, char** words) try {
    if (count != 3) {
        std::fputs("usage: design_rate SQUARES MEAN\n", stderr);
        return 2;
    }
    const Clock::time_point began = Clock::now();
    const Design design =
        design_board({Game{Board{std::stoll(words[1])}}},
                     {.mean = std::stod(words[2]), .tolerance = 0, .time_limit = budget});
    const double searching = per_second(design.candidates, began);
    std::printf("%.0f %.0f\n", searching, rate_afresh(design.board.game));
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "design_rate: %s\n", error.what());
    return 2;
}
