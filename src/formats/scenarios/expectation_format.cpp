#include "formats/scenarios/expectation_format.hpp"

#include "core/ticks.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/scenarios/end_hash.hpp"
#include "sim/state.hpp"

namespace nightjar::formats {
namespace {

class ExpectationReader {
public:
    ExpectationReader(const std::optional<level::Level>& level, const AssetDatabase& library,
                      int ticks)
        : checks_ids_(level.has_value()),
          ticks_(ticks),
          sounds_(library.sounds.begin(), library.sounds.end()) {
        if (level) {
            for (const level::Brain& brain : level->brains) {
                std::ranges::copy(json::names_of(brain.states), std::back_inserter(states_));
            }
            actor_ids_ = target_ids_of(*level);
            std::ranges::copy(json::ids_of(level->flocks), std::back_inserter(actor_ids_));
            objective_ids_ = json::ids_of(level->objectives);
            circuits_.assign(level->circuits.begin(), level->circuits.end());
        }
    }

    [[nodiscard]] Expectation read_expectation(json::Value value) const {
        if (!value.peek("never")) {
            return read_pattern(value);
        }
        const json::Object object = value.object(json::names_of(never_keys()));
        Expectation expectation = read_pattern(object["never"]);
        object["never"].peek("count").error(R"("count" cannot go inside "never")");
        expectation.count = 0;
        if (object["between"]) {
            expectation.between = read_between(object["between"]);
        }
        check_could_happen(object["never"], expectation);
        return expectation;
    }

private:
    /// A typo in a `never` would make it pass for ever.
    void check_could_happen(json::Value pattern, const Expectation& expectation) const {
        if (expectation.between && expectation.between->lowest > to_seconds(ticks_)) {
            pattern.warn("this cannot fail, because its time is after the run has ended");
        }
        if (expectation.kind == EventKind::sound && pattern.peek("name").is_text()) {
            (void)pattern.peek("name").word("sound", sounds_);
        }
        if (pattern.peek("order").is_text()) {
            (void)pattern.peek("order").word("order", level::order_names);
        }
        if (checks_ids_ && pattern.peek("circuit").is_text()) {
            (void)pattern.peek("circuit").word("circuit", circuits_);
        }
        const json::Words states = states_in(expectation.kind);
        for (const char* key : {"from", "to"}) {
            if (!states.empty() && pattern.peek(key).is_text()) {
                (void)pattern.peek(key).word("state", states);
            }
        }
    }

    /// What an event of this kind can go from and to. Empty if that is not known.
    [[nodiscard]] json::Words states_in(std::optional<EventKind> kind) const {
        switch (kind.value_or(EventKind::end)) {
            case EventKind::state:
                return states_;
            case EventKind::duty:
                return {sim::duty_names.begin(), sim::duty_names.end()};
            case EventKind::flock:
                return {sim::mood_names.begin(), sim::mood_names.end()};
            case EventKind::power:
                return {"on", "off"};
            case EventKind::thing:
                return {enum_names<sim::ThingChange>.begin(), enum_names<sim::ThingChange>.end()};
            default:
                return {};
        }
    }

    /// The fields of one kind of event, or of all kinds, each once.
    static std::vector<EventField> fields_of(std::optional<EventKind> kind) {
        if (kind) {
            return row_of(*kind).fields;
        }
        std::vector<EventField> fields;
        for (const EventRow& row : event_table()) {
            std::ranges::copy_if(
                row.fields, std::back_inserter(fields), [&](const EventField& field) {
                    return std::ranges::count(fields, field.name, &EventField::name) == 0;
                });
        }
        return fields;
    }

    static json::Range read_between(json::Value value) {
        const std::vector<json::Value> ends = value.tuple(2, "[from, to] in seconds");
        const double from = ends[0].precise_number(json::time_range);
        const double to = ends[1].precise_number(json::time_range, from);
        if (to < from) {
            value.error("this time ends before it begins");
        }
        return {from, to};
    }

    [[nodiscard]] int read_id(json::Value value, std::string_view noun,
                              const json::Words& ids) const {
        return checks_ids_ ? value.id(noun, ids) : none;
    }

    [[nodiscard]] FieldValue read_field(json::Value value, const EventField& field) const {
        if (std::holds_alternative<Vec2 EventRecord::*>(field.member)) {
            return value.point();
        }
        if (std::holds_alternative<float EventRecord::*>(field.member)) {
            return value.number(event_number_range);
        }
        if (field.name == "who" || field.name == "by" || field.name == "target") {
            (void)read_id(value.is_text() ? value : json::Value(), "id", actor_ids_);
        } else if (field.name == "id") {
            (void)read_id(value.is_text() ? value : json::Value(), "objective", objective_ids_);
        }
        return value.text();
    }

    [[nodiscard]] Expectation read_pattern(json::Value value) const {
        Expectation expectation;
        if (const int kind = value.peek("event").word("event", enum_names<EventKind>);
            kind != none) {
            expectation.kind = static_cast<EventKind>(kind);
        }
        const std::vector<EventField> fields = fields_of(expectation.kind);
        json::Words keys = json::names_of(fields);
        std::ranges::copy(json::names_of(expectation_keys()), std::back_inserter(keys));
        const json::Object object = value.object(keys);

        for (const EventField& field : fields) {
            if (object[field.name]) {
                expectation.fields.push_back({field.name, read_field(object[field.name], field)});
            }
        }
        if (const json::Value time =
                expectation.kind == EventKind::actor ? object.required("t") : object["t"]) {
            const double seconds = to_seconds(to_ticks(time.precise_number(json::time_range)));
            expectation.between = {seconds, seconds};
            object["between"].error(R"(give "t" or "between", not both)");
        } else if (object["between"]) {
            expectation.between = read_between(object["between"]);
        }
        expectation.within = object["within"].number(tolerance_range, default_tolerance);
        if (object["count"]) {
            expectation.count = static_cast<int>(object["count"].whole(event_count_range));
        }
        return expectation;
    }

    bool checks_ids_;
    int ticks_;
    json::Words sounds_;
    json::Words states_;
    json::Words circuits_;
    json::Words actor_ids_;
    json::Words objective_ids_;
};

/// The expectation's hash, if that is from another release.
json::Value foreign_hash_in(json::Value item) {
    const json::Value hash = (item.peek("never") ? item.peek("never") : item).peek("hash");
    return hash.is_text() && is_from_another_release(hash.text()) ? hash : json::Value();
}

/// Takes out a hash that cannot be compared. Returns false if that leaves nothing to expect.
bool survives_other_release(Expectation& expectation, json::Value item) {
    const json::Value hash = foreign_hash_in(item);
    if (!hash) {
        return true;
    }
    hash.warn(
        "this hash is from another release, so it cannot be compared; any other "
        "expectations are still judged");
    std::erase_if(expectation.fields, [](const auto& field) { return field.name == "hash"; });
    expectation.kind = expectation.kind.value_or(EventKind::end);
    return expectation.between && expectation.count != 0;
}

}  // namespace

bool expects_another_release(json::Value list) {
    return std::ranges::any_of(list.items("expectations"), [](json::Value item) {
        return static_cast<bool>(foreign_hash_in(item));
    });
}

std::vector<Expectation> read_expectations(json::Value list,
                                           const std::optional<level::Level>& level,
                                           const AssetDatabase& library, int ticks) {
    const ExpectationReader reader(level, library, ticks);
    std::vector<Expectation> expectations;
    for (const json::Value item : list.items("expectations")) {
        if (Expectation expectation = reader.read_expectation(item);
            survives_other_release(expectation, item)) {
            expectations.push_back(std::move(expectation));
        }
    }
    return expectations;
}

}  // namespace nightjar::formats
