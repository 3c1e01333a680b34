#include "formats/packs/pack_format.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/keys/value_formats.hpp"
#include "formats/picture_size.hpp"

namespace nightjar::formats {
namespace {

constexpr int most_levels_in_a_pack = 100;

void read_pack_name(json::Value value, std::string& name, LoadContext& /*context*/) {
    name = trimmed(value.text());
    if (value.is_text() && name.empty()) {
        value.error("a pack needs a name, for the menu and for players' progress");
    }
}

/// Gives the name as the file itself spells it, since Windows and macOS ignore letter case.
std::string level_file_named(json::Value item, const level::Pack& pack) {
    std::string name = item.text();
    name.erase(0, name.starts_with("./") ? 2 : 0);
    if (name.find_first_of("/\\") != std::string::npos) {
        item.error("a level must lie beside pack.json; give its name, with no folder");
    } else if (item.is_text() && !lower_case(name).ends_with(".json")) {
        item.expected(R"(the name of a level's file, such as "one.json")");
    } else if (same_word(name, manifest_name)) {
        item.error("pack.json is not a level; remove it from this list");
    }
    const auto file = std::ranges::find_if(
        pack.files, [&](const auto& one) { return same_word(one.first, name); });
    return pack.files.contains(name) || file == pack.files.end() ? name : file->first;
}

void read_level_files(json::Value value, level::Pack& pack, LoadContext& /*context*/) {
    if (value.is_list() && value.children(1).empty()) {
        value.error(R"(expected at least one level, as in ["one.json"])");
    }
    for (const json::Value item : value.items("levels", most_levels_in_a_pack)) {
        const std::string name = level_file_named(item, pack);
        if (item.is_text() && std::ranges::count(pack.levels, name) > 0) {
            item.error("this level is in the list twice; remove one");
        }
        pack.levels.push_back(name);
    }
}

const KeyTable<level::Pack>& pack_table() {
    static const KeyTable<level::Pack> table({
        required(format_key()),
        schema_key(),
        {"name", &level::Pack::name,
         as::text().required(R"("Night Convoy")").read_by(read_pack_name),
         "What the menu calls the pack. With the author, it is how progress and saves know it."},
        {"author", &level::Pack::author, as::text(), "Who made it."},
        {"description", &level::Pack::description, as::text(KeyKind::paragraph),
         "Shown in the menu."},
        {"levels",
         ValueFormat<level::Pack>{
             {.kind = KeyKind::words, .fewest = 1, .most = most_levels_in_a_pack}, read_level_files}
             .required(R"(["one.json"])"),
         "The level files beside this one, in the order of play."},
        {"ending", &level::Pack::ending, as::text(KeyKind::paragraph),
         "Shown after the last level is won."},
    });
    return table;
}

void report_missing_levels(json::Value list, const level::Pack& pack) {
    json::Words present;
    for (const auto& [name, bytes] : pack.files) {
        if (name != manifest_name && name.find('/') == std::string::npos) {
            present.push_back(name);
        }
    }
    const std::vector<json::Value> items = list.items();
    for (int index = 0; index < count_of(pack.levels); ++index) {
        if (!pack.files.contains(pack.levels[index])) {
            items[index].unknown("level file", present);
        }
    }
}

/// Two files that differ only in extension or letter case would have one name in a level.
void report_namesakes(const level::Pack& pack, files::Diagnostics& diagnostics) {
    std::map<std::string, std::string> paths;
    for (const auto& [path, bytes] : pack.files) {
        const auto [first, is_new] =
            paths.emplace(lower_case(path.substr(0, path.rfind('.'))), path);
        if (!is_new && path.find('/') != std::string::npos) {
            diagnostics.add({.file = files::to_utf8(pack.path / path),
                             .message = fmt::format(R"(this has the same name as "{}"; remove one)",
                                                    first->second)});
        }
    }
}

}  // namespace

const KeyRows& pack_keys() {
    return pack_table().rows();
}

std::shared_ptr<const level::Pack> load_pack(const std::filesystem::path& path,
                                             files::Diagnostics& diagnostics, ListedLevels listed) {
    const int errors_before = diagnostics.error_count();
    const auto is_sound = [&] { return diagnostics.error_count() == errors_before; };
    std::optional<files::Bundle> bundle = read_bundle(path, pack_rules(), diagnostics);
    if (!bundle) {
        return nullptr;
    }
    auto pack = std::make_shared<level::Pack>();
    pack->path = path;
    pack->files = std::move(bundle->files);
    warn_of_misplaced_files(path, bundle->left_out, diagnostics);
    const auto manifest = json::parse_json(pack->files.at(std::string(manifest_name)),
                                           files::to_utf8(path / manifest_name), diagnostics);
    if (const json::Value root = manifest ? json::Value(*manifest) : json::Value();
        root && check_format(root)) {
        LoadContext nothing;
        pack_table().read(root, *pack, nothing);
        if (listed == ListedLevels::must_exist && is_sound()) {
            report_missing_levels(root.peek("levels"), *pack);
        }
    }
    report_namesakes(*pack, diagnostics);
    for (const PackFile& picture : files_in(pack.get(), "sprites")) {
        check_picture_size(*picture.bytes, picture.path, diagnostics);
    }
    return is_sound() ? pack : nullptr;
}

}  // namespace nightjar::formats
