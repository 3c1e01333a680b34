#include "formats/scenarios/event_record.hpp"

#include "presentation/orders.hpp"
#include "presentation/sentences.hpp"
#include "sim/squad/operatives.hpp"

namespace nightjar::formats {
namespace {

struct RecordMaker {
    using enum EventKind;

    const level::Level& level;

    [[nodiscard]] std::string id(level::Target target) const { return id_of(level, target); }
    static std::string word(auto value) { return std::string(name_of(value)); }

    EventRecord operator()(const sim::StateChanged& event) const {
        auto [from, to, why, because] = presentation::describe(level, event);
        return {.kind = event.from == event.to ? reentered : state,
                .who = id(event.enemy),
                .from = std::move(from),
                .to = std::move(to),
                .why = std::move(why),
                .because = std::move(because)};
    }
    EventRecord operator()(const sim::OperativeSeen& event) const {
        return {.kind = seen, .who = id(event.enemy), .target = id(event.operative)};
    }
    EventRecord operator()(const sim::SoundPlayed& event) const {
        return {.kind = sound, .who = id(event.source), .name = std::string(event.sound)};
    }
    EventRecord operator()(const sim::NoiseMade& event) const {
        return {.kind = noise, .who = id(event.source), .at = event.at, .radius = event.radius};
    }
    EventRecord operator()(const sim::Shouted& event) const {
        return {.kind = shout, .who = id(event.enemy), .radius = event.radius};
    }
    EventRecord operator()(const sim::AlarmRaised& event) const {
        return {.kind = alarm, .who = id(event.enemy)};
    }
    EventRecord operator()(const sim::BodyFound& event) const {
        return {.kind = found, .who = id(event.enemy), .target = id(event.body)};
    }
    EventRecord operator()(const sim::KnockedOut& event) const {
        return {.kind = knocked_out, .who = id(event.victim), .by = id(event.by)};
    }
    EventRecord operator()(const sim::Trapped& event) const {
        return {.kind = trapped, .who = id(event.victim), .by = id(event.by)};
    }
    EventRecord operator()(const sim::Woke& event) const {
        return {.kind = woke, .who = id(event.enemy), .by = id(event.by)};
    }
    EventRecord operator()(const sim::Noticed& event) const {
        return {.kind = noticed,
                .who = id(event.enemy),
                .target = id(event.target),
                .name = word(event.what)};
    }
    EventRecord operator()(const sim::BecameWary& event) const {
        return {.kind = wary, .who = id(event.alarm)};
    }
    EventRecord operator()(const sim::Unmasked& event) const {
        return {.kind = unmasked, .who = id(event.operative), .by = id(event.by)};
    }
    EventRecord operator()(const sim::Blinded& event) const {
        return {.kind = blinded, .who = id(event.flyer), .by = id(event.flock)};
    }
    EventRecord operator()(const sim::DutyChanged& event) const {
        return {.kind = duty, .who = id(event.enemy), .to = word(event.to)};
    }
    EventRecord operator()(const sim::TaskDone& event) const {
        return {.kind = did,
                .who = id(level::Target::operative(event.order.who)),
                .target = id(event.order.target),
                .name = word(event.order.kind),
                .at = event.at};
    }
    EventRecord operator()(const sim::OrderRefused& event) const {
        return {.kind = refused,
                .who = id(level::Target::operative(event.order.who)),
                .why = std::string(presentation::describe(event.why)),
                .name = word(event.order.kind)};
    }
    EventRecord operator()(const sim::BodyHidden& event) const {
        return {.kind = hidden, .who = id(event.body), .by = id(event.by)};
    }
    EventRecord operator()(const sim::ThingChanged& event) const {
        return {.kind = thing, .who = id(event.thing), .by = id(event.by), .to = word(event.to)};
    }
    EventRecord operator()(const sim::PowerChanged& event) const {
        return {.kind = power, .to = word(event.to), .name = level.circuits[event.circuit]};
    }
    EventRecord operator()(const sim::Exploded& event) const {
        return {.kind = blast, .by = id(event.by), .at = event.at, .radius = event.radius};
    }
    EventRecord operator()(const sim::ShotFired& event) const {
        return {.kind = fired, .who = id(event.shooter), .at = event.at, .facing = event.heading};
    }
    EventRecord operator()(const sim::BulletStopped& event) const {
        return {.kind = impact, .by = id(event.shooter), .at = event.at};
    }
    EventRecord operator()(const sim::Wounded& event) const {
        return {
            .kind = hit, .who = id(event.victim), .by = id(event.by), .health = event.health_left};
    }
    EventRecord operator()(const sim::Died& event) const {
        return {.kind = died, .who = id(event.victim), .by = id(event.by)};
    }
    EventRecord operator()(const sim::Arrived& event) const {
        return {.kind = arrived, .who = id(event.operative), .at = event.at};
    }
    EventRecord operator()(const sim::Climbed& event) const {
        return {
            .kind = climbed, .who = id(event.climber), .name = word(event.link), .at = event.at};
    }
    EventRecord operator()(const sim::Boarded& event) const {
        return {.kind = boarded, .who = id(event.operative), .target = id(event.vehicle)};
    }
    EventRecord operator()(const sim::Left& event) const {
        return {.kind = left, .who = id(event.operative), .target = id(event.vehicle)};
    }
    EventRecord operator()(const sim::Crashed& event) const {
        return {.kind = crashed, .who = id(event.body), .at = event.at};
    }
    EventRecord operator()(const sim::ObjectiveDone& event) const {
        return {.kind = objective, .name = level.objectives[event.objective].id};
    }
    EventRecord operator()(const sim::ObjectiveUnlocked& event) const {
        return {.kind = unlocked, .name = level.objectives[event.objective].id};
    }
    EventRecord operator()(const sim::ObjectiveFailed& event) const {
        return {.kind = failed,
                .why = presentation::describe(level, event.why),
                .name = level.objectives[event.objective].id};
    }
    EventRecord operator()(const sim::MessageShown& event) const {
        return {.kind = message, .who = id(event.speaker), .why = std::string(event.text)};
    }
    EventRecord operator()(const sim::Triggered& event) const {
        return {.kind = triggered, .name = level.triggers[event.trigger].id};
    }
    EventRecord operator()(const sim::LookRequested& event) const {
        return {.kind = look, .at = event.at};
    }
    EventRecord operator()(const sim::CheckpointRequested& /*event*/) const {
        return {.kind = checkpoint};
    }
    EventRecord operator()(const sim::MoodChanged& event) const {
        return {
            .kind = flock, .who = id(event.flock), .from = word(event.from), .to = word(event.to)};
    }
    EventRecord operator()(const sim::MissionWon& /*event*/) const { return {.kind = won}; }
    EventRecord operator()(const sim::MissionLost& event) const {
        return {.kind = lost, .why = presentation::describe(level, event.why)};
    }
};

}  // namespace

EventRecord record_of(const level::Level& level, const sim::Event& event) {
    EventRecord record = std::visit(RecordMaker{level}, event.what);
    record.tick = event.tick;
    return record;
}

int operative_in(const EventRecord& event, const level::Level& level) {
    for (const std::string& id : {event.who, event.target, event.by}) {
        if (const int operative = index_of_id(level.operatives, id); operative != none) {
            return operative;
        }
    }
    return none;
}

EventLog snapshot_actors(const sim::Mission& mission, const sim::State& state) {
    const level::Level& level = mission.level;
    EventLog actors;
    const auto add = [&](const std::string& id, Pose actor, float health,
                         std::string_view activity) {
        actors.push_back({.kind = EventKind::actor,
                          .tick = state.tick,
                          .who = id,
                          .to = std::string(activity),
                          .at = actor.at,
                          .facing = actor.facing,
                          .health = health,
                          .storey = static_cast<float>(mission.storey_at(actor.at))});
    };
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const sim::Operative& operative = state.operatives[index];
        add(level.operatives[index].id, {operative.at, operative.facing}, operative.health,
            name_of(activity_of(operative)));
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const sim::Enemy& enemy = state.enemies[index];
        add(level.enemies[index].id, {enemy.at, enemy.facing}, enemy.health,
            presentation::activity_of(level, state, index));
    }
    for (int index = 0; index < count_of(state.movables); ++index) {
        const sim::Movable& body = state.movables[index];
        if (const level::Target owner = mission.movables[index].owner; owner.is_thing()) {
            const level::ThingSetup& thing = level.things[owner.index];
            const sim::Thing& now = state.things[owner.index];
            add(thing.id, body.pose,
                now.gone ? 0 : std::max(thing.type.stats.health - now.damage, 0.0F),
                name_of(body.status));
        }
    }
    return actors;
}

}  // namespace nightjar::formats
