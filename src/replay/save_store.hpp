#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "formats/saves/save_format.hpp"

namespace nightjar::replay {

/// What a menu shows of a save. For a damaged one, the header's fields may be blank.
struct SaveInfo : formats::SaveHeader {
    std::filesystem::path path;
    /// Empty if the save is intact. Otherwise an error message that names the file.
    std::string fault;
    bool is_too_new = false;
};

struct Quickload {
    /// The newest quicksave that loads, if there is one.
    std::optional<formats::SavedGame> game;
    SaveInfo info;
    /// The newer quicksaves that would not load, newest first.
    std::vector<SaveInfo> skipped;
};

/// The player's folder of saves. Each save is a new file, and those that it replaces are removed
/// only once it is safely on the disk.
class SaveStore {
public:
    /// The asset database must outlive the store. The folder is made by the first save.
    SaveStore(std::filesystem::path folder, const formats::AssetDatabase& library)
        : folder_(std::move(folder)), library_(&library) {}

    /// Keeps the last three quicksaves, the last three checkpoints, and the last named save of
    /// each name. Throws `SaveError`, having changed no save.
    void save(formats::SaveKind kind, std::string_view name, const level::Level& level,
              const formats::SaveSnapshot& snapshot, std::string thumbnail = {}) const;

    /// All saves, including damaged ones, newest first.
    [[nodiscard]] std::vector<SaveInfo> list() const;

    /// Throws `SaveError`.
    [[nodiscard]] formats::SavedGame load(const SaveInfo& info) const;

    [[nodiscard]] Quickload latest_quicksave() const;

    /// Throws `SaveError`.
    static void remove(const SaveInfo& info);

private:
    std::filesystem::path folder_;
    const formats::AssetDatabase* library_;
};

}  // namespace nightjar::replay
