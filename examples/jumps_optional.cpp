// A wrong solution to Baekjoon 16928, for `dicepath check` to find out. It passes both samples.
#include <array>
#include <cstdio>
#include <queue>

int main() {
    int ladders = 0;
    int snakes = 0;
    std::array<int, 101> jump{};
    std::scanf("%d %d", &ladders, &snakes);
    for (int i = 0; i < ladders + snakes; ++i) {
        int from = 0;
        std::scanf("%d", &from);
        std::scanf("%d", &jump[from]);
    }

    std::array<int, 101> throws{};
    std::queue<int> queue{{1}};
    const auto visit = [&](int square, int count) {
        if (throws[square] == 0) {
            throws[square] = count;
            queue.push(square);
        }
    };
    for (; !queue.empty(); queue.pop()) {
        const int square = queue.front();
        for (int next = square + 1; next <= square + 6 && next <= 100; ++next) {
            if (jump[next] != 0) {
                visit(jump[next], throws[square] + 1);
                // The bug: a `continue` belongs here.
            }
            visit(next, throws[square] + 1);
        }
    }
    std::printf("%d\n", throws[100]);
}
