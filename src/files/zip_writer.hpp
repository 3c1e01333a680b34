#pragma once

#include "files/bundle.hpp"

namespace nightjar::files {

/// The bytes of a zip. The same files always give the same zip.
std::string zip_of(const FileContents& files);

}  // namespace nightjar::files
