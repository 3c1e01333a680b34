#include "authoring/check.hpp"

#include "authoring/lint/lint.hpp"
#include "formats/level_format.hpp"
#include "formats/scenarios/scenario.hpp"

namespace nightjar {
namespace {

void lint_level(Value root, const Mission& mission) {
    lint_items(root, mission);
    lint_objectives(root, mission);
    lint_gaps(root, mission);
    lint_exposed_starts(root, mission);
}

}  // namespace

void check_document(const JsonDocument& document, const AssetDatabase& library) {
    const Value root(document);
    switch (kind_of(root)) {
        case FileKind::scenario:
            (void)read_scenario(document, library);
            break;
        case FileKind::brain:
            check_definition(library, "brains", document);
            break;
        case FileKind::unit:
            check_definition(library, "units", document);
            break;
        case FileKind::operative:
            check_definition(library, "operatives", document);
            break;
        case FileKind::species:
            check_definition(library, "species", document);
            break;
        case FileKind::thing:
            check_definition(library, "things", document);
            break;
        default:
            if (Level level = read_level(root, library); document.diagnostics->error_count() == 0) {
                lint_level(root, Mission(std::move(level)));
            }
            break;
    }
}

}  // namespace nightjar
