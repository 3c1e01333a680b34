#include "sim/senses/perception.hpp"

#include <algorithm>
#include <utility>

#include "core/ticks.hpp"
#include "sim/abilities/chat.hpp"
#include "sim/birds/influence.hpp"
#include "sim/senses/clues.hpp"
#include "sim/senses/comrades.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/senses/hearing.hpp"
#include "sim/senses/sabotage.hpp"
#include "sim/senses/scent.hpp"
#include "sim/senses/threats.hpp"

namespace nightjar::sim {
namespace {

/// Noticing someone takes this many times as long at the far end of a cone.
constexpr float slowest_notice = 2.5F;
constexpr float seconds_to_drain = 2;

void fill_awareness(const World& world, int index, bool is_locked_on) {
    Enemy& enemy = world.state.enemies[index];
    const level::EnemyStats& stats = world.mission.stats_of(index);
    float change = is_locked_on ? 0 : -seconds_per_tick / seconds_to_drain;
    if (stats.notice_time == 0) {
        change = enemy.senses.glimpsed == none ? -1 : 1;
    } else if (enemy.senses.glimpsed != none) {
        enemy.knowledge.clue = world.state.operatives[enemy.senses.glimpsed].at;
        const float farness =
            std::min(distance(enemy.at, enemy.knowledge.clue) / (stats.range + 0.01F), 1.0F);
        change = seconds_per_tick * from_percent(world.state.difficulty.detection_speed) /
                 (stats.notice_time * std::lerp(1.0F, slowest_notice, farness * farness));
    }
    enemy.knowledge.awareness = std::clamp(enemy.knowledge.awareness + change, 0.0F, 1.0F);
}

void notice(const World& world, int index, int operative) {
    world.report(OperativeSeen{level::Target::enemy(index), level::Target::operative(operative),
                               how_noticed(world.mission, world.state, index, operative)});
    // An enemy that is already alerted adds nothing to the count, unless a shot or a siren roused
    // it before anyone had been seen at all.
    if (!is_alerted(world.mission, world.state, index) || world.state.times_spotted == 0) {
        ++world.state.times_spotted;
        note(world.state.record, {Incident::Kind::spotted, world.state.operatives[operative].at});
    }
    if (std::exchange(world.state.operatives[operative].disguised, false)) {
        world.report(Unmasked{level::Target::operative(operative), level::Target::enemy(index)});
    }
}

void look(const World& world, int index, std::span<const Segment> cover, const Senses& before) {
    Enemy& enemy = world.state.enemies[index];
    std::vector<int> in_cone;
    for (int operative = 0; operative < count_of(world.state.operatives); ++operative) {
        if (has_in_sight(world.mission, world.state, cover, index, operative, Look::in_cone)) {
            in_cone.push_back(operative);
        }
    }
    if (!in_cone.empty()) {
        enemy.senses.glimpsed = std::ranges::min(in_cone, {}, [&](int operative) {
            return distance(enemy.at, world.state.operatives[operative].at);
        });
    }
    fill_awareness(world, index, enemy.intent.lock && before.target_in_reach);
    const auto is_plain_at_once = [&](int operative) {
        return how_noticed(world.mission, world.state, index, operative) !=
               OperativeSeen::How::cone;
    };
    if (enemy.senses.threatened || std::ranges::any_of(in_cone, is_plain_at_once)) {
        enemy.knowledge.awareness = 1;
    }
    if (enemy.knowledge.awareness < 1) {
        return;
    }
    for (const int operative : in_cone) {
        if (!std::ranges::binary_search(before.seen, operative)) {
            notice(world, index, operative);
        }
    }
    enemy.senses.seen = std::move(in_cone);
}

void notice_blindness(const World& world, int index, const Senses& before) {
    const int flock = flock_blinding(world.mission, world.state, index);
    world.state.enemies[index].senses.blinded = flock != none;
    if (flock != none && !before.blinded) {
        world.report(Blinded{level::Target::enemy(index), level::Target::flock(flock),
                             world.state.enemies[index].at});
    }
}

/// An enemy keeps a target that it sees or has locked on to, or else takes the nearest it sees.
void choose_target(const World& world, int index, std::span<const Segment> cover) {
    Enemy& enemy = world.state.enemies[index];
    Senses& senses = enemy.senses;
    Knowledge& knowledge = enemy.knowledge;
    senses.target_in_reach =
        knowledge.target != none &&
        has_in_sight(world.mission, world.state, cover, index, knowledge.target, Look::all_round);
    const bool holds_target = std::ranges::binary_search(senses.seen, knowledge.target) ||
                              ((enemy.intent.lock || senses.threatened) && senses.target_in_reach);
    senses.holds_target = holds_target || !senses.seen.empty();
    // A lock on someone that the enemy has only been told of does not count.
    const bool has_seen = knowledge.ticks_held > 0 || !senses.seen.empty();
    knowledge.ticks_held = senses.holds_target && has_seen ? knowledge.ticks_held + 1 : 0;
    if (!senses.holds_target) {
        ++knowledge.ticks_unseen;
        return;
    }
    if (!holds_target) {
        knowledge.target = senses.glimpsed;
        senses.target_in_reach = true;
    }
    const Operative& target = world.state.operatives[knowledge.target];
    knowledge.learn_of(knowledge.target, target.at, target.velocity);
}

/// What was done to the enemy since it last perceived, and who is talking to it.
void feel(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    const Jolts jolts = std::exchange(enemy.knowledge.jolts, {});
    const bool has_bled = enemy.health < std::exchange(enemy.knowledge.health, enemy.health);
    enemy.senses.hurt = has_bled || jolts.struck;
    enemy.senses.threatened = jolts.threatened && enemy.knowledge.target != none;
    enemy.senses.woke = jolts.woke;
    enemy.senses.speaker = speaker_to(world.state, index);
}

/// What an enemy has on its mind when it neither sees nor hears anything.
Stimulus quiet_stimulus(const Enemy& enemy) {
    using Kind = Stimulus::Kind;
    if (enemy.senses.speaker != none) {
        return {Kind::chat};
    }
    if (enemy.senses.finds_trail) {
        return {Kind::trail};
    }
    if (enemy.knowledge.sought != none) {
        return {Kind::missing_comrade, level::Target::enemy(enemy.knowledge.sought)};
    }
    if (const int job = enemy.knowledge.unchecked_sabotage(); job != none) {
        return {Kind::sabotage, enemy.knowledge.sabotage[job].target()};
    }
    return {};
}

/// Of all that an enemy has just sensed, what matters most.
Stimulus strongest_stimulus(const Enemy& enemy, const Stimulus& heard) {
    using Kind = Stimulus::Kind;
    const Senses& senses = enemy.senses;
    if (senses.woke) {
        return {Kind::waking};
    }
    if (senses.glimpsed != none) {
        return {senses.seen.empty() ? Kind::glimpse : Kind::sighting,
                level::Target::operative(senses.glimpsed)};
    }
    if (senses.hurt) {
        return {Kind::wound};
    }
    if (senses.threatened) {
        return {Kind::threat, level::Target::operative(enemy.knowledge.target)};
    }
    if (senses.sees_body || senses.finds_accident) {
        return {senses.sees_takedown ? Kind::takedown : Kind::body,
                level::Target::enemy(enemy.knowledge.bodies.back())};
    }
    if (senses.sees_footprints) {
        return {Kind::footprints};
    }
    if (senses.sees_birds_rise && !senses.called) {
        return {Kind::birds_rising, level::Target::flock(enemy.knowledge.flock)};
    }
    return heard.kind == Kind::nothing ? quiet_stimulus(enemy) : heard;
}

}  // namespace

std::vector<Stimulus> perceive(const World& world) {
    std::vector<Stimulus> stimuli(world.state.enemies.size());
    const std::vector<Segment> cover = moving_cover(world.mission, world.state);
    const std::vector<int> bodies = bodies_to_find(world.mission, world.state);
    const std::vector<Sabotage> sabotage = sabotage_on_site(world.mission, world.state);
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        Enemy& enemy = world.state.enemies[index];
        if (!enemy.is_active()) {
            continue;
        }
        const Senses before = std::exchange(enemy.senses, {});
        // Each sense may replace the clue, so those that matter most come last.
        feel(world, index);
        look_out_for_comrades(world, index);
        const Stimulus heard = listen(world, index);
        sniff(world, index);
        notice_blindness(world, index, before);
        look_for_sabotage(world, index, cover, sabotage);
        look_for_clues(world, index, cover, bodies);
        look(world, index, cover, before);
        choose_target(world, index, cover);
        stimuli[index] = strongest_stimulus(enemy, heard);
    }
    world.state.noises.clear();
    world.state.takedowns.clear();
    return stimuli;
}

}  // namespace nightjar::sim
