#include "editor/prefabs/prefab_files.hpp"

#include "core/text.hpp"
#include "editor/prefabs/prefab.hpp"
#include "editor/preview/preview.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"

namespace nightjar::editor {
namespace {

PrefabFile load_prefab(const std::filesystem::path& path, bool is_own,
                       const formats::AssetDatabase& library) {
    PrefabFile prefab{path, files::to_utf8(path.stem()), is_own};
    files::Diagnostics diagnostics;
    if (const auto document = json::load_json(path, diagnostics)) {
        const json::EditableJson text(document->source);
        prefab.name = text.at({"name"}).text(prefab.name);
        read_level(json::Value(*document), library);
        if (diagnostics.error_count() == 0 && LevelSnapshot(text, library).everything().empty()) {
            json::Value(*document).error("this prefab has no pieces; add some, or delete it");
        }
        prefab.json = text;
    }
    if (diagnostics.error_count() > 0) {
        const files::Diagnostic error = first_error_in(diagnostics);
        const std::string note = prefab.json ? prefab.json->at({"note"}).text() : "";
        // One that names a pack's own type is not broken, but only out of place here.
        prefab.problem =
            !note.empty() && error.message.starts_with("unknown ")
                ? as_sentence(error.message.substr(0, error.message.find(';'))) + ". " + note
                : to_text(error);
        prefab.json.reset();
    }
    return prefab;
}

}  // namespace

std::vector<PrefabFile> load_prefabs(const EditorFolders& folders,
                                     const formats::AssetDatabase& library) {
    std::vector<PrefabFile> prefabs;
    for (const bool is_own : {true, false}) {
        const std::filesystem::path folder =
            is_own ? folders.own_prefabs() : folders.assets / "prefabs";
        for (const std::filesystem::path& path : files::files_under(folder, ".json")) {
            prefabs.push_back(load_prefab(path, is_own, library));
        }
    }
    std::ranges::stable_sort(prefabs, {}, [](const PrefabFile& prefab) {
        return std::pair(!prefab.is_own, lower_case(prefab.name));
    });
    return prefabs;
}

const PrefabFile* own_prefab_named(std::span<const PrefabFile> prefabs, std::string_view name) {
    const auto found = std::ranges::find_if(prefabs, [&](const PrefabFile& prefab) {
        return prefab.is_own && same_word(prefab.name, name);
    });
    return found == prefabs.end() ? nullptr : &*found;
}

void save_prefab(const EditorFolders& folders, const LevelSnapshot& level, const Selection& pieces,
                 const std::string& name) {
    const json::EditableJson text(prefab_text(level, pieces, name));
    if (LevelSnapshot(text, level.library()).everything().empty()) {
        throw std::runtime_error(
            "An objective or a trigger needs the pieces that it is about. Select those too.");
    }
    if (const std::string fault = why_prefab_misfits(text, level); !fault.empty()) {
        throw std::runtime_error(
            level_from(level.json().text(), "", level.library())
                ? "An enemy's brain names an objective, a place or another piece. Select those too."
                : "Mend this error first. " + fault);
    }
    const std::vector<PrefabFile> prefabs = load_prefabs(folders, level.library());
    const PrefabFile* old = own_prefab_named(prefabs, name);
    files::make_private_folder(folders.own_prefabs());
    write_file(old != nullptr ? old->path : unused_file_for(name, folders.own_prefabs()),
               text.text(), files::Inputs::replace);
}

}  // namespace nightjar::editor
