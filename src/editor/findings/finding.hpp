#pragma once

#include "editor/document/level_snapshot.hpp"
#include "render/palette.hpp"

namespace nightjar::editor {

/// An error or a warning of `check`, for someone who sees the map and the panels, and not the file.
struct Finding {
    files::Severity severity = files::Severity::error;
    Piece piece;
    /// The key at fault. Empty if the fault is the whole piece's.
    std::string key;
    std::optional<Vec2> place;
    /// Names the piece and its fault, and says what to do.
    std::string words;
};

constexpr Color color_of(files::Severity severity) {
    return severity == files::Severity::error ? render::palette::danger : render::palette::accent;
}

/// Checks a level. Errors come first.
std::vector<Finding> findings_in(const std::string& text, const formats::AssetDatabase& library);

}  // namespace nightjar::editor
