#pragma once

// A saved game as one JSON file, which holds its own copy of the level. See docs/saves.md.

#include <filesystem>
#include <optional>
#include <stdexcept>
#include <string>

#include "files/file_writing.hpp"
#include "formats/asset_database.hpp"
#include "formats/saves/save_header.hpp"
#include "formats/scenarios/script.hpp"
#include "sim/state.hpp"

namespace nightjar::formats {

/// A moment of an attempt, with what the player had done and was about to do.
struct SaveSnapshot {
    sim::State state;
    /// Orders given in a pause, which have yet to run.
    std::vector<sim::Order> pending = {};
    /// The orders and difficulties that led here from the start, if they are known.
    std::optional<Script> past = {};
};

struct SavedGame : SaveSnapshot {
    level::Level level;
};

/// A failure to save. `what()` is a short sentence, fit to show the player.
class SaveError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
    explicit SaveError(const files::WriteError& cause)
        : std::runtime_error("Not saved: " + cause.reason() + ".") {}
};

/// The name by which a save knows its level. The folder is left out, because saves get shared, and
/// so is any part that is not UTF-8.
std::string file_name_of(const level::LevelSource& source);

/// The header of a save that is made now.
SaveHeader header_for(SaveKind kind, std::string_view name, const level::Level& level,
                      const sim::State& state);

std::string save_text(const SaveHeader& header, const level::Level& level,
                      const SaveSnapshot& moment);

/// Writes a save that is known to load, or else leaves any old file whole and throws `SaveError`.
void write_save(const std::filesystem::path& path, const SaveHeader& header,
                const level::Level& level, const SaveSnapshot& moment, const AssetDatabase& library,
                files::Inputs inputs = files::Inputs::keep);

/// Both give nothing if the save has an error. The library lends only its sounds and sprites. Any
/// pack of the level `is_missing`, until the caller finds it.
std::optional<SavedGame> read_save(std::string bytes, const std::string& file,
                                   const AssetDatabase& library, files::Diagnostics& diagnostics);
std::optional<SavedGame> load_save(const std::filesystem::path& path, const AssetDatabase& library,
                                   files::Diagnostics& diagnostics);

}  // namespace nightjar::formats
