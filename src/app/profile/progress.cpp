#include "app/profile/progress.hpp"

#include <fmt/format.h>

#include "json/text.hpp"
#include "presentation/sentences.hpp"
#include "sim/story/badges.hpp"

namespace nightjar::app {

const BestResult* PlayerProgress::best_of(const std::string& key) const {
    const auto found = missions.find(key);
    return found == missions.end() ? nullptr : &found->second;
}

BestResult result_of(const level::Level& level, const sim::State& won) {
    BestResult win{won.tick, {}};
    for (const sim::Badge& badge : sim::badges_of(level)) {
        if (is_earned(badge, level, won)) {
            win.badges.insert(presentation::id_of(level, badge));
        }
    }
    return win;
}

void PlayerProgress::merge(const PlayerProgress& other) {
    for (const auto& [file, theirs] : other.missions) {
        BestResult& best = missions.try_emplace(file, theirs).first->second;
        best.ticks = std::min(best.ticks, theirs.ticks);
        best.badges.insert(theirs.badges.begin(), theirs.badges.end());
    }
}

PlayerProgress read_progress(json::Value root) {
    PlayerProgress progress;
    for (const json::Value item :
         root.object({"format", "missions"})["missions"].items("missions")) {
        const json::Object object = item.object({"file", "best_ticks", "badges"});
        const std::string file = object.required("file").text();
        const auto ticks = static_cast<int>(object.required("best_ticks").whole({0, 2e9}, none));
        if (file.empty() || ticks == none) {
            continue;
        }
        BestResult& best = progress.missions[file] = {ticks, {}};
        for (const json::Value badge : object["badges"].items("badges")) {
            best.badges.insert(badge.text());
        }
    }
    return progress;
}

std::string to_json(const PlayerProgress& progress) {
    std::string missions;
    for (const auto& [file, best] : progress.missions) {
        std::string badges;
        for (const std::string& badge : best.badges) {
            badges += (badges.empty() ? "" : ", ") + json::to_json(badge);
        }
        missions += missions.empty() ? "\n" : ",\n";
        missions += fmt::format(R"(    {{"file": {}, "best_ticks": {}, "badges": [{}]}})",
                                json::to_json(file), best.ticks, badges);
    }
    return "{\n  \"format\": 1,\n  \"missions\": [" + missions + "\n  ]\n}\n";
}

}  // namespace nightjar::app
