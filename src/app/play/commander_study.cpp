// The commander's choices that give no order: whom and what the player is studying.

#include <algorithm>

#include "app/play/commander.hpp"
#include "app/play/picking.hpp"

namespace nightjar::app {

void Commander::inspect(Vec2 place) {
    constexpr float marker_radius = 0.8F;
    if (disarm()) {
        return;
    }
    std::optional<Vec2>& marker = selection_.marker;
    if (const int enemy = enemy_at(session_.mission(), session_.state(), place); enemy != none) {
        selection_.focus = selection_.focus == enemy ? none : enemy;
    } else {
        selection_.focus = none;
        const bool is_on_marker = marker && distance(*marker, place) < marker_radius;
        marker = is_on_marker ? std::nullopt : std::optional(place);
    }
}

void Commander::inspect_next_enemy(Rect area) {
    const std::vector<sim::Enemy>& enemies = session_.state().enemies;
    std::vector<int> in_view;
    for (int index = 0; index < count_of(enemies); ++index) {
        if (enemies[index].is_present() && contains(area, enemies[index].at)) {
            in_view.push_back(index);
        }
    }
    std::ranges::stable_sort(in_view, {},
                             [&](int one) { return distance(enemies[one].at, area.centre()); });
    const int next = find_index(in_view, [this](int one) { return one == selection_.focus; }) + 1;
    selection_.focus = next < count_of(in_view) ? in_view[next] : none;
    selection_.marker.reset();
}

void Commander::pin_view(std::optional<Vec2> place) {
    const sim::State& state = session_.state();
    const int pointed = place ? enemy_at(session_.mission(), state, *place) : none;
    const int enemy = pointed == none ? selection_.focus : pointed;
    const int operative = place && pointed == none ? operative_at(state, *place) : none;
    level::Target wanted;
    if (operative != none) {
        wanted = level::Target::operative(operative);
    } else if (enemy != none) {
        wanted = level::Target::enemy(enemy);
    } else if (selection_.pinned.is_nothing() && selection_.leader() != none) {
        wanted = level::Target::operative(selection_.leader());
    }
    selection_.pinned = wanted == selection_.pinned ? level::Target{} : wanted;
}

}  // namespace nightjar::app
