#include <utility>

#include <dicepath/draw.hpp>
#include <dicepath/ladders.hpp>

#include "base/format.hpp"
#include "commands/commands.hpp"
#include "solve/trace.hpp"
#include "support/board_input.hpp"
#include "support/output.hpp"
#include "support/progress_line.hpp"
#include "support/route_text.hpp"

namespace dicepath::cli {
namespace {

struct Answer {
    std::int64_t throws = -1;
    std::optional<Route> route{};
    std::vector<solve::Level> trace{};
};

bool wants_route(const Arguments& arguments) {
    return arguments.has("path") || arguments.has("show");
}

Answer solve_board(const Game& game, const Arguments& arguments, const Progress& progress) {
    Answer answer;
    if (arguments.has("trace")) {
        answer.trace = solve::trace_search(game);
    }
    if (wants_route(arguments) || arguments.has("json")) {
        answer.route = fewest_throws(game, progress);
        answer.throws = answer.route ? answer.route->throws : -1;
    } else {
        answer.throws = count_fewest_throws(game, progress).value_or(-1);
    }
    return answer;
}

void print_json(const Answer& answer) {
    print(
        text::format(R"({{"throws": {}, "path": {})", answer.throws, answer.route ? "[" : "null"));
    if (answer.route) {
        const char* separator = "";
        for (const Step& step : answer.route->path) {
            print(text::format(
                R"({}{{"from": {}, "throw": {}, "repeat": {}, "lands": {}, "to": {}}})",
                std::exchange(separator, ", "), step.from, step.value, step.repeat, step.lands,
                step.to));
        }
        print("]");
    }
    for (std::size_t throws = 0; throws < answer.trace.size(); ++throws) {
        std::vector<std::string> squares;
        for (const Move& arrival : answer.trace[throws]) {
            squares.push_back(std::to_string(arrival.to));
        }
        print(text::format("{}[{}]", throws == 0 ? R"(, "trace": [)" : ", ",
                           text::joined(squares, ", ")));
    }
    print(answer.trace.empty() ? "}\n" : "]}\n");
}

void print_trace(const std::vector<solve::Level>& levels) {
    print("Squares first reached:\n");
    for (std::size_t throws = 0; throws < levels.size(); ++throws) {
        std::vector<std::string> squares;
        for (const auto [lands, to] : levels[throws]) {
            squares.push_back(lands == to ? std::to_string(to)
                                          : text::format("{} ({} from {})", to,
                                                         to > lands ? "ladder" : "snake", lands));
        }
        print(text::format("  after {}: {}\n",
                           text::counted(static_cast<std::int64_t>(throws), "throw"),
                           text::joined(squares, ", ")));
    }
}

void print_text(const BoardFile& board, const Answer& answer, const Arguments& arguments) {
    print_line(answer.throws);
    if (!answer.trace.empty()) {
        print_trace(answer.trace);
    }
    if (arguments.has("show") && can_draw(board)) {
        print(draw_text(board, answer.route, output_has_colour()));
    } else if (arguments.has("show")) {
        note(
            text::format("the board is too large to draw: the limit is {} squares, in at most {} "
                         "rows and as many columns",
                         text::grouped(limits::drawn_squares), limits::drawn_side));
    }
    if (answer.throws < 0 && (wants_route(arguments) || arguments.has("trace"))) {
        print(text::format("  no route reaches square {}\n", board.game.goal()));
    } else if (wants_route(arguments)) {
        print(answer.trace.empty() ? "" : "A best route:\n");
        print(route_text(board.game, *answer.route));
    }
}

int run(const Arguments& arguments) {
    arguments.exclude("show", {"json"});
    const std::vector<BoardFile> boards = load_boards(arguments);
    std::vector<Answer> answers;
    answers.reserve(boards.size());
    ProgressLine progress{"solving"};
    for (const BoardFile& board : boards) {
        answers.push_back(solve_board(board.game, arguments, progress.callback()));
    }
    progress.clear();
    for (std::size_t i = 0; i < boards.size(); ++i) {
        if (arguments.has("json")) {
            print_json(answers[i]);
        } else {
            print_text(boards[i], answers[i], arguments);
        }
    }
    return answered;
}

}  // namespace

Command ladders_command() {
    return {
        .usage = "[FILE] [OPTIONS]",
        .description =
            "Prints the fewest throws from the start to the goal, or -1; one line a board. FILE is "
            "Baekjoon 16928's "
            "input, a spreadsheet's table, a TOML board file or a LeetCode grid. Flags override "
            "the file.",
        .examples = {{"ladders --path board.txt", "The fewest throws, and a route that takes them"},
                     {"ladders --trace board.txt", "Watch the breadth-first search"},
                     {"ladders --board milton-bradley --die 2d6 --overshoot bounce --json",
                      "House rules, for a script"}},
        .flags =
            std::vector<Flag>{
                {"path", "", "Show a best route, throw by throw"},
                {"show", "", "Draw the board and that route (boards of up to 1,000 squares)"},
                {"trace", "",
                 "Show the squares first reached after each throw (boards of up to 100,000 "
                 "squares)"},
                {"json", "", "One JSON object a board, with the route"},
            } +
            board_flags(),
        .run = run};
}

}  // namespace dicepath::cli
