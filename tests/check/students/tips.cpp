#include <algorithm>
#include <array>
#include <climits>
#include <vector>

#include "students.hpp"

namespace student {
namespace {

constexpr int infinity = 1'000'000;
constexpr int largest = 10'000;

bool may_follow(int top, int next) {
    const bool any = bug == "allows-any-face";
    return (next != top || bug == "allows-same-face" || any) &&
           (next + top != 7 || bug == "allows-opposite-face" || any);
}

/// The fewest tips for every sum.
std::vector<int> tabulate() {
    std::vector<std::array<int, 7>> tips(largest + 7);
    for (auto& row : tips) {
        row.fill(infinity);
    }
    for (int top = 1; top <= (bug == "wrong-first-face" ? 6 : 1); ++top) {
        tips[bug == "counts-first-top" ? top : 0][top] = 0;
    }
    std::vector<int> best;
    for (int sum = 0; sum <= largest; ++sum) {
        for (int move = 0; move < 36; ++move) {
            const int top = move / 6 + 1;
            const int next = move % 6 + 1;
            if (may_follow(top, next)) {
                tips[sum + next][next] = std::min(tips[sum + next][next], tips[sum][top] + 1);
            }
        }
        best.push_back(std::ranges::min(tips[sum]));
    }
    return best;
}

}  // namespace

void solve_gym() {
    std::vector<int> table = tabulate();
    table[1] = bug == "misses-1" ? 1 : table[1];
    table[7] = bug == "misses-7" ? 2 : table[7];
    table[6173] += bug == "wrong-at-6173" ? 1 : 0;
    int best = infinity;
    for (int cases = next_int(); cases > 0; --cases) {
        best = std::min(bug == "state-left-over" ? best : infinity, table[next_int()]);
        std::printf("%d\n", best >= infinity || bug == "never-accepts-exact-sum" ? -1 : best);
    }
}

void solve_abc() {
    long long sum = next_number();
    sum = bug == "overflows-32-bits" ? std::min<long long>(sum, INT_MAX) : sum;
    const long long rest = sum % 11;
    long long tips = sum / 11 * 2;
    if (rest > 0 || bug == "misses-remainder-0" || bug == "never-accepts-exact-sum") {
        tips +=
            rest > (bug == "never-accepts-exact-sum" || bug == "wrong-first-face" ? 5 : 6) ? 2 : 1;
    }
    std::printf("%lld\n", bug == "allows-same-face" ? (sum + 5) / 6 : tips);
}

}  // namespace student
