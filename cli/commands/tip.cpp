#include <algorithm>

#include <dicepath/limits.hpp>
#include <dicepath/tip.hpp>

#include "base/format.hpp"
#include "commands/commands.hpp"
#include "formats/sums.hpp"
#include "formats/toml_files.hpp"
#include "support/failure.hpp"
#include "support/input.hpp"
#include "support/output.hpp"
#include "support/pattern_text.hpp"
#include "support/progress_line.hpp"
#include "support/route_text.hpp"

namespace dicepath::cli {
namespace {

TipDie die_from(const Arguments& arguments) {
    const std::string name = arguments.text("die").value_or("d6");
    if (name.find_first_not_of("0123456789") == std::string::npos) {
        throw Failure{text::format("a bare {} is not a die; write d{}, or name a TOML file",
                                   text::excerpt(name), name.substr(0, 9))};
    }
    const bool built_in = (name[0] == 'd' || name[0] == 'D') &&
                          name.find_first_not_of("0123456789", 1) == std::string::npos;
    const TipDie die =
        built_in ? TipDie::standard('d' + name.substr(1)) : blaming(input_name(name), [&] {
            return formats::read_toml_die(InputFile{name}.bytes());
        });
    const auto values = arguments.list("faces", limits::face_value);
    return values ? die.with_values(*values) : die;
}

TipGame game_from(const Arguments& arguments) {
    TipRules rules{.at_least = arguments.has("at-least")};
    if (arguments.text("top") == "any") {
        rules.top.reset();
    } else if (const auto top = arguments.whole("top", 1, INT32_MAX)) {
        rules.top = static_cast<int>(*top);
    }
    return TipGame{die_from(arguments), rules};
}

std::vector<std::int64_t> sums_from(const Arguments& arguments) {
    std::vector<std::int64_t> sums;
    for (const auto& flag : arguments.flags) {
        if (flag.first == "sum") {
            sums.push_back(*Arguments{{flag}, {}, {}}.whole("sum"));
        }
    }
    if (!sums.empty()) {
        return sums;
    }
    const InputFile input{arguments.file()};
    return blaming(input.name(), [&] { return formats::read_sums(input.bytes()).sums; });
}

void print_json(std::int64_t sum, const std::optional<TipRoute>& route) {
    if (!route) {
        print(text::format(R"({{"sum": {}, "moves": -1, "path": null}})"
                           "\n",
                           sum));
        return;
    }
    std::vector<std::string> runs;
    for (const auto& [faces, repeat] : route->path) {
        runs.push_back(
            text::format(R"({{"faces": [{}], "repeat": {}}})", text::joined(faces, ", "), repeat));
    }
    print(text::format(R"({{"sum": {}, "moves": {}, "path": [{}]}})"
                       "\n",
                       sum, route->moves, text::joined(runs, ", ")));
}

void print_path(const TipGame& game, std::int64_t sum, const std::optional<TipRoute>& route) {
    print_line(route ? route->moves : -1);
    print(route ? route_text(game, *route) : text::format("  no tips add up to {}\n", sum));
}

int run(const Arguments& arguments) {
    arguments.exclude("pattern", {"sum", "path"});
    if (!arguments.operands.empty() && (arguments.has("sum") || arguments.has("pattern"))) {
        throw Failure{text::format("--{} reads no file; leave out {}",
                                   arguments.has("sum") ? "sum" : "pattern",
                                   text::excerpt(arguments.file()))};
    }
    const TipGame game = game_from(arguments);
    ProgressLine progress;
    TipSolver solver{game, progress.callback()};
    const bool json = arguments.has("json");
    if (arguments.has("pattern")) {
        const TipPattern& pattern = solver.pattern();
        progress.clear();
        print(json ? pattern_json(pattern) : pattern_text(pattern));
        return answered;
    }
    const std::vector<std::int64_t> sums = sums_from(arguments);
    if (!sums.empty()) {
        (void)solver.moves(std::ranges::max(sums));  // if any sum is refused, nothing is printed
    }
    progress.clear();
    const bool path = arguments.has("path");
    for (const std::int64_t sum : sums) {
        if (json) {
            print_json(sum, solver.route(sum));
        } else if (path) {
            print_path(game, sum, solver.route(sum));
        } else {
            print_line(solver.moves(sum).value_or(-1));
        }
    }
    return answered;
}

}  // namespace

Command tip_command() {
    return {
        .usage = "[FILE] [OPTIONS]",
        .description =
            "Prints the fewest tips of a die whose top faces add up to each sum, or -1; one line a "
            "sum. A tip turns the die "
            "over an edge and adds the new top's value; the first top does not count. FILE holds "
            "T, then T sums of up to 10^18.\n"
            "A die of your own, with many faces and large values, may not settle into its pattern "
            "within the table's limit "
            "(2^29 pairs of sum and face, and 2^32 tips tried); sums beyond the table then end "
            "with exit 3.",
        .examples = {{"tip --sum 27 --path", "The fewest tips that make 27, one by one"},
                     {"tip --pattern", "The proved rule behind every answer"},
                     {"tip --die d20 --top any sums.txt",
                      "Another die, and the player picks the first top"}},
        .flags = {{"sum", "N", "Answer for this sum, with no file; may be repeated"},
                  {"path", "", "Show the tips, with the running sum"},
                  {"pattern", "", "Print the rule that gives every answer, in place of answers"},
                  {"json", "", "One JSON object a sum, with the tips"},
                  {"die",
                   "D",
                   "d4, d6 (default), d8, d10, d12, d20, or a TOML file of values and touches",
                   {"d4", "d6", "d8", "d10", "d12", "d20"}},
                  {"faces", "LIST", "The values of faces 1, 2, 3... (default: the face's number)"},
                  {"top",
                   "F",
                   "The face on top at first (default 1); any lets the player choose",
                   {"any"}},
                  {"at-least", "", "Reach the sum or more"}},
        .run = run};
}

}  // namespace dicepath::cli
