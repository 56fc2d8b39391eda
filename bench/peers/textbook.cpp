// The search as a good student writes it: iostream, arrays, and a stop at the goal.
// usage: textbook SIZE < board

#include <cstdlib>
#include <iostream>
#include <queue>
#include <vector>

int main(int count, char** words) {
    std::ios::sync_with_stdio(false);
    std::cin.tie(nullptr);
    const int size = count > 1 ? std::atoi(words[1]) : 100;
    int ladders = 0;
    int snakes = 0;
    std::cin >> ladders >> snakes;
    std::vector<int> jump(size + 1, 0);
    for (int i = 0; i < ladders + snakes; ++i) {
        int from = 0;
        std::cin >> from;
        std::cin >> jump[from];
    }
    std::vector<int> throws(size + 1, -1);
    std::queue<int> queue;
    throws[1] = 0;
    queue.push(1);
    while (!queue.empty() && throws[size] < 0) {
        const int square = queue.front();
        queue.pop();
        for (int lands = square + 1; lands <= square + 6 && lands <= size; ++lands) {
            const int next = jump[lands] != 0 ? jump[lands] : lands;
            if (throws[next] < 0) {
                throws[next] = throws[square] + 1;
                queue.push(next);
            }
        }
    }
    std::cout << throws[size] << '\n';
}
