#include <sstream>

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace dicepath::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

/// The first word of each entry under a heading of the help.
std::vector<std::string> listed(const std::string& help, const std::string& heading) {
    std::istringstream lines{help.substr(help.find('\n' + heading + '\n') + heading.size() + 2)};
    std::vector<std::string> words;
    for (std::string line; std::getline(lines, line) && !line.empty();) {
        const std::size_t begin = line.find(", --") == 4 ? 6 : 2;
        if (line[2] != ' ') {
            words.push_back(line.substr(begin, line.find(' ', begin) - begin));
        }
    }
    return words;
}

TEST(Documents, HelpOpensWithExamples) {
    EXPECT_THAT(run({"--help"}).out,
                StartsWith("dicepath: an exact solver for dice games\n\nExamples:\n"));
    EXPECT_THAT(run({"--version"}).out,
                testing::MatchesRegex("dicepath [0-9]+\\.[0-9]+\\.[0-9]+\n"));
    EXPECT_EQ(run({"help", "tip"}).out, run({"tip", "-h"}).out);
}

TEST(Documents, EveryFlagIsInTheManualAndTheCompletions) {
    std::string manual = run({"manual"}).out;
    std::erase(manual, '\\');
    const std::string bash = run({"completions", "bash"}).out;
    const std::string zsh = run({"completions", "zsh"}).out;
    const std::string fish = run({"completions", "fish"}).out;
    const std::vector<std::string> commands = listed(run({"--help"}).out, "Commands:");
    ASSERT_THAT(commands, testing::Contains("ladders"));
    for (const std::string& command : commands) {
        const std::string help = run({command, "--help"}).out;
        EXPECT_THAT(help, StartsWith("Examples:\n  dicepath "));
        for (const std::string& flag : listed(help, "Options:")) {
            EXPECT_THAT((std::vector{manual, bash, zsh}), testing::Each(HasSubstr(flag)));
            EXPECT_THAT(fish, HasSubstr("-l " + flag.substr(2)));
        }
    }
}

TEST(Documents, BashCompletesCommandsFlagsAndValues) {
    const auto completed = [](const std::string& words) {
        return run_command({"bash", "-c",
                            "source <(\"$0\" completions bash); COMP_WORDS=(dicepath " + words +
                                "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _dicepath; echo "
                                "\"${COMPREPLY[@]}\"",
                            program_path()})
            .out;
    };
    EXPECT_EQ(completed("lad"), "ladders\n");
    EXPECT_EQ(completed("tip --pat"), "--path --pattern\n");
    EXPECT_EQ(completed("ladders --overshoot b"), "bounce\n");
}

TEST(Documents, FishCompletesValues) {
    if (!is_on_path("fish")) {
        GTEST_SKIP() << "fish is not installed";
    }
    const Outcome outcome = run_command(
        {"fish", "--no-config", "-c", "source; complete -C 'dicepath ladders --overshoot b'"},
        run({"completions", "fish"}).out);
    EXPECT_THAT(outcome.out, StartsWith("bounce"));
    EXPECT_EQ(outcome.err, "");
}

TEST(Documents, ZshHandsTheFlagsToItsCompleter) {
    if (!is_on_path("zsh")) {
        GTEST_SKIP() << "zsh is not installed";
    }
    const Outcome outcome = run_command({"zsh", "-fc",
                                         "_arguments() { print -l -- $@ }; words=(dicepath ladders "
                                         "-); CURRENT=3; source /dev/stdin"},
                                        run({"completions", "zsh"}).out);
    EXPECT_THAT(outcome.out, HasSubstr(":R:(stay win bounce)\n"));
    EXPECT_EQ(outcome.err, "");
}

TEST(Documents, TheManualIsWellFormedRoff) {
    if (!is_on_path("groff")) {
        GTEST_SKIP() << "groff is not installed";
    }
    const Outcome outcome =
        run_command({"groff", "-man", "-Tutf8", "-ww", "-P-cbou"}, run({"manual"}).out);
    EXPECT_THAT(outcome.out, HasSubstr("--at-least"));
    EXPECT_EQ(outcome.err, "");
}

}  // namespace
}  // namespace dicepath::test
