#include "sim/mission.hpp"

#include <algorithm>

namespace nightjar {
namespace {

constexpr std::size_t layouts_kept = 16;

Clearings starting_clearings(const Level& level) {
    Clearings clearings;
    for (int index = 0; index < count_of(level.things); ++index) {
        if (level.things[index].is(ThingKind::door) && starts_on(level, level.things[index])) {
            clearings.things.push_back(index);
        }
    }
    return clearings;
}

std::vector<int> flyers_of(const Level& level) {
    std::vector<int> flyers;
    for (int index = 0; index < count_of(level.enemies); ++index) {
        if (level.enemies[index].type.movement == Movement::fly) {
            flyers.push_back(index);
        }
    }
    return flyers;
}

std::vector<int> doors_of(const Level& level) {
    std::vector<int> doors;
    for (int index = 0; index < count_of(level.things); ++index) {
        if (level.things[index].is(ThingKind::door)) {
            doors.push_back(index);
        }
    }
    return doors;
}

}  // namespace

Mission::Mission(Level loaded)
    : level(std::move(loaded)),
      thicket_outlines(thickets_of(level.terrain)),
      thickets(level.terrain.bounds(), thicket_outlines),
      flyers(flyers_of(level)),
      doors(doors_of(level)),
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
