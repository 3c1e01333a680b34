#pragma once

#include <string>

#include "support/namespaces.hpp"

namespace nightjar::fuzzing {

/// Reads the bytes as one kind of file, and plays whatever loads. It must never crash or throw.
using Reader = void (*)(const std::string& bytes);

/// Null if there is none of that name.
Reader reader_named(std::string_view name);

}  // namespace nightjar::fuzzing
