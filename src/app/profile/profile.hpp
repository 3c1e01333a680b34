#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/profile/progress.hpp"
#include "app/profile/settings.hpp"
#include "platform/paths.hpp"

namespace nightjar::app {

/// A file that the game keeps for the player. What cannot be read is never written over.
class ProfileFile {
public:
    /// `noun` is what messages call the file's contents.
    ProfileFile(std::filesystem::path path, std::string noun)
        : path_(std::move(path)), noun_(std::move(noun)) {}

    /// `read` is given whatever is well formed. Returns whether the file was damaged, and so has
    /// been renamed. A file from a later version is left as it is.
    bool load(const std::function<void(json::Value)>& read, std::vector<std::string>& problems);

    void save(const std::string& text, std::vector<std::string>& problems) const;

private:
    [[nodiscard]] std::string set_aside();

    std::filesystem::path path_;
    std::string noun_;
    bool is_read_only_ = false;
};

/// One player's settings and progress.
class Profile {
public:
    explicit Profile(const platform::UserPaths& paths);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const PlayerProgress& progress() const { return progress_; }

    // Each of these saves its change at once.
    void change(const Settings& settings);
    void add_win(const std::string& key, const BestResult& result);

    /// What has gone wrong since the last call, in sentences for the player.
    std::vector<std::string> take_problems();

private:
    void merge_saved_progress();

    ProfileFile settings_file_;
    ProfileFile progress_file_;
    Settings settings_;
    PlayerProgress progress_;
    std::vector<std::string> problems_;
};

}  // namespace nightjar::app
