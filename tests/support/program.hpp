#pragma once

#include <cstdlib>

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <sys/wait.h>

#include "support/levels.hpp"

namespace nightjar::test {

/// Runs the real program in a scratch folder, with no display and no sound device.
class ProgramTest : public testing::Test {
protected:
    void write(const std::string& name, const std::string& text) const {
        (void)scratch.write(name, text);
    }

    [[nodiscard]] std::string text_of(const std::string& name) const {
        return contents_of(scratch.path() / name);
    }

    /// Returns the exit status. The shell reads `prefix` just before the program's name.
    int run(const std::string& arguments, const std::string& prefix = "") {
        const std::string command = fmt::format(
            "cd '{}' && unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR SDL_VIDEODRIVER && "
            "export SDL_AUDIODRIVER=absent XDG_DATA_HOME=\"$PWD\" && {} '{}' {} >out 2>err",
            scratch.path().string(), prefix, program.string(), arguments);
        const int status = std::system(command.c_str());
        out = text_of("out");
        err = text_of("err");
        return WEXITSTATUS(status);
    }

    std::filesystem::path program = NIGHTJAR_PROGRAM;
    Scratch scratch;
    std::string out;
    std::string err;
};

}  // namespace nightjar::test
