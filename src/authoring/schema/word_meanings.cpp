#include "authoring/schema/word_meanings.hpp"

namespace nightjar::schemas {

WordMeanings order_meanings() {
    return {
        {"move", "Goes to a place, or as near as they can."},
        {"steer", "Keeps going in a direction."},
        {"crawl", "Lies down."},
        {"stand", "Stands up."},
        {"place", "Teleports. It is for tests, and never for a mission's solution."},
        {"shoot", "Fires the pistol."},
        {"use", "Uses a door, switch, pickup or hideout."},
        {"free", "Unties a captive."},
        {"knife", "Knifes an enemy."},
        {"carry", "Picks up a body."},
        {"drop", "Puts the body down."},
        {"decoy", "Puts the decoy down."},
        {"radio", "Plays or stops the decoy."},
        {"fetch", "Picks the decoy up."},
        {"stone", "Throws a stone."},
        {"grain", "Throws grain."},
        {"steal", "Takes the uniform from a body."},
        {"disguise", "Puts the uniform on, or takes it off."},
        {"cut", "Cuts a fence."},
        {"charge", "Sets a charge at a place, or on a thing."},
        {"rifle", "Fires the rifle."},
    };
}

WordMeanings event_meanings() {
    return {
        {"state", "An enemy changes state."},
        {"reentered", "A transition leads back to the same state."},
        {"seen", "An enemy begins to see an operative."},
        {"sound", "A brain plays a sound, or a gun, stone or decoy makes one."},
        {"noise", "There is a noise that enemies may hear."},
        {"shout", "An enemy calls to others."},
        {"alarm", "An enemy raises the alarm."},
        {"found", "An enemy finds a body."},
        {"unmasked", "A disguise is seen through."},
        {"blinded", "A flock comes under a flyer."},
        {"duty", "An enemy becomes active, unpowered or reserve."},
        {"did", "An operative finishes a task."},
        {"refused", "An order cannot be carried out."},
        {"hidden", "A body is taken indoors."},
        {"thing", "A thing becomes open, shut, on, off, taken or destroyed."},
        {"power", "A circuit goes on or off."},
        {"blast", "Something explodes."},
        {"fired", "A bullet leaves a gun."},
        {"impact", "A bullet strikes a wall or a thing."},
        {"hit", "Someone is hurt."},
        {"died", "Someone dies."},
        {"arrived", "An operative reaches the end of a path."},
        {"objective", "An objective is done."},
        {"unlocked", "An objective opens."},
        {"failed", "An objective can no longer be done."},
        {"message", "A trigger shows its text."},
        {"checkpoint", "A trigger asks for a checkpoint."},
        {"flock", "A flock's mood changes."},
        {"won", "The mission is won."},
        {"lost", "The mission is lost."},
        {"actor", "How someone is at the time \"t\", before that tick's orders."},
        {"end", "The run ends."},
    };
}

WordMeanings parameter_meanings() {
    return {
        {"degrees", "How far to each side."},
        {"within", "The furthest target, in metres."},
        {"speed", "Metres a second."},
        {"pause", "Seconds that it stops at each place."},
        {"stop", "Metres short of the target."},
        {"radius", "How far it reaches, in metres."},
        {"seconds", "How long."},
        {"metres", "How far."},
        {"fill", "How full the cone is, from 0 to 1."},
        {"health", "The health to compare with."},
        {"share", "From 0 for never to 1 for always."},
    };
}

}  // namespace nightjar::schemas
