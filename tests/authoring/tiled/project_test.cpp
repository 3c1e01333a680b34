// Keeps the custom types in the Tiled project in step with the game's classes and keys.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/tiled/field_writer.hpp"
#include "authoring/tiled/map_fixture.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "json/text.hpp"

namespace nightjar::test {
namespace {

/// Tiled shows a member's default but does not save it, so it has to be the game's own, or blank.
/// Empty for a key that has no such default.
std::string member_for(const KeyRow& row) {
    const auto member = [&](std::string_view type, std::string_view blank) {
        const std::string_view value = row.fallback.empty() ? blank : row.fallback;
        return value.empty() ? ""
                             : fmt::format(R"({{"name": "{}", "type": "{}", "value": {}}})",
                                           row.name, type, value);
    };
    switch (row.kind) {
        case KeyKind::number:
            return member("float", "");
        case KeyKind::whole:
            return member("int", row.is_required ? "0" : "");
        case KeyKind::flag:
            return member("bool", "");
        case KeyKind::color:
            return member("color", R"("")");
        case KeyKind::id:
        case KeyKind::ids:
        case KeyKind::points:
        case KeyKind::object:
            return row.name == "stats" ? "" : member("object", "0");
        default:
            return member("string", R"("")");
    }
}

std::string project_text() {
    const tiled::Classes classes(library(), newest_level_format);
    std::vector<std::string> types;
    for (const tiled::LevelClass& kind : classes.all()) {
        std::vector<std::string> members;
        for (const KeyRow* row : classes.rows_for(kind, kind.implied)) {
            const bool is_implied = tiled::find_property(kind.implied, row->name) != nullptr;
            if (!is_implied && !tiled::is_drawn(*row) && !member_for(*row).empty()) {
                members.push_back(member_for(*row));
            }
        }
        types.push_back(fmt::format(R"(    {{"id": {}, "name": {}, "type": "class", )"
                                    R"("useAs": ["layer", "object", "tile"], "members": [{}]}})",
                                    types.size() + 1, to_json(kind.name),
                                    fmt::join(members, ", ")));
    }
    return fmt::format("{{\n  \"folders\": [\".\"],\n  \"propertyTypes\": [\n{}\n  ]\n}}\n",
                       fmt::join(types, ",\n"));
}

TEST(TiledProject, ItHasEveryClass) {
    const std::filesystem::path shipped = source_path("assets/tiled/nightjar.tiled-project");
    const std::string current = project_text();
    if (contents_of(shipped) != current) {
        const auto fresh =
            std::filesystem::path(NIGHTJAR_PROGRAM).parent_path() / shipped.filename();
        write_file(fresh, current, Inputs::replace);
        FAIL() << "copy " << fresh << " to " << shipped;
    }
}

}  // namespace
}  // namespace nightjar::test
