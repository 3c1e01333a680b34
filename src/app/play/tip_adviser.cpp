#include "app/play/tip_adviser.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "ui/hud/advice.hpp"

namespace nightjar::app {
namespace {

constexpr int failures_before_an_offer = 3;
/// Failures within this many metres of each other are in one place.
constexpr float one_place = 12;

}  // namespace

void TipAdviser::note_failure(Vec2 place) {
    if (!std::exchange(has_failed_this_try_, true)) {
        failures_.push_back(place);
    }
}

bool TipAdviser::has_an_offer(const render::Scene& scene) const {
    const auto is_by_the_last = [this](Vec2 place) {
        return distance(place, failures_.back()) < one_place;
    };
    return std::ranges::count_if(failures_, is_by_the_last) >= failures_before_an_offer &&
           scene.state.difficulty.hints && !ui::tips_near(scene, failures_.back()).empty();
}

std::optional<std::string> TipAdviser::next_tip(const render::Scene& scene) {
    if (scene.selected() == none) {
        return std::nullopt;
    }
    Vec2 place = scene.state.operatives[scene.selected()].at;
    if (has_an_offer(scene)) {
        place = failures_.back();
        failures_.clear();
        last_tip_ = none;
    }
    const std::vector<int> tips = ui::tips_near(scene, place);
    if (tips.empty()) {
        return std::nullopt;
    }
    const int turn =
        (1 + find_index(tips, [this](int one) { return one == last_tip_; })) % count_of(tips);
    last_tip_ = tips[turn];
    const std::string& text = scene.mission.level.tips[last_tip_].text;
    return tips.size() == 1 ? text : fmt::format("{} ({} of {})", text, turn + 1, tips.size());
}

}  // namespace nightjar::app
