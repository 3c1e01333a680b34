#include "audio/cues.hpp"

#include <map>

namespace nightjar {
namespace {

std::string sound_of_deed(const std::string& order) {
    static const std::map<std::string, std::string> sounds{
        {"knife", "knife"},       {"carry", "cloth"}, {"drop", "body_drop"}, {"free", "cloth"},
        {"decoy", "charge_set"},  {"radio", "click"}, {"fetch", "pickup"},   {"stone", "throw"},
        {"grain", "throw"},       {"steal", "cloth"}, {"disguise", "cloth"}, {"cut", "cutters"},
        {"charge", "charge_set"},
    };
    const auto found = sounds.find(order);
    return found == sounds.end() ? "" : found->second;
}

std::string sound_of_change(const ThingSetup& thing, const std::string& to) {
    if (to == "destroyed") {
        return "clang";
    }
    switch (thing.type.kind) {
        case ThingKind::door:
            if (thing.circuit != none) {
                return "gate";
            }
            return to == "open" ? "door_open" : "door_close";
        case ThingKind::power_source:
            return "switch";
        case ThingKind::pickup:
            return "pickup";
        default:
            return {};
    }
}

}  // namespace

Cue cue_for(const Level& level, const Event& event) {
    switch (event.kind) {
        case EventKind::did:
            return {sound_of_deed(event.name)};
        case EventKind::thing:
            return {sound_of_change(level.things[index_of_id(level.things, event.who)], event.to)};
        case EventKind::flock:
            return {event.to == "uneasy"
                        ? level.flocks[index_of_id(level.flocks, event.who)].species.call
                        : ""};
        case EventKind::blinded:
            return {"flush"};
        case EventKind::blast:
            return {"blast"};
        case EventKind::power:
            return {event.to == "on" ? "power_up" : "power_down", true};
        case EventKind::refused:
        case EventKind::failed:
            return {"refused", true};
        case EventKind::message:
            return {"message", true};
        case EventKind::objective:
            return {"objective", true};
        case EventKind::won:
            return {"won", true};
        case EventKind::lost:
            return {"lost", true};
        default:
            return {};
    }
}

}  // namespace nightjar
