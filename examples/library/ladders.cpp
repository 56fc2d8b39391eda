#include <iostream>

#include <dicepath/ladders.hpp>

int main() {
    const dicepath::Game game{dicepath::Board{100, {{2, 88}, {94, 3}}}};
    if (const auto route = dicepath::fewest_throws(game)) {
        std::cout << route->throws << '\n';  // 4
    }
}
