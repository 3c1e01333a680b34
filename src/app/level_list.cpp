#include "app/level_list.hpp"

#include <stdexcept>
#include <utility>

#include "app/packs/pack_check.hpp"
#include "app/packs/pack_store.hpp"
#include "files/characters.hpp"
#include "files/files.hpp"
#include "formats/file_kind.hpp"
#include "formats/packs/pack_files.hpp"
#include "formats/saves/save_format.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::app {
namespace {

constexpr std::string_view title_scene_file = "harbour.json";

std::string progress_key_of(const std::filesystem::path& path, LevelGroup group) {
    const std::string key = files::to_utf8(
        group == LevelGroup::own ? absolute(path).lexically_normal() : path.filename());
    // The progress file holds only UTF-8.
    return files::escape_characters(key, [](char32_t /*code*/) { return false; });
}

ListedLevel entry_of(LevelFile file, LevelGroup group) {
    std::string key = progress_key_of(file.path(), group);
    return {std::move(file), group, std::move(key)};
}

/// True for a level in a zip too, which the system knows nothing of.
bool is_same_file(const std::filesystem::path& first, const std::filesystem::path& second) {
    std::error_code missing;
    return equivalent(first, second, missing) ||
           (first.filename() == second.filename() &&
            equivalent(first.parent_path(), second.parent_path(), missing));
}

std::string pack_id_of(const level::Level& level) {
    return level.source.pack ? level.source.pack->id() : "";
}

/// The index in `packs` of a folder or a zip, or `none`.
int pack_at(const LevelList& levels, const std::filesystem::path& path) {
    return find_index(levels.packs, [&](const ListedPack& one) {
        std::error_code missing;
        return one.source->path() == path || equivalent(one.source->path(), path, missing);
    });
}

/// Returns the index of the new entry, or `none` if the level has an error.
int add_level_file(LevelList& levels, const std::filesystem::path& path, LevelGroup group,
                   const formats::AssetDatabase& library, files::Diagnostics& diagnostics,
                   const std::shared_ptr<formats::WatchedPack>& pack = nullptr) {
    const int errors_before = diagnostics.error_count();
    LevelFile file(path, library, diagnostics, pack);
    if (diagnostics.error_count() != errors_before) {
        return none;
    }
    levels.entries.push_back(entry_of(std::move(file), group));
    return count_of(levels.entries) - 1;
}

/// Returns false, having reported why, if there is nothing to play.
bool add_requested(LevelList& levels, const std::filesystem::path& path,
                   const formats::AssetDatabase& library, files::Diagnostics& diagnostics) {
    const std::optional<std::filesystem::path> place = formats::pack_of(path);
    const int pack = place ? levels.add_pack(*place, library) : none;
    if (!formats::pack_named_by(path)) {
        levels.requested = levels.find_file(path);
        if (levels.requested == none) {
            levels.requested = add_level_file(levels, path, LevelGroup::own, library, diagnostics);
        }
        return levels.requested != none;
    }
    levels.requested_pack = pack;
    if (levels.packs[pack].levels.empty()) {
        check_pack(*place, library, Scrutiny::loading, diagnostics);
    }
    return !levels.packs[pack].levels.empty();
}

}  // namespace

int LevelList::add_pack(const std::filesystem::path& path, const formats::AssetDatabase& library) {
    int index = pack_at(*this, path);
    if (index == none) {
        index = count_of(packs);
        packs.push_back({std::make_shared<formats::WatchedPack>(path, library)});
    }
    update_pack(index, library);
    return index;
}

void LevelList::update_pack(int index, const formats::AssetDatabase& library) {
    ListedPack& listed = packs[index];
    formats::WatchedPack& source = *listed.source;
    source.reload_if_saved();
    std::error_code missing;
    listed.is_deleted = !exists(source.path(), missing);
    listed.broken.clear();
    for (const int old : std::exchange(listed.levels, {})) {
        entries[old].is_deleted = true;
    }
    if (source.diagnostics().error_count() > 0) {
        listed.broken.push_back({source.path(), to_text(first_error_in(source.diagnostics()))});
        return;
    }
    const std::shared_ptr<const level::Pack> pack = source.pack();
    for (const std::string& name : pack->levels) {
        const std::filesystem::path path = source.path() / name;
        files::Diagnostics faults;
        int entry = find_file(path);
        if (entry == none) {
            entry = add_level_file(*this, path, LevelGroup::pack, library, faults, listed.source);
        } else {
            entries[entry].file.reload_if_saved();
        }
        if (entry == none) {
            listed.broken.push_back({path, to_text(first_error_in(faults))});
            continue;
        }
        ListedLevel& member = entries[entry];
        member = {std::move(member.file), LevelGroup::pack, pack->id() + '/' + name, false, index};
        listed.levels.push_back(entry);
    }
}

void LevelList::add_own_level(const std::filesystem::path& path,
                              const formats::AssetDatabase& library) {
    files::Diagnostics diagnostics;
    // Scenarios and brains may be kept beside the levels.
    if (const auto document = json::load_json(path, diagnostics);
        document && formats::kind_of(json::Value(*document)) != formats::FileKind::level) {
        return;
    }
    if (add_level_file(*this, path, LevelGroup::own, library, diagnostics) == none) {
        broken.push_back({path, to_text(first_error_in(diagnostics))});
    }
}

void LevelList::update_own_levels(const std::vector<std::filesystem::path>& paths,
                                  const formats::AssetDatabase& library) {
    std::error_code missing;
    for (ListedLevel& entry : entries) {
        entry.is_deleted = entry.group == LevelGroup::own && !exists(entry.file.path(), missing);
    }
    broken.clear();
    for (int index = 0; index < count_of(packs); ++index) {
        update_pack(index, library);
    }
    for (const std::filesystem::path& path : paths) {
        if (const auto place = formats::pack_of(path); place && pack_at(*this, *place) == none) {
            add_pack(*place, library);
        }
    }
    for (const std::filesystem::path& path : paths) {
        if (!formats::pack_named_by(path) && find_file(path) == none) {
            add_own_level(path, library);
        }
    }
}

std::vector<int> LevelList::in_group(LevelGroup group) const {
    std::vector<int> indices;
    for (int index = 0; index < count_of(entries); ++index) {
        if (entries[index].group == group && !entries[index].is_deleted) {
            indices.push_back(index);
        }
    }
    if (group == LevelGroup::examples) {
        // Those with the newest rules first, then the simplest, and those that cannot be won last.
        std::ranges::stable_sort(indices, {}, [this](int index) {
            const level::Level& one = level(index);
            return std::tuple(-one.format, !sim::has_a_goal(one),
                              one.enemies.size() + one.objectives.size());
        });
    }
    return indices;
}

std::vector<int> LevelList::listed_with(int index) const {
    const ListedLevel& entry = entries[index];
    return entry.pack == none ? in_group(entry.group) : packs[entry.pack].levels;
}

bool LevelList::is_shipped(int index) const {
    const ListedLevel& entry = entries[index];
    return entry.pack == none ? entry.group != LevelGroup::own : packs[entry.pack].is_shipped;
}

int LevelList::find_file(const std::filesystem::path& path) const {
    return find_index(entries,
                      [&](const ListedLevel& one) { return is_same_file(one.file.path(), path); });
}

int LevelList::find(const level::Level& level) const {
    const auto has_its_name = [&](const ListedLevel& entry) {
        const level::Level& listed = entry.file.level();
        return listed.name == level.name && pack_id_of(listed) == pack_id_of(level) &&
               formats::file_name_of(listed.source) == formats::file_name_of(level.source) &&
               (entry.pack == none || !entry.is_deleted);
    };
    // An author's copy of a shipped level may well have the same name.
    if (requested != none && has_its_name(entries[requested])) {
        return requested;
    }
    return find_index(entries, has_its_name);
}

std::shared_ptr<const level::Pack> LevelList::find_pack(const level::Pack& saved) const {
    const int index = find_index(packs, [&](const ListedPack& one) {
        return !one.is_deleted && one.source->pack() && one.source->pack()->id() == saved.id();
    });
    return index == none ? nullptr : packs[index].source->pack();
}

int LevelList::next_after(int index) const {
    if (index == none || entries[index].is_deleted) {
        return none;
    }
    const std::vector<int> members = listed_with(index);
    const auto next = std::next(std::ranges::find(members, index));
    return next == members.end() ? none : *next;
}

std::optional<LevelList> load_level_list(const std::filesystem::path& folder,
                                         const std::optional<std::filesystem::path>& requested,
                                         const formats::AssetDatabase& library,
                                         files::Diagnostics& diagnostics) {
    LevelList levels;
    bool is_request_broken = false;
    for (const std::filesystem::path& path : files::files_under(folder, ".json")) {
        if (formats::pack_around(path)) {
            continue;
        }
        const LevelGroup group =
            path.parent_path() == folder ? LevelGroup::classic : LevelGroup::examples;
        const int index = add_level_file(levels, path, group, library, diagnostics);
        if (index != none && path.filename() == title_scene_file) {
            levels.title_scene = index;
        }
        is_request_broken |= index == none && requested && is_same_file(path, *requested);
    }
    for (const std::filesystem::path& path : packs_in(folder)) {
        const int index = levels.add_pack(path, library);
        levels.packs[index].is_shipped = true;
    }
    if (is_request_broken ||
        (requested && !add_requested(levels, *requested, library, diagnostics))) {
        return std::nullopt;
    }
    if (levels.entries.empty()) {
        throw std::runtime_error("there are no missions in " + files::to_utf8(folder));
    }
    return levels;
}

}  // namespace nightjar::app
