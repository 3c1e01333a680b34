#include "replay/save_store.hpp"

#include <algorithm>
#include <cstdlib>
#include <tuple>

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"

namespace nightjar::replay {
namespace {

namespace fs = std::filesystem;

constexpr int saves_in_rotation = 3;
/// A higher number in a file's name was not put there by counting saves.
constexpr std::int64_t highest_sequence = 1'000'000'000'000'000;

/// The player's name for a save is never part of a path, so it may be any text.
std::string file_name_for(formats::SaveKind kind, std::int64_t sequence) {
    return fmt::format("{}-{:06}.json", name_of(kind), sequence);
}

/// False for a file that the player has copied or renamed, which is theirs to keep.
bool was_named_by_store(const SaveInfo& info) {
    return info.path.filename() == file_name_for(info.kind, info.sequence);
}

/// A file's name keeps its place in the order even when nothing inside it can be read.
void read_file_name(SaveInfo& info) {
    const std::string name = files::to_utf8(info.path.filename());
    const std::string digits = name.substr(name.find('-') + 1);
    const std::int64_t sequence = std::strtoll(digits.c_str(), nullptr, 10);
    for (const formats::SaveKind kind :
         {formats::SaveKind::quick, formats::SaveKind::checkpoint, formats::SaveKind::named}) {
        if (sequence <= highest_sequence && name == file_name_for(kind, sequence)) {
            info.kind = kind;
            info.sequence = sequence;
        }
    }
}

std::string fault_in(const fs::path& path, std::string_view message) {
    return fmt::format("{}: {}.", files::to_utf8(path.filename()), message);
}

SaveInfo inspect(const fs::path& path) {
    files::Diagnostics diagnostics;
    const std::optional<std::string> bytes =
        read_file(path, diagnostics, formats::largest_save_megabytes);
    const formats::SaveSummary envelope =
        bytes ? formats::read_save_summary(*bytes)
              : formats::SaveSummary{{}, diagnostics.first_message()};
    SaveInfo info{envelope.header, path, "", envelope.is_too_new};
    if (!envelope.fault.empty()) {
        info.fault = fault_in(path, envelope.fault);
        info.sequence = 0;
    }
    read_file_name(info);
    return info;
}

/// The JSON files in a folder. Empty if the folder is missing or cannot be read.
std::vector<fs::path> save_files_in(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
        if (entry.is_regular_file(ignored) && entry.path().extension() == ".json") {
            files.push_back(entry.path());
        }
    }
    return files;
}

/// Deletes the saves that `latest` replaces. A damaged save never pushes an intact one out.
void remove_replaced(const std::vector<SaveInfo>& earlier, const formats::SaveHeader& latest) {
    int whole_saves = 1;
    for (const SaveInfo& info : earlier) {
        if (info.kind != latest.kind || info.is_too_new || !was_named_by_store(info)) {
            continue;
        }
        const bool is_replaced = latest.kind == formats::SaveKind::named
                                     ? info.name == latest.name
                                     : whole_saves >= saves_in_rotation;
        if (is_replaced) {
            // A file that cannot be deleted does no harm, and the next save tries again.
            std::error_code ignored;
            fs::remove(info.path, ignored);
        } else if (info.fault.empty()) {
            ++whole_saves;
        }
    }
}

}  // namespace

void SaveStore::save(formats::SaveKind kind, std::string_view name, const level::Level& level,
                     const formats::SaveSnapshot& snapshot, std::string thumbnail) const {
    try {
        files::make_private_folder(folder_);
    } catch (const files::WriteError& error) {
        throw formats::SaveError(fmt::format("Not saved: cannot make the folder {} ({}).",
                                             files::to_utf8(folder_), error.reason()));
    }
    files::remove_abandoned_drafts(folder_);
    const std::vector<SaveInfo> earlier = list();
    formats::SaveHeader header = header_for(kind, name, level, snapshot.state);
    header.thumbnail = std::move(thumbnail);
    header.sequence = earlier.empty() ? 1 : earlier.front().sequence + 1;
    try {
        // Another copy of the game may be saving too, and have chosen the same number.
        for (;; ++header.sequence) {
            const fs::path file = folder_ / file_name_for(kind, header.sequence);
            if (const files::NameClaim claim(file); claim) {
                write_save(file, header, level, snapshot, *library_);
                break;
            }
        }
    } catch (const files::WriteError& error) {
        throw formats::SaveError(error);
    }
    remove_replaced(earlier, header);
}

std::vector<SaveInfo> SaveStore::list() const {
    std::vector<SaveInfo> saves;
    for (const fs::path& path : save_files_in(folder_)) {
        saves.push_back(inspect(path));
    }
    std::ranges::sort(saves, std::greater{},
                      [](const SaveInfo& info) { return std::tie(info.sequence, info.path); });
    return saves;
}

formats::SavedGame SaveStore::load(const SaveInfo& info) const {
    files::Diagnostics diagnostics;
    std::optional<formats::SavedGame> game = load_save(info.path, *library_, diagnostics);
    if (!game) {
        throw formats::SaveError(fault_in(info.path, diagnostics.first_message()));
    }
    return std::move(*game);
}

Quickload SaveStore::latest_quicksave() const {
    Quickload result;
    for (SaveInfo& info : list()) {
        if (info.kind != formats::SaveKind::quick) {
            continue;
        }
        try {
            result.game = load(info);
            result.info = info;
            break;
        } catch (const formats::SaveError& error) {
            info.fault = error.what();
            result.skipped.push_back(info);
        }
    }
    return result;
}

void SaveStore::remove(const SaveInfo& info) {
    std::error_code fault;
    fs::remove(info.path, fault);
    if (fault) {
        throw formats::SaveError(
            fault_in(info.path, "not deleted: " + lower_case(fault.message())));
    }
}

}  // namespace nightjar::replay
