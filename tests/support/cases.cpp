#include "support/cases.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>

namespace dicepath::test {

void KnownCases::SetUp() {
    const char* const folder = std::getenv("DICEPATH_CASES");
    if (folder == nullptr || *folder == '\0') {
        GTEST_SKIP() << "DICEPATH_CASES is not set";
    }
    folder_ = folder;
}

std::vector<std::string> KnownCases::lines_of(const std::string& file) const {
    std::ifstream stream{folder_ / file};
    std::vector<std::string> lines;
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    EXPECT_FALSE(lines.empty()) << "no cases in " << folder_ / file;
    return lines;
}

std::vector<std::filesystem::path> KnownCases::inputs_of(const std::string& problem) const {
    std::vector<std::filesystem::path> inputs;
    for (const auto& entry : std::filesystem::directory_iterator{folder_ / "judges" / problem}) {
        if (entry.path().extension() == ".in") {
            inputs.push_back(entry.path());
        }
    }
    std::ranges::sort(inputs);
    EXPECT_FALSE(inputs.empty()) << "no cases for " << problem;
    return inputs;
}

}  // namespace dicepath::test
