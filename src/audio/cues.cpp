#include "audio/cues.hpp"

#include "presentation/things.hpp"

namespace nightjar::audio {
namespace {

Cue cue_for_thing(const level::ThingSetup& thing, Vec2 at, sim::ThingChange change) {
    const presentation::ThingPresentation look = presentation::presentation_of(thing);
    if (change == sim::ThingChange::destroyed) {
        return {look.destroyed_sound, at};
    }
    if (change == sim::ThingChange::unlocked) {
        return {"click", at};
    }
    const bool is_off = change == sim::ThingChange::shut || change == sim::ThingChange::off;
    return {is_off ? look.off_sound : look.on_sound, at};
}

}  // namespace

Cue cue_for(const sim::Mission& mission, const sim::State& state, const sim::Event& event) {
    const level::Level& level = mission.level;
    const auto boarding = [&](level::Target vehicle) {
        return Cue{presentation::presentation_of(level.things[vehicle.index]).boarding_sound,
                   place_of(mission, state, vehicle)};
    };
    const auto cues = Overloaded{
        [&](const sim::SoundPlayed& played) {
            const bool is_warning =
                played.source.is_enemy() && !state.enemies[played.source.index].intent.fire;
            return Cue{played.sound, played.at, is_warning ? Priority::warning : Priority::action,
                       quietest_warning};
        },
        [&](const sim::Wounded& wound) {
            return Cue{is_machine(level, wound.victim) ? "clang" : "hit", wound.at};
        },
        [&](const sim::Died& death) {
            return Cue{is_machine(level, death.victim) ? "explosion" : "death", death.at};
        },
        [&](const sim::ThingChanged& change) {
            return cue_for_thing(level.things[change.thing.index],
                                 place_of(mission, state, change.thing), change.to);
        },
        [&](const sim::Boarded& boarded) { return boarding(boarded.vehicle); },
        [&](const sim::Left& left) { return boarding(left.vehicle); },
        [&](const sim::MoodChanged& change) {
            return change.to == sim::Mood::uneasy
                       ? Cue{level.flocks[change.flock.index].species.call, change.at}
                       : Cue{};
        },
        [](const sim::TaskDone& done) {
            return Cue{presentation::presentation_of(done.order.kind).sound, done.at};
        },
        [](const sim::BulletStopped& impact) {
            return Cue{"ricochet", impact.at, Priority::background};
        },
        [](const sim::Trapped& trap) { return Cue{"trap_snap", trap.at}; },
        [](const sim::Woke& woke) {
            return Cue{"groan", woke.at, Priority::warning, quietest_warning};
        },
        [](const sim::BecameWary&) { return Cue{"wary"}; },
        [](const sim::Blinded& blinded) { return Cue{"flush", blinded.at}; },
        [](const sim::Exploded& blast) { return Cue{"blast", blast.at}; },
        [](const sim::PowerChanged& power) {
            return Cue{power.to == sim::Power::on ? "power_up" : "power_down"};
        },
        [](const sim::OrderRefused&) { return Cue{"refused"}; },
        [](const sim::ObjectiveFailed&) { return Cue{"refused"}; },
        [](const sim::MessageShown&) { return Cue{"message"}; },
        [](const sim::ObjectiveDone&) { return Cue{"objective"}; },
        [](const sim::MissionWon&) { return Cue{"won"}; },
        [](const sim::MissionLost&) { return Cue{"lost"}; },
        [](const auto&) { return Cue{}; }};
    return std::visit(cues, event.what);
}

}  // namespace nightjar::audio
