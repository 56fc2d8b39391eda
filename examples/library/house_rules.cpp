#include <iostream>

#include <dicepath/board_file.hpp>
#include <dicepath/ladders.hpp>

int main() {
    const dicepath::Game game{
        dicepath::Board{30, {{1, 12}, {27, 5}}},
        {.start = 0, .die = dicepath::Die::parse("d4"), .overshoot = dicepath::Overshoot::bounce}};
    std::cout << dicepath::count_fewest_throws(game).value_or(-1) << '\n';  // 6

    try {
        const auto boards = dicepath::read_boards("from,to\n4,14\n4,20\n");
    } catch (const dicepath::InvalidGame& error) {
        std::cout << "line " << error.line() << ": " << error.what() << '\n';
    }
}
