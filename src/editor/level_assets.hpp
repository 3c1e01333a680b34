#pragma once

#include "editor/file_controller.hpp"
#include "formats/packs/watched_pack.hpp"

namespace nightjar::editor {

/// The types, pictures and sounds that the open level can use: the game's, and those of any pack
/// that its file lies in. They follow the pack's files, and a level that is saved elsewhere.
class LevelAssets {
public:
    /// The library must outlive this.
    explicit LevelAssets(const formats::AssetDatabase& shipped)
        : shipped_(shipped), library_(shipped) {}

    /// The reference stays valid, but `take_changes` changes what it holds.
    [[nodiscard]] const formats::AssetDatabase& library() const { return library_; }

    /// Call once a frame. True a few times a second.
    bool is_time_to_look(double seconds);
    /// Returns whether there is anything for `take_changes` to take.
    bool look_for_changes(const FileController& files);
    /// No other thread may be reading the library.
    void take_changes();

    /// The pack's first error, as a sentence. Empty if it has none.
    [[nodiscard]] std::string fault() const;

private:
    [[nodiscard]] const formats::AssetDatabase& latest() const;

    const formats::AssetDatabase& shipped_;
    formats::AssetDatabase library_;
    std::optional<formats::WatchedPack> pack_;
    double seconds_until_look_ = 0;
};

}  // namespace nightjar::editor
