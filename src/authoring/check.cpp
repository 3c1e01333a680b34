#include "authoring/check.hpp"

#include "authoring/lint/lint.hpp"
#include "formats/definitions.hpp"
#include "formats/file_kind.hpp"
#include "formats/level_format.hpp"
#include "formats/scenarios/scenario.hpp"

namespace nightjar::authoring {
namespace {

void lint_level(json::Value root, const sim::Mission& mission) {
    lint_items(root, mission);
    lint_floors(root, mission);
    lint_objectives(root, mission);
    lint_gaps(root, mission);
    lint_exposed_starts(root, mission);
}

}  // namespace

level::Level check_level(const json::JsonDocument& document,
                         const formats::AssetDatabase& library) {
    const int errors_before = document.diagnostics->error_count();
    const json::Value root(document);
    level::Level level = read_level(root, library);
    if (document.diagnostics->error_count() == errors_before) {
        lint_level(root, sim::Mission(level));
    }
    return level;
}

void check_document(const json::JsonDocument& document, const formats::AssetDatabase& library) {
    const json::Value root(document);
    const formats::FileKind kind = formats::kind_of(root);
    if (kind == formats::FileKind::scenario) {
        (void)read_scenario(document, library);
    } else if (const std::string_view folder = folder_of(kind); !folder.empty()) {
        formats::AssetDatabase with_it = library;
        add_definition(with_it, folder, document);
    } else {
        check_level(document, library);
    }
}

}  // namespace nightjar::authoring
