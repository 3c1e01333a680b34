#include "app/level_list.hpp"

#include <stdexcept>

#include "files/characters.hpp"
#include "files/files.hpp"
#include "formats/saves/save_format.hpp"
#include "formats/scenarios/scenario.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::app {
namespace {

constexpr std::string_view title_scene_file = "harbour.json";

ListedLevel entry_of(LevelFile file, LevelGroup group) {
    const std::string key =
        files::to_utf8(group == LevelGroup::own ? absolute(file.path()).lexically_normal()
                                                : file.path().filename());
    // The progress file holds only UTF-8.
    return {std::move(file), group,
            files::escape_characters(key, [](char32_t /*code*/) { return false; })};
}

}  // namespace

void LevelList::update_own_levels(const std::vector<std::filesystem::path>& files,
                                  const formats::AssetDatabase& library) {
    std::error_code missing;
    for (ListedLevel& entry : entries) {
        entry.is_deleted = entry.group == LevelGroup::own && !exists(entry.file.path(), missing);
    }
    broken.clear();
    for (const std::filesystem::path& path : files) {
        const auto is_it = [&](const ListedLevel& one) {
            return equivalent(one.file.path(), path, missing);
        };
        if (find_index(entries, is_it) != none) {
            continue;
        }
        files::Diagnostics diagnostics;
        LevelFile file(path, library, diagnostics);
        if (diagnostics.error_count() == 0) {
            entries.push_back(entry_of(std::move(file), LevelGroup::own));
            continue;
        }
        // Scenarios and brains may be kept beside the levels.
        files::Diagnostics ignored;
        if (const auto document = json::load_json(path, ignored);
            !document || formats::kind_of(json::Value(*document)) == formats::FileKind::level) {
            broken.push_back({path, diagnostics.lines().front()});
        }
    }
}

std::vector<LevelGroup> LevelList::groups() const {
    std::vector<LevelGroup> in_use{LevelGroup::campaign, LevelGroup::practice, LevelGroup::own};
    std::erase_if(in_use, [this](LevelGroup group) {
        return in_group(group).empty() && (group != LevelGroup::own || broken.empty());
    });
    return in_use;
}

std::vector<int> LevelList::in_group(LevelGroup group) const {
    std::vector<int> indices;
    for (int index = 0; index < count_of(entries); ++index) {
        if (entries[index].group == group && !entries[index].is_deleted) {
            indices.push_back(index);
        }
    }
    if (group == LevelGroup::practice) {
        // Those with the newest rules first, then the simplest, and those that cannot be won last.
        std::ranges::stable_sort(indices, {}, [this](int index) {
            const level::Level& one = level(index);
            return std::tuple(-one.format, !sim::has_a_goal(one),
                              one.enemies.size() + one.objectives.size());
        });
    }
    return indices;
}

int LevelList::find(const level::Level& level) const {
    const auto has_its_name = [&](const ListedLevel& entry) {
        const level::Level& listed = entry.file.level();
        return listed.name == level.name &&
               formats::file_name_of(listed.source) == formats::file_name_of(level.source);
    };
    // An author's copy of a shipped level may well have the same name.
    if (requested != none && has_its_name(entries[requested])) {
        return requested;
    }
    return find_index(entries, has_its_name);
}

int LevelList::next_after(int index) const {
    if (index == none || entries[index].is_deleted) {
        return none;
    }
    const std::vector<int> members = in_group(entries[index].group);
    const auto next = std::next(std::ranges::find(members, index));
    return next == members.end() ? none : *next;
}

std::optional<LevelList> load_level_list(const std::filesystem::path& folder,
                                         const std::optional<std::filesystem::path>& requested,
                                         const formats::AssetDatabase& library,
                                         files::Diagnostics& diagnostics) {
    LevelList levels;
    const auto add = [&](const std::filesystem::path& path, LevelGroup group) {
        const int errors_before = diagnostics.error_count();
        LevelFile file(path, library, diagnostics);
        if (diagnostics.error_count() != errors_before) {
            return none;
        }
        levels.entries.push_back(entry_of(std::move(file), group));
        return count_of(levels.entries) - 1;
    };
    bool is_shipped = false;
    for (const std::filesystem::path& path : files::files_under(folder, ".json")) {
        const int index =
            add(path, path.parent_path() == folder ? LevelGroup::campaign : LevelGroup::practice);
        if (index != none && path.filename() == title_scene_file) {
            levels.title_scene = index;
        }
        if (std::error_code missing; requested && equivalent(path, *requested, missing)) {
            is_shipped = true;
            levels.requested = index;
        }
    }
    if (requested && !is_shipped) {
        levels.requested = add(*requested, LevelGroup::own);
    }
    if (requested && levels.requested == none) {
        return std::nullopt;
    }
    if (levels.entries.empty()) {
        throw std::runtime_error("there are no missions in " + files::to_utf8(folder));
    }
    return levels;
}

}  // namespace nightjar::app
