#pragma once

// The names and sentences that each field of an event can hold in a given level.

#include "formats/asset_database.hpp"
#include "formats/scenarios/event_record.hpp"

namespace nightjar::formats {

struct EventWordSource {
    const level::Level& level;
    const AssetDatabase& library;
    EventKind kind;
    std::string_view field;
    /// The event's `who`, if that is known.
    level::Target subject;
};

struct EventWords {
    /// What to call one of them in a message.
    std::string_view noun;
    std::vector<std::string> possible = {};
    /// Names that are spelt right but cannot be here, and the end of a sentence that says why.
    std::vector<std::string> out_of_place = {};
    std::string objection = {};
};

/// Nothing for a field that holds an id, a hash or a number.
std::optional<EventWords> words_of(const EventWordSource& source);

}  // namespace nightjar::formats
