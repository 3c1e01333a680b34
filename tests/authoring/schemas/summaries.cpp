#include "authoring/schemas/summaries.hpp"

#include <sstream>

#include "json/text.hpp"

namespace nightjar::test {
namespace {

class Summary {
public:
    template <class... Parts>
    void add(const Parts&... parts) {
        ((text_ << parts << ' '), ...);
    }

    void add_shape(const Shape& shape) { add(to_json(shape.points), shape.width); }

    template <class Stats>
    void add_stats(std::span<const StatRow<Stats>> table, const Stats& stats) {
        for (const StatRow<Stats>& row : table) {
            add(stats.*row.member);
        }
    }

    void add_call(const Call& call) {
        for (const Argument& argument : call.arguments) {
            add(argument.number, argument.stat, argument.word);
        }
    }

    [[nodiscard]] std::string text() const { return text_.str(); }

private:
    std::ostringstream text_;
};

void add_terrain(Summary& summary, const Terrain& terrain) {
    summary.add(static_cast<int>(terrain.setting), static_cast<int>(terrain.weather));
    for (const Wall& wall : terrain.walls) {
        summary.add_shape(wall.shape);
        summary.add(static_cast<int>(wall.type));
    }
    for (const Patch& patch : terrain.patches) {
        summary.add_shape(patch.shape);
    }
    for (const Shape& bush : terrain.bushes) {
        summary.add_shape(bush);
    }
    for (const Prop& prop : terrain.props) {
        summary.add(prop.angle, prop.scale);
    }
    for (const Lamp& lamp : terrain.lamps) {
        summary.add(lamp.radius, lamp.color.red, lamp.color.green, lamp.color.blue);
    }
}

void add_cast(Summary& summary, const Level& level) {
    for (const OperativeSetup& operative : level.operatives) {
        summary.add(operative.type.sprite, operative.facing, operative.captive);
        summary.add_stats(operative_stat_table(), operative.type.stats);
    }
    for (const EnemySetup& enemy : level.enemies) {
        summary.add(enemy.facing, enemy.radius);
        summary.add_stats(enemy_stat_table(), enemy.type.stats);
    }
    for (const FlockSetup& flock : level.flocks) {
        summary.add(flock.species.sprite, flock.roost, flock.follows_clicks);
        summary.add_stats(bird_stat_table(), flock.species.stats);
    }
    for (const ThingSetup& thing : level.things) {
        summary.add(thing.facing, thing.starts_on, thing.opens_when_powered);
        summary.add_shape(thing.body);
        summary.add_stats(thing_stat_table(), thing.type.stats);
    }
}

}  // namespace

std::string summary_of(const Level& level) {
    Summary summary;
    summary.add(level.name, level.seed);
    add_terrain(summary, level.terrain);
    add_cast(summary, level);
    for (const Objective& objective : level.objectives) {
        summary.add(objective.is_optional);
    }
    for (const Hint& hint : level.hints) {
        summary.add_shape(hint.area);
    }
    for (const Trigger& trigger : level.triggers) {
        summary.add(trigger.seconds, trigger.is_checkpoint);
    }
    return summary.text();
}

std::string summary_of(const Brain& brain) {
    Summary summary;
    for (const BrainState& state : brain.states) {
        summary.add(state.alerted);
        for (const Call& action : state.on_tick) {
            summary.add_call(action);
        }
        for (const Transition& transition : state.transitions) {
            summary.add_call(transition.condition.decision);
        }
    }
    return summary.text();
}

std::string summary_of(const Scenario& scenario) {
    Summary summary;
    summary.add(members_text(scenario, scenario.level));
    for (const Expectation& expectation : scenario.expectations) {
        summary.add(expectation.within);
    }
    return summary.text();
}

}  // namespace nightjar::test
