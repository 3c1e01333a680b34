#pragma once

#include <chrono>
#include <string>

namespace nightjar::files {

/// A time in the user's zone, laid out as by `strftime`.
std::string local_time_text(std::chrono::system_clock::time_point time, const char* layout);

}  // namespace nightjar::files
