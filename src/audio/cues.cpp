#include "audio/cues.hpp"

#include "presentation/things.hpp"

namespace nightjar {
namespace {

Cue cue_for_thing(const ThingSetup& thing, ThingChange change) {
    if (change == ThingChange::destroyed) {
        return {"clang", thing.at};
    }
    const ThingPresentation look = presentation_of(thing);
    const bool is_off = change == ThingChange::shut || change == ThingChange::off;
    return {is_off ? look.off_sound : look.on_sound, thing.at};
}

}  // namespace

Cue cue_for(const Level& level, const State& state, const Event& event) {
    const auto cues = Overloaded{
        [&](const SoundPlayed& played) {
            const bool is_warning =
                played.source.is_enemy() && !state.enemies[played.source.index].intent.fire;
            return Cue{played.sound, played.at, is_warning ? Priority::warning : Priority::action,
                       quietest_warning};
        },
        [&](const Wounded& wound) {
            return Cue{is_machine(level, wound.victim) ? "clang" : "hit", wound.at};
        },
        [&](const Died& death) {
            return Cue{is_machine(level, death.victim) ? "explosion" : "death", death.at};
        },
        [&](const ThingChanged& change) {
            return cue_for_thing(level.things[change.thing.index], change.to);
        },
        [&](const MoodChanged& change) {
            return change.to == Mood::uneasy
                       ? Cue{level.flocks[change.flock.index].species.call, change.at}
                       : Cue{};
        },
        [](const TaskDone& done) { return Cue{presentation_of(done.order.kind).sound, done.at}; },
        [](const BulletStopped& impact) {
            return Cue{"ricochet", impact.at, Priority::background};
        },
        [](const Blinded& blinded) { return Cue{"flush", blinded.at}; },
        [](const Exploded& blast) { return Cue{"blast", blast.at}; },
        [](const PowerChanged& power) {
            return Cue{power.to == Power::on ? "power_up" : "power_down"};
        },
        [](const OrderRefused&) { return Cue{"refused"}; },
        [](const ObjectiveFailed&) { return Cue{"refused"}; },
        [](const MessageShown&) { return Cue{"message"}; },
        [](const ObjectiveDone&) { return Cue{"objective"}; },
        [](const MissionWon&) { return Cue{"won"}; },
        [](const MissionLost&) { return Cue{"lost"}; },
        [](const auto&) { return Cue{}; }};
    return std::visit(cues, event.what);
}

}  // namespace nightjar
