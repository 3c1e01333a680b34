#pragma once

#include <set>
#include <string>
#include <vector>

namespace nightjar::platform {

struct FontFile {
    std::string path;
    /// Which face of a collection.
    int index = 0;
};

/// Inter, or the system's nearest font, and then as many more as it takes to show the characters.
/// All are TrueType or OpenType outlines.
std::vector<FontFile> fonts_for(std::set<char32_t> characters);

}  // namespace nightjar::platform
