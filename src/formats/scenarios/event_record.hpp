#pragma once

// Events as named fields, which is how they are printed and how scenarios match them.

#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/event.hpp"
#include "sim/mission.hpp"

namespace nightjar::formats {

enum class EventKind {
    state,
    reentered,
    seen,
    sound,
    noise,
    shout,
    alarm,
    found,
    unmasked,
    blinded,
    duty,
    did,
    refused,
    hidden,
    thing,
    power,
    blast,
    fired,
    impact,
    hit,
    died,
    arrived,
    objective,
    unlocked,
    failed,
    message,
    checkpoint,
    flock,
    won,
    lost,
    knocked_out,
    trapped,
    woke,
    noticed,
    wary,
    climbed,
    boarded,
    left,
    crashed,
    triggered,
    look,
    // These two come from the scenario runner, not from a tick.
    actor,
    end,
};

/// An event with ids and sentences in place of indices. `row_of` says which members it uses.
struct EventRecord {
    EventKind kind = EventKind::state;
    int tick = 0;
    std::string who = {};
    std::string target = {};
    std::string by = {};
    std::string from = {};
    std::string to = {};
    std::string why = {};
    std::string because = {};
    std::string name = {};
    Vec2 at = {};
    float facing = 0;
    float health = 0;
    float radius = 0;
    float storey = 0;
};

using EventLog = std::vector<EventRecord>;

EventRecord record_of(const level::Level& level, const sim::Event& event);

/// The operative who does, suffers or causes an event, or `none`.
int operative_in(const EventRecord& event, const level::Level& level);

/// An `actor` record for each operative, each enemy and each thing that can move, saying how it is
/// now.
EventLog snapshot_actors(const sim::Mission& mission, const sim::State& state);

using FieldValue = std::variant<std::string, float, Vec2>;

struct EventField {
    std::string_view name;
    std::variant<std::string EventRecord::*, float EventRecord::*, Vec2 EventRecord::*> member;
    /// For a field that holds an id: what it can be the id of.
    std::vector<level::Target::Kind> id_of = {};
    /// A field that was added later is not printed when empty, so old levels print as they did.
    bool is_left_out_if_empty = false;

    [[nodiscard]] FieldValue value_in(const EventRecord& event) const {
        return std::visit([&](auto pointer) { return FieldValue(event.*pointer); }, member);
    }
};

struct EventRow {
    EventKind kind;
    std::vector<EventField> fields;
    std::string_view meaning;
    std::string_view name = name_of(kind);
};

std::span<const EventRow> event_table();
const EventRow& row_of(EventKind kind);

}  // namespace nightjar::formats
