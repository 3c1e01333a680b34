#include "app/screens/badge_rows.hpp"

#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "sim/story/badges.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar {
namespace {

Row row_for(const Badge& badge, const Level& level) {
    switch (badge.kind) {
        case Badge::Kind::unseen:
            return {Row::Kind::item, "Unseen", "Never be spotted", "unseen"};
        case Badge::Kind::no_kills:
            return {Row::Kind::item, "No kills", "Leave everyone alive", "heart"};
        case Badge::Kind::par:
            return {Row::Kind::item, "Par time",
                    "Win within " + clock_text(level.par_seconds * ticks_per_second), "clock"};
        case Badge::Kind::objective:
            break;
    }
    const Objective& objective = level.objectives[badge.objective];
    return {Row::Kind::item, objective.badge, objective.text, "star"};
}

}  // namespace

std::vector<Row> badge_rows(const Level& level, const BestResult* best) {
    std::vector<Row> rows;
    for (const Badge& badge : badges_of(level)) {
        const bool is_held = best != nullptr && best->badges.contains(id_of(level, badge));
        Row row = row_for(badge, level);
        row.color = is_held ? palette::accent : faded(palette::quiet_text, 0.75F);
        row.label += is_held ? "  ✓" : "";
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace nightjar
