// Running the built program as a user does.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace dicepath::test {

struct Outcome {
    int exit_code = 0;  ///< 128 + the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A new folder, removed with all that is in it.
class ScratchFolder {
public:
    ScratchFolder();
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::string file(std::string_view name) const { return path_ / name; }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view content) const;

private:
    std::filesystem::path path_;
};

std::string read_file(const std::filesystem::path& path);
std::string program_path();
/// A path inside the checkout.
std::string source_path(std::string_view relative);
bool is_on_path(const std::string& command);

/// Runs any command, found on the PATH, with `input` as its standard input.
Outcome run_command(const std::vector<std::string>& command, std::string_view input = {});

/// Runs dicepath.
Outcome run(std::vector<std::string> arguments, std::string_view input = {});

}  // namespace dicepath::test
