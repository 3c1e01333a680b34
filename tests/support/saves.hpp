#pragma once

#include <string>

#include "formats/saves/save_format.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

/// A level with a turret that is about to shoot `heron`, and a few birds.
std::string skirmish_json();

/// A level as it stands after some ticks with no orders.
SavedGame played_for(int ticks, const std::string& level = skirmish_json());

std::string text_of(const SavedGame& game);

/// Throws on any error in the text.
SavedGame parse_save(const std::string& text, const AssetDatabase& assets = library());

/// The first error in a file named `test.json`, or empty if it loads.
std::string fault_in_save(const std::string& text);

/// Throws unless `before` is there to replace.
std::string replaced(std::string text, const std::string& before, const std::string& after);

/// An edited save with its checksum put right.
std::string resealed(const std::string& text);

}  // namespace nightjar::test
