#include "formats/scenarios/event_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/ticks.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "json/text.hpp"

namespace nightjar::formats {
namespace {

using Members = std::vector<std::string>;

std::string member(std::string_view name, std::string_view json) {
    return fmt::format("{}: {}", json::to_json(name), json);
}

std::string object(const Members& members) {
    return fmt::format("{{{}}}", fmt::join(members, ", "));
}

std::string field_json(const FieldValue& value) {
    return std::visit([](const auto& held) { return json::to_json(held); }, value);
}

Members heading(int tick, std::string_view event) {
    return {member("t", json::to_json(to_seconds(tick))), member("event", json::to_json(event))};
}

std::string birds_json(const sim::Flock& flock) {
    std::vector<std::string> birds;
    birds.reserve(flock.birds.size());
    for (const flock::Bird& bird : flock.birds) {
        birds.push_back(fmt::format("[{}, {}, {}, {}]", json::to_json(bird.at.x),
                                    json::to_json(bird.at.y), json::to_json(bird.velocity().x),
                                    json::to_json(bird.velocity().y)));
    }
    return fmt::format("[{}]", fmt::join(birds, ", "));
}

}  // namespace

std::string to_json(const EventRecord& event) {
    Members members = heading(event.tick, row_of(event.kind).name);
    for (const EventField& field : row_of(event.kind).fields) {
        const FieldValue value = field.value_in(event);
        if (!field.is_left_out_if_empty || value != FieldValue(std::string())) {
            members.push_back(member(field.name, field_json(value)));
        }
    }
    return object(members);
}

std::string to_json(const Expectation& expectation) {
    Members members;
    if (expectation.kind) {
        members.push_back(member("event", json::to_json(row_of(*expectation.kind).name)));
    }
    for (const Expectation::Field& field : expectation.fields) {
        members.push_back(member(field.name, field_json(field.value)));
    }
    if (const auto between = expectation.between; between && between->lowest == between->highest) {
        members.push_back(member("t", json::to_json(between->lowest)));
    } else if (between) {
        members.push_back(fmt::format(R"("between": [{}, {}])", json::to_json(between->lowest),
                                      json::to_json(between->highest)));
    }
    if (expectation.within > 0 && expectation.within != default_tolerance) {
        members.push_back(member("within", json::to_json(expectation.within)));
    }
    if (expectation.count == 0) {
        return object({member("never", object(members))});
    }
    if (expectation.count) {
        members.push_back(member("count", std::to_string(*expectation.count)));
    }
    return object(members);
}

std::string trace_json(const sim::Mission& mission, const sim::State& state) {
    Members actors;
    Members things;
    for (const EventRecord& actor : snapshot_actors(mission, state)) {
        if (count_of(actors) == count_of(state.operatives) + count_of(state.enemies)) {
            things.push_back(
                member(actor.who, object({member("at", json::to_json(actor.at)),
                                          member("facing", json::to_json(actor.facing))})));
            continue;
        }
        actors.push_back(
            member(actor.who, object({member("at", json::to_json(actor.at)),
                                      member("facing", json::to_json(actor.facing)),
                                      member("state", json::to_json(actor.to)),
                                      member("health", json::to_json(actor.health)),
                                      member("storey", json::to_json(actor.storey))})));
    }
    Members flocks;
    for (int index = 0; index < count_of(state.flocks); ++index) {
        flocks.push_back(member(mission.level.flocks[index].id, birds_json(state.flocks[index])));
    }
    Members members = heading(state.tick, "trace");
    members.push_back(member("actors", object(actors)));
    members.push_back(member("things", object(things)));
    members.push_back(member("flocks", object(flocks)));
    return object(members);
}

}  // namespace nightjar::formats
