#include <iostream>

#include <dicepath/tip.hpp>

int main() {
    if (const auto route = dicepath::fewest_tips(dicepath::TipGame{}, 10)) {
        std::cout << route->moves << '\n';  // 2
    }

    dicepath::TipSolver d20{dicepath::TipGame{dicepath::TipDie::standard("d20")}};
    std::cout << d20.moves(9999).value_or(-1) << '\n';  // 590
}
