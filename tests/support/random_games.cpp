#include "support/random_games.hpp"

#include <algorithm>
#include <array>
#include <map>

#include <dicepath/board_file.hpp>

namespace dicepath::test {

Die random_die(Random& random) {
    if (random.one_in(3)) {
        const std::int64_t highest = random.one_in(3) ? 120 : 12;
        std::vector<Die::Throw> throws(random.between(1, 5));
        for (Die::Throw& each : throws) {
            each = {static_cast<int>(random.between(1, highest)), 1 + random.below(4)};
        }
        return Die{throws};
    }
    constexpr std::array names{"d6",  "d6",  "d6",    "d1",          "d2",    "d4",      "d20",
                               "2d6", "3,5", "2,4,6", "1:5,2:1,7:2", "63,64", "1,64,65", "d70"};
    return Die::parse(random.pick(names));
}

Rules random_rules(Random& random, Square size) {
    Rules rules;
    rules.start = random.between(0, random.one_in(6) ? size : 1);
    rules.die = random_die(random);
    rules.overshoot = random.pick(std::array{Overshoot::stay, Overshoot::win, Overshoot::bounce});
    rules.chain = random.one_in(2);
    if (random.one_in(3)) {
        rules.enter_on = {random.pick(rules.die.throws()).value,
                          random.pick(rules.die.throws()).value};
    }
    if (random.one_in(3) && rules.die.throws().size() > 1) {
        rules.again_on = {random.pick(rules.die.throws()).value};
    }
    return rules;
}

Game random_game(Random& random, Square size, const Rules& rules, int most_jumps) {
    std::map<Square, Square> ends;
    std::vector<Jump> jumps;
    std::vector<Square> landmarks{rules.start, size};
    const auto near = [&](Square square, Square reach) {
        return std::clamp<Square>(square + random.between(-reach, reach), 1, size);
    };
    const auto anywhere = [&] {
        return random.one_in(2) ? random.between(1, size) : near(random.pick(landmarks), 8);
    };
    const bool all_short = random.one_in(2);
    const bool mostly_snakes = random.one_in(3);
    for (std::int64_t left = random.between(0, most_jumps); left > 0; --left) {
        Square from = anywhere();
        Square to = all_short || random.one_in(3) ? near(from, 30) : anywhere();
        if (mostly_snakes && to > from && !random.one_in(5)) {
            std::swap(from, to);
        }
        Square end = to;
        while (rules.chain && ends.contains(end)) {
            end = ends[end];
        }
        if (from != rules.start && from != size && from != end && ends.emplace(from, to).second) {
            jumps.push_back({from, to});
            landmarks.insert(landmarks.end(), {from, to});
        }
    }
    return Game{Board{size, jumps}, rules};
}

Game random_game(Random& random, Square largest_size) {
    const Square size = random.between(1, largest_size);
    const Rules rules = random_rules(random, size);
    const Square most_jumps = size / (random.one_in(2) ? 2 : 10) + 2;
    return random_game(random, size, rules, static_cast<int>(std::min<Square>(most_jumps, 2000)));
}

std::string describe(const Game& game) {
    return write_board({game});
}

}  // namespace dicepath::test
