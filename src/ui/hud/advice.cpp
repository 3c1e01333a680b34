#include "ui/hud/advice.hpp"

#include <algorithm>

#include "sim/story/triggers.hpp"

namespace nightjar::ui {
namespace {

/// Whether a hint or a tip is for this stage of the mission.
bool is_timely(const sim::State& state, const level::Hint& hint) {
    const auto is_done = [&](int one) { return state.objectives[one] == sim::Progress::done; };
    return (hint.after == none || is_done(hint.after)) &&
           (hint.until == none || !is_done(hint.until)) &&
           (hint.until_gone.is_nothing() || !is_gone(state, hint.until_gone));
}

}  // namespace

int hint_in(const render::Scene& scene) {
    const std::vector<level::Hint>& hints = scene.mission.level.hints;
    const int who = scene.state.difficulty.hints ? scene.selected() : none;
    for (int index = count_of(hints) - 1; index >= 0 && who != none; --index) {
        const level::Hint& hint = hints[index];
        if ((hint.who == none || hint.who == who) && is_timely(scene.state, hint) &&
            contains(hint.area, scene.state.operatives[who].at)) {
            return index;
        }
    }
    return none;
}

std::vector<int> tips_near(const render::Scene& scene, Vec2 place) {
    // A tip's area is where to study a problem from, and the player may be in the thick of it.
    constexpr float farthest = 15;
    const std::vector<level::Hint>& tips = scene.mission.level.tips;
    const auto metres_to = [&](int tip) {
        const level::Shape& area = tips[tip].area;
        return contains(area, place) ? 0 : distance(place, nearest_on_outline(area, place));
    };
    std::vector<int> near;
    for (int index = count_of(tips) - 1; index >= 0; --index) {
        if ((tips[index].who == none || tips[index].who == scene.selected()) &&
            is_timely(scene.state, tips[index]) && metres_to(index) <= farthest) {
            near.push_back(index);
        }
    }
    std::ranges::stable_sort(near, {}, metres_to);
    return near;
}

}  // namespace nightjar::ui
