#include <algorithm>
#include <map>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "base/format.hpp"
#include "support/command.hpp"
#include "support/failure.hpp"

namespace dicepath::cli {
namespace {

bool looks_like_a_flag(std::string_view word) {
    return word.size() > 1 && word[0] == '-';
}

[[noreturn]] void reject_flag(std::string_view name, const Command& command,
                              std::string_view word) {
    std::vector<std::string> spelt;
    spelt.reserve(command.flags.size());
    for (const Flag& flag : command.flags) {
        spelt.push_back(text::format("--{}", flag.name));
    }
    word = word.substr(0, word.find('='));
    throw Failure{text::format(
        "{} has no option {}{}; see dicepath {} --help", name, text::excerpt(word),
        text::suggestion(word, std::vector<std::string_view>{spelt.begin(), spelt.end()}), name)};
}

void parse_flags(std::string_view name, const Command& command,
                 std::span<const std::string_view> words, Arguments& arguments) {
    CLI::App parser;
    parser.set_help_flag();
    parser.allow_extras();
    std::map<const CLI::Option*, const Flag*> flag_of;
    for (const Flag& flag : command.flags) {
        const std::string names = (flag.letter != 0 ? std::string{'-', flag.letter, ','} : "") +
                                  "--" + std::string{flag.name};
        CLI::Option* const option = flag.value.empty()
                                        ? parser.add_flag(names)->disable_flag_override()
                                        : parser.add_option(names);
        flag_of[option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)] = &flag;
    }
    try {
        parser.parse(std::vector<std::string>(words.rbegin(), words.rend()));
    } catch (const CLI::ParseError& error) {
        const auto last = std::ranges::find_if(flag_of, [&](const auto& entry) {
            return entry.first->check_name(std::string{words.back()});
        });
        throw Failure{
            last != flag_of.end() && !last->second->value.empty()
                ? text::format("{0} needs a value, as in {0} {1}", words.back(),
                               last->second->value)
                : text::format("{}; see dicepath {} --help", text::escaped(error.what()), name)};
    }
    std::map<const CLI::Option*, std::size_t> times_seen;
    for (const CLI::Option* option : parser.parse_order()) {
        arguments.flags.emplace_back(flag_of.at(option)->name,
                                     option->results().at(times_seen[option]++));
    }
    for (const std::string& word : parser.remaining()) {
        if (looks_like_a_flag(word)) {
            reject_flag(name, command, word);
        }
        arguments.operands.push_back(word);
    }
}

}  // namespace

Arguments parse_arguments(std::string_view name, const Command& command,
                          std::span<const std::string_view> words) {
    Arguments arguments;
    const auto dashes = std::ranges::find(words, "--");
    const std::span<const std::string_view> ours{words.begin(), dashes};
    if (std::ranges::any_of(ours, looks_like_a_flag)) {
        parse_flags(name, command, ours, arguments);
    } else {  // setting up the parser takes longer than solving a judge's board
        arguments.operands.assign(ours.begin(), ours.end());
    }
    if (dashes != words.end()) {
        std::vector<std::string>& rest =
            command.runs_programs ? arguments.program : arguments.operands;
        rest.insert(rest.end(), dashes + 1, words.end());
    }
    if (arguments.operands.size() > command.most_operands) {
        throw Failure{text::format("{} is one argument too many; the usage is dicepath {} {}",
                                   text::excerpt(arguments.operands[command.most_operands]), name,
                                   command.usage)};
    }
    return arguments;
}

}  // namespace dicepath::cli
