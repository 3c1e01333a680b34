// Each kind of event's fields and meaning.

#include "formats/scenarios/event_record.hpp"

namespace nightjar::formats {

std::span<const EventRow> event_table() {
    using enum level::Target::Kind;
    const auto id_field = [](std::string_view key, std::string EventRecord::* member) {
        return [=](auto... kinds) { return EventField{key, member, {kinds...}}; };
    };
    const auto who = id_field("who", &EventRecord::who);
    const auto by = id_field("by", &EventRecord::by);
    const auto target = id_field("target", &EventRecord::target);
    const EventField by_anyone = by(operative, enemy, thing);
    const EventField speaker{"who", &EventRecord::who, {operative, enemy}, true};
    const EventField order{"order", &EventRecord::name};
    const EventField id{"id", &EventRecord::name};
    const EventField from{"from", &EventRecord::from};
    const EventField to{"to", &EventRecord::to};
    const EventField why{"why", &EventRecord::why};
    const EventField because{"because", &EventRecord::because};
    const EventField name{"name", &EventRecord::name};
    const EventField at{"at", &EventRecord::at};
    const EventField facing{"facing", &EventRecord::facing};
    const EventField health{"health", &EventRecord::health};
    const EventField radius{"radius", &EventRecord::radius};
    using Kind = EventKind;
    static const std::vector<EventRow> table{
        {Kind::state, {who(enemy), from, to, why, because}, "An enemy changes state."},
        {Kind::reentered,
         {who(enemy), {"state", &EventRecord::to}, why, because},
         "A transition leads back to the same state."},
        {Kind::seen, {who(enemy), target(operative)}, "An enemy begins to see an operative."},
        {Kind::sound,
         {name, who(operative, enemy, thing, flock)},
         "A brain or a trigger plays a sound, or a gun, stone, decoy, oar or crash makes one."},
        {Kind::noise,
         {who(operative, enemy, thing, flock), at, radius},
         "There is a noise that enemies may hear."},
        {Kind::shout, {who(enemy), radius}, "An enemy calls to others."},
        {Kind::alarm, {who(enemy)}, "An enemy or a trigger raises the alarm."},
        {Kind::found,
         {who(enemy), target(enemy)},
         "An enemy finds a comrade dead, down or trapped."},
        {Kind::noticed,
         {who(enemy), {"what", &EventRecord::name}, target(operative, enemy, thing)},
         "An enemy notices a comrade missing, sabotage, a lure, or the victim of an accident."},
        {Kind::wary, {who(thing)}, "An alarm's zone becomes wary, or a site that has no alarms."},
        {Kind::knocked_out, {who(enemy), by(operative)}, "An enemy is knocked out."},
        {Kind::trapped, {who(enemy), by(operative)}, "An enemy steps in a trap."},
        {Kind::woke, {who(enemy), by(enemy)}, "An enemy comes round, or a comrade frees it."},
        {Kind::unmasked, {who(operative), by(enemy)}, "A disguise is seen through."},
        {Kind::blinded, {who(enemy), by(flock)}, "A flock comes under a flyer."},
        {Kind::duty,
         {who(enemy), to},
         "An enemy becomes active, unpowered or reserve, or is spawned."},
        {Kind::did,
         {who(operative), order, target(operative, enemy, thing), at},
         "An operative finishes a task."},
        {Kind::refused, {who(operative), order, why}, "An order cannot be carried out."},
        {Kind::hidden, {who(enemy), by(operative)}, "A body is taken indoors."},
        {Kind::thing,
         {who(thing), to, by_anyone},
         "A thing becomes open, shut, on, off, taken, destroyed, released or unlocked."},
        {Kind::power, {{"circuit", &EventRecord::name}, to}, "A circuit goes on or off."},
        {Kind::blast, {by_anyone, at, radius}, "Something explodes."},
        {Kind::fired, {who(operative, enemy), at, facing}, "A bullet leaves a gun."},
        {Kind::impact, {by(operative, enemy), at}, "A bullet strikes a wall or a thing."},
        {Kind::hit, {who(operative, enemy), by_anyone, health}, "Someone is hurt."},
        {Kind::died, {who(operative, enemy), by_anyone}, "Someone dies."},
        {Kind::arrived, {who(operative), at}, "An operative reaches the end of a path."},
        {Kind::climbed,
         {who(operative, enemy), {"link", &EventRecord::name}, at},
         "Someone reaches the end of a ladder, ivy, a drop or a window."},
        {Kind::boarded, {who(operative), target(thing)}, "An operative gets into a vehicle."},
        {Kind::left, {who(operative), target(thing)}, "An operative gets out of one."},
        {Kind::crashed,
         {who(enemy, thing), at},
         "Something that moves hits something hard, or a load lands."},
        {Kind::objective, {id}, "An objective is done."},
        {Kind::unlocked, {id}, "An objective opens."},
        {Kind::failed, {id, why}, "An objective can no longer be done."},
        {Kind::triggered, {{"trigger", &EventRecord::name}}, "A trigger that has an id fires."},
        {Kind::message, {speaker, {"text", &EventRecord::why}}, "A trigger shows a message."},
        {Kind::look, {at}, "A trigger asks the camera to show a place."},
        {Kind::checkpoint, {}, "A trigger asks for a checkpoint."},
        {Kind::flock, {who(flock), from, to}, "A flock's mood changes."},
        {Kind::won, {}, "The mission is won."},
        {Kind::lost, {why}, "The mission is lost."},
        {Kind::actor,
         {who(operative, enemy, thing),
          at,
          facing,
          {"state", &EventRecord::to},
          health,
          {"storey", &EventRecord::storey}},
         "How someone, or a thing that can move, is at the time \"t\", before that tick's orders."},
        {Kind::end, {{"hash", &EventRecord::name}}, "The run ends."},
    };
    return table;
}

const EventRow& row_of(EventKind kind) {
    return *std::ranges::find(event_table(), kind, &EventRow::kind);
}

}  // namespace nightjar::formats
