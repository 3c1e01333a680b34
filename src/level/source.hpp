#pragma once

#include <memory>
#include <string>
#include <vector>

#include "level/pack.hpp"

namespace nightjar::level {

/// A brain, unit, operative, species or thing: `<folder>/<name>.json`, in the assets or a pack.
struct Definition {
    std::string folder;
    std::string name;
    std::string text;

    bool operator==(const Definition&) const = default;
};

/// All that is needed to read a level again, which is how a saved game carries it.
struct LevelSource {
    /// The level's file, or the scenario that it is written in.
    std::string file;
    std::string text;
    /// The definitions used, in the order that they were read, since one may build on another.
    std::vector<Definition> definitions;
    /// Null unless the level belongs to a pack.
    std::shared_ptr<const Pack> pack = {};

    bool operator==(const LevelSource&) const = default;
};

}  // namespace nightjar::level
