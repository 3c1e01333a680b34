#pragma once

// A picture to trace is the author's own affair, so it is remembered in the data folder and the
// level's file knows nothing of it.

#include <filesystem>
#include <optional>

#include "core/geometry.hpp"
#include "files/diagnostics.hpp"

namespace nightjar::editor {

/// The limits of a traced picture's width and height, in metres.
constexpr float smallest_tracing = 0.5F;
constexpr float largest_tracing = 2048;

struct Tracing {
    /// Empty if there is no picture.
    std::filesystem::path picture = {};
    /// Where the picture lies, in metres.
    Rect place = {};
    float opacity = 0.35F;
    bool is_shown = true;
};

/// Keeps each level's tracing in a file of its own.
class TracingStore {
public:
    explicit TracingStore(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// A blank tracing if the level has none, or if its file has an error, which is reported.
    Tracing load(const std::filesystem::path& level, files::Diagnostics& diagnostics);
    /// Does nothing unless something has changed since the last call. Throws `WriteError`.
    void save(const std::filesystem::path& level, const Tracing& tracing);

private:
    [[nodiscard]] std::filesystem::path file_for(const std::filesystem::path& level) const;

    std::filesystem::path folder_;
    /// The text that was last loaded or saved. Empty for no picture.
    std::string known_;
};

}  // namespace nightjar::editor
