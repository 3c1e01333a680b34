#include "level/level.hpp"

namespace nightjar::level {

std::string id_of(const Level& level, Target target) {
    switch (target.kind) {
        case Target::Kind::enemy:
            return level.enemies[target.index].id;
        case Target::Kind::thing:
            return level.things[target.index].id;
        case Target::Kind::operative:
            return level.operatives[target.index].id;
        case Target::Kind::flock:
            return level.flocks[target.index].id;
        case Target::Kind::nothing:
            break;
    }
    return {};
}

std::string title_of(const Level& level, Target target) {
    switch (target.kind) {
        case Target::Kind::enemy:
            return "the " + level.enemies[target.index].type.title;
        case Target::Kind::thing:
            return "the " + level.things[target.index].type.title;
        case Target::Kind::operative:
            return level.operatives[target.index].type.title;
        case Target::Kind::flock:
            return "the birds";
        case Target::Kind::nothing:
            break;
    }
    return {};
}

Target target_or_flock_named(const Level& level, std::string_view id) {
    const int flock = index_of_id(level.flocks, id);
    return flock == none ? target_named(level, id) : Target::flock(flock);
}

bool can_be_tied_up(const Level& level, Target target) {
    return target.is_enemy() && !is_machine(level, target) &&
           std::ranges::any_of(level.operatives, [](const OperativeSetup& operative) {
               return operative.type.stats.knockout_time > 0;
           });
}

Target target_named(const Level& level, std::string_view id) {
    if (const int index = index_of_id(level.enemies, id); index != none) {
        return Target::enemy(index);
    }
    if (const int index = index_of_id(level.things, id); index != none) {
        return Target::thing(index);
    }
    const int index = index_of_id(level.operatives, id);
    return index == none ? Target{} : Target::operative(index);
}

bool starts_powered(const Level& level, int circuit) {
    const auto breaks_it = [circuit](const ThingSetup& thing) {
        return thing.is(ThingKind::power_source) && thing.circuit == circuit && !thing.starts_on;
    };
    return circuit == none || std::ranges::none_of(level.things, breaks_it);
}

bool starts_on(const Level& level, const ThingSetup& thing) {
    if (thing.is(ThingKind::door) && thing.circuit != none) {
        return starts_powered(level, thing.circuit) == thing.opens_when_powered;
    }
    return thing.starts_on;
}

}  // namespace nightjar::level
