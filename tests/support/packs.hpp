#pragma once

// Small packs for tests.

#include "files/zip_writer.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

/// A square of one colour, such as `#ff0000`, two metres across.
std::string square_svg(const std::string& colour);
std::string square_png(Color colour, int side);

/// "Owls", by Ann. In `one.json` a turret of the pack's own type, with its own sprite, stands at
/// [20, 15] and plays its own sound at once. That level is won at [6, 5], and `two.json` at once.
FileContents small_pack();

/// Returns the path of the folder.
std::filesystem::path write_folder(const Scratch& scratch, const std::string& name,
                                   const FileContents& files);

}  // namespace nightjar::test
