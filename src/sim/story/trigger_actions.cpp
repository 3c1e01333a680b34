// What triggers can do. `sim/ai/action_table.cpp` has the row and parameters of each action.

#include "sim/ai/catalogue.hpp"
#include "sim/routes.hpp"
#include "sim/senses/noise.hpp"
#include "sim/site/arrivals.hpp"
#include "sim/site/things.hpp"
#include "sim/things/alarm.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim::trigger_actions {
namespace {

void end_mission(const World& world, Outcome outcome, const auto& event) {
    if (world.state.outcome == Outcome::playing) {
        world.state.outcome = outcome;
        world.report(event);
    }
}

/// Returns where an alarm has called enemies to, if any rang.
std::optional<Vec2> ring_chosen_alarms(const World& world, level::Target chosen,
                                       std::optional<Vec2> clue) {
    std::optional<Vec2> called_to;
    for (int index = 0; index < count_of(world.state.things); ++index) {
        const level::ThingSetup& setup = world.mission.level.things[index];
        const bool is_chosen =
            chosen.is_thing() ? chosen.index == index : setup.covers(clue.value_or(setup.at));
        if (is_chosen && ring_alarm(world, index, {}, clue.value_or(setup.at))) {
            called_to = clue.value_or(setup.at);
        }
    }
    return called_to;
}

}  // namespace

void say(const TriggerContext& trigger) {
    const level::Target speaker = trigger.argument(1).target();
    const Enemy* enemy = speaker.is_enemy() ? &trigger.world.state.enemies[speaker.index] : nullptr;
    if (enemy == nullptr || (enemy->alive() && !enemy->is_down())) {
        trigger.world.report(MessageShown{speaker, trigger.argument(0).word});
    }
}

void spawn(const TriggerContext& trigger) {
    for (const level::Target enemy : trigger.argument(0).targets) {
        summon(trigger.world, enemy.index);
    }
    bring_in_summoned(trigger.world);
}

void set_route(const TriggerContext& trigger) {
    for (const level::Target enemy : trigger.argument(0).targets) {
        give_route(trigger.world, enemy.index, trigger.argument(1).indices.front());
    }
}

void set(const TriggerContext& trigger) {
    const World& world = trigger.world;
    const bool on = trigger.argument(1).flag;
    for (const level::Target thing : trigger.argument(0).targets) {
        if (on && world.mission.level.things[thing.index].is(level::ThingKind::alarm)) {
            ring_chosen_alarms(world, thing, std::nullopt);
        } else {
            force_thing(world, thing.index, on);
        }
    }
    for (const int circuit : trigger.argument(0).indices) {
        force_circuit(world, circuit, on);
    }
}

void unlock(const TriggerContext& trigger) {
    for (const level::Target door : trigger.argument(0).targets) {
        Thing& thing = trigger.world.state.things[door.index];
        if (!thing.gone && !thing.is_unlocked) {
            thing.is_unlocked = true;
            trigger.world.report(ThingChanged{door, ThingChange::unlocked, {}});
        }
    }
}

void raise_alarm(const TriggerContext& trigger) {
    const World& world = trigger.world;
    std::optional<Vec2> clue = trigger.spot(2);
    if (has_alarms(world.mission.level)) {
        clue = ring_chosen_alarms(world, trigger.argument(1).target(), clue);
    } else {
        const std::vector<Operative>& squad = world.state.operatives;
        clue = clue.value_or(squad.empty() ? world.mission.level.terrain.bounds().centre()
                                           : squad.front().at);
        call_everyone_to(world, *clue);
    }
    if (clue) {
        world.report(SoundPlayed{{}, trigger.argument(0).word, std::nullopt});
        world.report(AlarmRaised{{}, *clue});
    }
}

void play_sound(const TriggerContext& trigger) {
    trigger.world.report(SoundPlayed{{}, trigger.argument(0).word, trigger.spot(1)});
}

void look_at(const TriggerContext& trigger) {
    const std::optional<Vec2> at = trigger.spot(0);
    trigger.world.report(LookRequested{at ? *at : *trigger.spot(1), trigger.argument(2).number});
}

void checkpoint(const TriggerContext& trigger) {
    trigger.world.report(CheckpointRequested{});
}

void win(const TriggerContext& trigger) {
    end_mission(trigger.world, Outcome::won, MissionWon{});
}

void lose(const TriggerContext& trigger) {
    const Failure why{
        .kind = Failure::Kind::scripted, .subject = {}, .text = trigger.argument(0).word};
    end_mission(trigger.world, Outcome::lost, MissionLost{why});
}

}  // namespace nightjar::sim::trigger_actions
