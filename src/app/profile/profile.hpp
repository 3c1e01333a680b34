#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "app/profile/career.hpp"
#include "app/profile/settings.hpp"
#include "platform/paths.hpp"

namespace nightjar {

/// A file that the game keeps for the player. What cannot be read is never written over.
class KeptFile {
public:
    /// `noun` is what messages call its contents.
    KeptFile(std::filesystem::path path, std::string noun)
        : path_(std::move(path)), noun_(std::move(noun)) {}

    /// `read` is given whatever is well formed. Returns whether the file was damaged, and so has
    /// been renamed. One from a later version is left as it is.
    bool load(const std::function<void(Value)>& read, std::vector<std::string>& complaints);

    void save(const std::string& text, std::vector<std::string>& complaints) const;

private:
    [[nodiscard]] std::string set_aside();

    std::filesystem::path path_;
    std::string noun_;
    bool is_off_limits_ = false;
};

/// One player's settings and progress.
class Profile {
public:
    explicit Profile(const UserPaths& paths);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const Career& career() const { return career_; }

    // Each writes its file.
    void change(const Settings& settings);
    void add_win(const std::string& key, const Best& result);

    /// What has gone wrong since this was last asked, in sentences for the player.
    std::vector<std::string> take_complaints();

private:
    void merge_saved_career();

    KeptFile settings_file_;
    KeptFile career_file_;
    Settings settings_;
    Career career_;
    std::vector<std::string> complaints_;
};

}  // namespace nightjar
