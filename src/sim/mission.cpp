#include "sim/mission.hpp"

#include <algorithm>

namespace nightjar {
namespace {

constexpr std::size_t layouts_kept = 16;

bool is_flyer(const EnemySetup& enemy) {
    return enemy.type.movement == Movement::fly;
}

bool is_door(const ThingSetup& thing) {
    return thing.is(ThingKind::door);
}

Clearings starting_clearings(const Level& level) {
    const auto is_open_door = [&](const ThingSetup& thing) {
        return is_door(thing) && starts_on(level, thing);
    };
    return {.things = indices_where(level.things, is_open_door), .turrets = {}, .cuts = {}};
}

}  // namespace

Mission::Mission(Level loaded)
    : level(std::move(loaded)),
      thicket_outlines(thickets_of(level.terrain)),
      thickets(level.terrain.bounds(), thicket_outlines),
      flyers(indices_where(level.enemies, is_flyer)),
      doors(indices_where(level.things, is_door)),
      starting_layout_(level, starting_clearings(level)) {}

Layout Mission::layout(const Clearings& clearings) const {
    if (clearings == starting_layout_.clearings()) {
        return starting_layout_;
    }
    const auto found = std::ranges::find(layouts_, clearings, &Layout::clearings);
    if (found != layouts_.end()) {
        layouts_.splice(layouts_.begin(), layouts_, found);
    } else {
        layouts_.emplace_front(level, clearings);
    }
    if (layouts_.size() > layouts_kept) {
        layouts_.pop_back();
    }
    return layouts_.front();
}

Layout Mission::layout_for(int enemy, const Clearings& clearings) const {
    const bool opens_doors = type_of(enemy).movement == Movement::walk;
    return layout(opens_doors ? with_plain_doors_open(level, clearings) : clearings);
}

Clearings with_plain_doors_open(const Level& level, Clearings clearings) {
    std::vector<int> things;
    for (int index = 0; index < count_of(level.things); ++index) {
        if (level.things[index].is_plain_door() ||
            std::ranges::binary_search(clearings.things, index)) {
            things.push_back(index);
        }
    }
    clearings.things = std::move(things);
    return clearings;
}

}  // namespace nightjar
