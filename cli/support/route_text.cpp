#include "support/route_text.hpp"

#include "base/format.hpp"

namespace dicepath::cli {
namespace {

/// A longer run gets one line for all of it.
constexpr std::int64_t longest_run_in_full = 3;

/// The numbers of the next `count` moves, after `done`: "4." or "4-9."
std::string numbering(std::int64_t done, std::int64_t count, std::int64_t total) {
    const std::string numbers =
        count == 1 ? std::to_string(done + 1) : text::format("{}-{}", done + 1, done + count);
    return text::format("  {:>{}}.", numbers,
                        std::min<std::size_t>(std::to_string(total).size(), 6));
}

std::string landing_text(const Game& game, const Step& step) {
    const bool overshot = step.from + step.value * step.repeat > game.goal();
    std::string line = text::format(
        "{} {}",
        overshot && game.rules().overshoot == Overshoot::bounce ? "bounce back to" : "land on",
        step.lands);
    for (Square square = step.lands; square != step.to;) {
        const Square next = game.board().jump_from(square);
        line += text::format(", {} to {}", next > square ? "ladder up" : "snake down", next);
        square = next;
    }
    return line + (step.to == game.goal() ? ", the goal\n" : "\n");
}

}  // namespace

std::string route_text(const Game& game, const Route& route) {
    std::string out;
    std::int64_t done = 0;
    const auto add_line = [&](const Step& step) {
        out += text::format("{} from {} throw {}{}: {}", numbering(done, step.repeat, route.throws),
                            step.from, step.value,
                            step.repeat == 1 ? "" : text::format(", {} times", step.repeat),
                            landing_text(game, step));
        done += step.repeat;
    };
    for (Step step : route.path) {
        for (; step.repeat > 1 && step.repeat <= longest_run_in_full; --step.repeat) {
            const Square next = step.from + step.value;
            add_line({step.from, step.value, 1, next, next});
            step.from = next;
        }
        add_line(step);
    }
    return out;
}

std::string route_text(const TipGame& game, const TipRoute& route) {
    const TipDie& die = game.die();
    std::string out;
    if (!game.rules().top && !route.path.empty()) {
        out = text::format("  begin with face {} on top\n",
                           die.touching(route.path[0].faces[0]).front());
    }
    std::int64_t done = 0;
    std::int64_t sum = 0;
    for (const auto& [faces, repeat] : route.path) {
        if (repeat > longest_run_in_full) {
            std::int64_t gained = 0;
            for (const int face : faces) {
                gained += die.value(face) * repeat;
            }
            const std::int64_t tips = std::ssize(faces) * repeat;
            out += text::format("{} tip to faces {}, {} times: +{} = {}\n",
                                numbering(done, tips, route.moves), text::joined(faces, " then "),
                                repeat, gained, sum + gained);
            done += tips;
            sum += gained;
            continue;
        }
        for (std::size_t tip = 0; tip < faces.size() * repeat; ++tip) {
            const int face = faces[tip % faces.size()];
            sum += die.value(face);
            out += text::format("{} tip to face {}: +{} = {}\n", numbering(done++, 1, route.moves),
                                face, die.value(face), sum);
        }
    }
    return out;
}

}  // namespace dicepath::cli
