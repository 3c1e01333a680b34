#include "app/profile/career.hpp"

#include <fmt/core.h>

#include "formats/json_text.hpp"
#include "formats/save_format.hpp"
#include "sim/story/badges.hpp"

namespace nightjar {

const Best* Career::best_of(const Level& level) const {
    const auto found = missions.find(file_name_of(level.source));
    return found == missions.end() ? nullptr : &found->second;
}

void Career::add_win(const Level& level, const State& state) {
    Best win{state.tick, {}};
    for (const Badge& badge : badges_of(level)) {
        if (is_earned(badge, level, state)) {
            win.badges.insert(badge.id);
        }
    }
    merge({{{file_name_of(level.source), win}}});
}

void Career::merge(const Career& other) {
    for (const auto& [file, theirs] : other.missions) {
        Best& best = missions.try_emplace(file, theirs).first->second;
        best.ticks = std::min(best.ticks, theirs.ticks);
        best.badges.insert(theirs.badges.begin(), theirs.badges.end());
    }
}

Career read_career(Value root) {
    Career career;
    for (const Value item : root.object({"format", "missions"})["missions"].items("missions")) {
        const Object object = item.object({"file", "best_ticks", "badges"});
        Best& best = career.missions[object.required("file").text()];
        best.ticks = static_cast<int>(object.required("best_ticks").whole({0, 2e9}));
        for (const Value badge : object["badges"].items("badges")) {
            best.badges.insert(badge.text());
        }
    }
    return career;
}

std::string to_json(const Career& career) {
    std::string missions;
    for (const auto& [file, best] : career.missions) {
        std::string badges;
        for (const std::string& badge : best.badges) {
            badges += (badges.empty() ? "" : ", ") + to_json(badge);
        }
        missions += missions.empty() ? "\n" : ",\n";
        missions += fmt::format(R"(    {{"file": {}, "best_ticks": {}, "badges": [{}]}})",
                                to_json(file), best.ticks, badges);
    }
    return "{\n  \"format\": 1,\n  \"missions\": [" + missions + "\n  ]\n}\n";
}

}  // namespace nightjar
