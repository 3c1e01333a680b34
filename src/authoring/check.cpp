#include "authoring/check.hpp"

#include "authoring/lint/lint.hpp"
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

void check_document(const json::JsonDocument& document, const formats::AssetDatabase& library) {
    const json::Value root(document);
    switch (formats::kind_of(root)) {
        case formats::FileKind::scenario:
            (void)read_scenario(document, library);
            break;
        case formats::FileKind::brain:
            check_definition(library, "brains", document);
            break;
        case formats::FileKind::unit:
            check_definition(library, "units", document);
            break;
        case formats::FileKind::operative:
            check_definition(library, "operatives", document);
            break;
        case formats::FileKind::species:
            check_definition(library, "species", document);
            break;
        case formats::FileKind::thing:
            check_definition(library, "things", document);
            break;
        default:
            if (level::Level level = read_level(root, library);
                document.diagnostics->error_count() == 0) {
                lint_level(root, sim::Mission(std::move(level)));
            }
            break;
    }
}

}  // namespace nightjar::authoring
