#include "formats/level_format.hpp"

#include "formats/cast_format.hpp"
#include "formats/file_kind.hpp"
#include "formats/keys/level_keys.hpp"
#include "formats/story_format.hpp"
#include "formats/terrain_format.hpp"
#include "formats/thing_format.hpp"

namespace nightjar {
namespace {

void read_lamp_circuits(Value list, LevelDraft& draft) {
    std::vector<Lamp>& lamps = draft.level.terrain.lamps;
    const std::vector<Value> items = lamps.empty() ? std::vector<Value>{} : list.items();
    for (int index = 0; index < count_of(lamps); ++index) {
        lamps[index].circuit = draft.read_circuit(items[index].peek("circuit"));
    }
}

}  // namespace

Level read_level(Value root, Library library) {
    Level level;
    if (!check_kind(root, FileKind::level) || !check_format(root)) {
        return level;
    }
    const Object object = root.object(names_of(level_keys()));
    level.name = object["name"].text("Untitled");
    level.briefing = object["briefing"].text();
    level.debriefing = object["debriefing"].text();
    level.epilogue = object["epilogue"].text();
    level.par_seconds = static_cast<int>(object["par"].whole(par_range));
    level.seed = static_cast<std::uint64_t>(object["seed"].whole(seed_range));
    extend_library(library, object["brains"], object["units"]);
    level.terrain = read_terrain(object, library);

    LevelDraft draft{library, level};
    read_things(object["things"], draft);
    read_lamp_circuits(object["lamps"], draft);
    read_cast(object, draft);
    read_story(object, draft);
    level.brains = std::move(library.brains);
    level.source = {root.file(), root.source_text(), std::move(library.definitions)};
    return level;
}

std::optional<Level> load_level(const std::filesystem::path& path, const Library& library,
                                Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    const auto document = load_json(path, diagnostics);
    if (!document) {
        return std::nullopt;
    }
    Level level = read_level(Value(*document), library);
    return diagnostics.error_count() == errors_before ? std::optional(std::move(level))
                                                      : std::nullopt;
}

}  // namespace nightjar
