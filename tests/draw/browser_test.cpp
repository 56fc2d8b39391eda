// The page and the picture in a real browser, on local files only.
#include <gmock/gmock.h>
#include <unistd.h>

#include "support/program.hpp"

namespace dicepath::test {
namespace {

using testing::HasSubstr;

class Browser : public testing::Test {
protected:
    void SetUp() override {
        if (!is_on_path("chromium")) {
            GTEST_SKIP() << "chromium is not installed";
        }
    }

    std::string open(const std::string& file, const std::string& action) const {
        const ScratchFolder profile;
        std::vector<std::string> command{"chromium",
                                         "--headless",
                                         "--disable-gpu",
                                         "--disable-quic",
                                         "--no-first-run",
                                         "--disable-background-networking",
                                         "--disable-component-update",
                                         "--disable-sync",
                                         "--user-data-dir=" + profile.path().string()};
        if (geteuid() == 0) {
            command.emplace_back("--no-sandbox");
        }
        command.insert(command.end(), {action, "file://" + file});
        const Outcome outcome = run_command(command);
        EXPECT_EQ(outcome.exit_code, 0) << outcome.err;
        return outcome.out;
    }

    ScratchFolder folder;
};

TEST_F(Browser, ThePicturePrintsOnOneSheetOfItsSize) {
    const auto expect_one_sheet = [&](const char* page, const char* columns, const char* points) {
        const std::string svg = folder.write(
            "board.svg",
            run({"draw", "--board", "milton-bradley", "--page", page, "--columns", columns}).out);
        open(svg, "--print-to-pdf=" + folder.file("board.pdf"));
        const std::string pdf = read_file(folder.file("board.pdf"));
        EXPECT_NE(pdf.find("/Count 1\n"), std::string::npos) << page;
        EXPECT_THAT(pdf.substr(pdf.find("/MediaBox"), 50), testing::ContainsRegex(points));
    };
    expect_one_sheet("a4", "10", "0 0 59[45][.0-9]* 84[12]");
    expect_one_sheet("letter", "20", "0 0 792 612");
}

}  // namespace
}  // namespace dicepath::test
