#include "app/screens/badge_rows.hpp"

#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "sim/story/badges.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

ui::Row row_for(const sim::Badge& badge, const level::Level& level) {
    switch (badge.kind) {
        case sim::Badge::Kind::unseen:
            return {ui::Row::Kind::item, "Unseen", "Never be spotted", "unseen"};
        case sim::Badge::Kind::no_kills:
            return {ui::Row::Kind::item, "No kills", "Leave everyone alive", "heart"};
        case sim::Badge::Kind::par:
            return {ui::Row::Kind::item, "Par time",
                    "Win within " + ui::clock_text(level.par_seconds * ticks_per_second), "clock"};
        case sim::Badge::Kind::objective:
            break;
    }
    const level::Objective& objective = level.objectives[badge.objective];
    return {ui::Row::Kind::item, objective.badge, objective.text, "star"};
}

}  // namespace

std::vector<ui::Row> badge_rows(const level::Level& level, const BestResult* best) {
    std::vector<ui::Row> rows;
    for (const sim::Badge& badge : sim::badges_of(level)) {
        const bool is_held =
            best != nullptr && best->badges.contains(presentation::id_of(level, badge));
        ui::Row row = row_for(badge, level);
        row.color = is_held ? render::palette::accent : faded(render::palette::quiet_text, 0.75F);
        row.label += is_held ? "  ✓" : "";
        rows.push_back(std::move(row));
    }
    return rows;
}

}  // namespace nightjar::app
