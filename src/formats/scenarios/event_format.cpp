#include "formats/scenarios/event_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/ticks.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

using Members = std::vector<std::string>;

std::string member(std::string_view name, std::string_view json) {
    return fmt::format("{}: {}", to_json(name), json);
}

std::string object(const Members& members) {
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string field_json(const FieldValue& value) {
    return std::visit([](const auto& held) { return to_json(held); }, value);
}

Members heading(int tick, std::string_view event) {
    return {member("t", to_json(to_seconds(tick))), member("event", to_json(event))};
}

std::string birds_json(const Flock& flock) {
    std::vector<std::string> birds;
    birds.reserve(flock.birds.size());
    for (const Bird& bird : flock.birds) {
        birds.push_back(fmt::format("[{}, {}, {}, {}]", to_json(bird.at.x), to_json(bird.at.y),
                                    to_json(bird.velocity().x), to_json(bird.velocity().y)));
    }
    return fmt::format("[{}]", fmt::join(birds, ", "));
}

}  // namespace

std::string to_json(const EventRecord& event) {
    Members members = heading(event.tick, row_of(event.kind).name);
    for (const EventField& field : row_of(event.kind).fields) {
        members.push_back(member(field.name, field_json(field.value_in(event))));
    }
    return object(members);
}

std::string to_json(const Expectation& expectation) {
    Members members;
    if (expectation.kind) {
        members.push_back(member("event", to_json(row_of(*expectation.kind).name)));
    }
    for (const Expectation::Field& field : expectation.fields) {
        members.push_back(member(field.name, field_json(field.value)));
    }
    if (const auto between = expectation.between; between && between->lowest == between->highest) {
        members.push_back(member("t", to_json(between->lowest)));
    } else if (between) {
        members.push_back(fmt::format(R"("between": [{}, {}])", to_json(between->lowest),
                                      to_json(between->highest)));
    }
    if (expectation.count == 0) {
        return object({member("never", object(members))});
    }
    if (expectation.count) {
        members.push_back(member("count", std::to_string(*expectation.count)));
    }
    return object(members);
}

std::string trace_json(const Mission& mission, const State& state) {
    Members actors;
    for (const EventRecord& actor : snapshot_actors(mission.level, state)) {
        actors.push_back(member(
            actor.who,
            object({member("at", to_json(actor.at)), member("facing", to_json(actor.facing)),
                    member("state", to_json(actor.to)), member("health", to_json(actor.health))})));
    }
    Members flocks;
    for (int index = 0; index < count_of(state.flocks); ++index) {
        flocks.push_back(member(mission.level.flocks[index].id, birds_json(state.flocks[index])));
    }
    Members members = heading(state.tick, "trace");
    members.push_back(member("actors", object(actors)));
    members.push_back(member("flocks", object(flocks)));
    return object(members);
}

}  // namespace nightjar
