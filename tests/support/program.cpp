#include "support/program.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace dicepath::test {

ScratchFolder::ScratchFolder() {
    std::string pattern = std::filesystem::temp_directory_path() / "dicepath-test-XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error{"can't make " + pattern};
    }
    path_ = pattern;
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

std::string ScratchFolder::write(std::string_view name, std::string_view content) const {
    std::ofstream{path_ / name, std::ios::binary} << content;
    return file(name);
}

std::string read_file(const std::filesystem::path& path) {
    const std::ifstream file{path, std::ios::binary};
    if (!file) {
        throw std::runtime_error{"can't read " + path.string()};
    }
    std::ostringstream content;
    content << file.rdbuf();
    return content.str();
}

std::string program_path() {
    return DICEPATH_PROGRAM;
}

std::string source_path(std::string_view relative) {
    return std::filesystem::path{DICEPATH_SOURCE_DIR} / relative;
}

bool is_on_path(const std::string& command) {
    return run_command({"sh", "-c", "command -v \"$0\"", command}).exit_code == 0;
}

Outcome run_command(const std::vector<std::string>& command, std::string_view input) {
    const ScratchFolder folder;
    const std::string in = folder.write("in", input);
    const std::string out = folder.write("out", "");
    const std::string err = folder.write("err", "");
    std::vector<char*> words(command.size() + 1);
    for (std::size_t i = 0; i < command.size(); ++i) {
        words[i] = const_cast<char*>(command[i].c_str());
    }
    const pid_t child = fork();
    if (child == 0) {
        dup2(open(in.c_str(), O_RDONLY | O_CLOEXEC), STDIN_FILENO);
        dup2(open(out.c_str(), O_WRONLY | O_CLOEXEC), STDOUT_FILENO);
        dup2(open(err.c_str(), O_WRONLY | O_CLOEXEC), STDERR_FILENO);
        execvp(words[0], words.data());
        _exit(127);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) {
        throw std::runtime_error{"can't run " + command[0]};
    }
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), read_file(out),
            read_file(err)};
}

Outcome run(std::vector<std::string> arguments, std::string_view input) {
    arguments.insert(arguments.begin(), program_path());
    return run_command(arguments, input);
}

}  // namespace dicepath::test
