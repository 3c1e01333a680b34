#pragma once

#include <array>
#include <string_view>

#include "json/value.hpp"

namespace nightjar::formats {

/// The kinds of JSON file that a user may hand to a command.
enum class FileKind {
    level,
    scenario,
    brain,
    unit,
    operative,
    species,
    thing,
    pack,
    save,
    settings,
    progress,
    known_levels,
    tiled_map,
    /// A file that the game never reads alone, such as a JSON Schema or a Tiled tileset.
    other,
};

/// Any one of these keys marks a settings file, which may leave out all the others.
constexpr auto settings_keys = std::to_array<std::string_view>(
    {"fullscreen", "interface_scale", "quality", "edge_panning", "volumes", "difficulty",
     "colour_blind", "captions", "game_speed", "reduced_flashing", "reduced_shake",
     "pause_when_unfocused", "cutscenes", "beats", "small_talk", "controls"});

/// Tells the kinds apart by their keys. Anything unclear is taken for a level.
FileKind kind_of(json::Value root);

/// The folder that definitions of a kind are kept in, such as `units`. Empty for other kinds.
std::string_view folder_of(FileKind kind);

/// Reports an error, and returns false, if the file is plainly of another kind.
bool check_kind(json::Value root, FileKind wanted);

}  // namespace nightjar::formats
