#include "support/saves.hpp"

namespace nightjar::test {

std::string skirmish_json() {
    return level_json(R"("name": "Skirmish", "walls": [{"rect": [10, 0, 1, 20]}],
        "operatives": [{"id": "heron", "at": [25, 15]}],
        "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], "facing": 90}],
        "flocks": [{"id": "gulls", "count": 3, "at": [5, 5]}])");
}

SavedGame played_for(int ticks, const std::string& level) {
    const Mission mission(parse_level(level));
    State state = starting_state(mission);
    Events events;
    while (state.tick < ticks) {
        tick(mission, state, {}, events);
    }
    return {{state}, mission.level};
}

std::string text_of(const SavedGame& game) {
    return save_text({.level_name = game.level.name}, game.level, game);
}

SavedGame parse_save(const std::string& text, const AssetDatabase& assets) {
    Diagnostics diagnostics;
    std::optional<SavedGame> game = read_save(text, "test.json", assets, diagnostics);
    if (!game) {
        throw std::runtime_error(diagnostics.lines().at(0));
    }
    return std::move(*game);
}

std::string fault_in_save(const std::string& text) {
    Diagnostics diagnostics;
    return read_save(text, "test.json", library(), diagnostics) ? "" : diagnostics.lines().at(0);
}

std::string replaced(std::string text, const std::string& before, const std::string& after) {
    return text.replace(text.find(before), before.size(), after);
}

std::string resealed(const std::string& text) {
    std::string result = text.substr(0, text.rfind("\"checksum\""));
    seal_save(result);
    return result;
}

}  // namespace nightjar::test
