#include "sim/event_fields.hpp"

namespace nightjar {

std::span<const EventRow> event_table() {
    constexpr EventField who{"who", &Event::who};
    constexpr EventField by{"by", &Event::by};
    constexpr EventField target{"target", &Event::target};
    constexpr EventField order{"order", &Event::name};
    constexpr EventField id{"id", &Event::name};
    constexpr EventField from{"from", &Event::from};
    constexpr EventField to{"to", &Event::to};
    constexpr EventField why{"why", &Event::why};
    constexpr EventField name{"name", &Event::name};
    constexpr EventField at{"at", &Event::at};
    constexpr EventField facing{"facing", &Event::facing};
    constexpr EventField health{"health", &Event::health};
    constexpr EventField radius{"radius", &Event::radius};

    static const std::vector<EventRow> table{
        {"state", {who, from, to, why}},
        {"reentered", {who, {"state", &Event::to}, why}},
        {"seen", {who, target}},
        {"sound", {name, who}},
        {"noise", {who, at, radius}},
        {"shout", {who, radius}},
        {"alarm", {who}},
        {"found", {who, target}},
        {"unmasked", {who, by}},
        {"blinded", {who, by}},
        {"duty", {who, to}},
        {"did", {who, order, target, at}},
        {"refused", {who, order, why}},
        {"hidden", {who, by}},
        {"thing", {who, to, by}},
        {"power", {{"circuit", &Event::name}, to}},
        {"blast", {by, at, radius}},
        {"fired", {who, at, facing}},
        {"impact", {by, at}},
        {"hit", {who, by, health}},
        {"died", {who, by}},
        {"arrived", {who, at}},
        {"objective", {id}},
        {"unlocked", {id}},
        {"failed", {id, why}},
        {"message", {{"text", &Event::why}}},
        {"checkpoint", {}},
        {"flock", {who, from, to}},
        {"won", {}},
        {"lost", {why}},
        {"actor", {who, at, facing, {"state", &Event::to}, health}},
        {"end", {{"hash", &Event::name}}},
    };
    return table;
}

}  // namespace nightjar
