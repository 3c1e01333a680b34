#include "platform/process.hpp"

#include <cerrno>
#include <csignal>

#ifdef __linux__
#include <sys/resource.h>
#include <unistd.h>
#endif

#include "files/file_writing.hpp"

namespace nightjar::platform {

void prepare_process() {
#ifndef _WIN32
    // A write past the limit on file size then fails with a message, instead of ending the game.
    std::signal(SIGXFSZ, SIG_IGN);
    const auto holds_descriptors = [](const std::filesystem::path& folder) {
        return folder.filename() == "fd" && folder.native().starts_with("/proc/");
    };
    files::set_system_conventions({"/dev/stdout", "/dev/stderr", holds_descriptors, EDQUOT});
#endif
}

void yield_to_frames() {
#ifdef __linux__
    // SDL's low priority is the very lowest, at which a busy machine would starve the thread. On
    // Linux each thread has a niceness of its own.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, gettid(), niceness);
#endif
}

}  // namespace nightjar::platform
