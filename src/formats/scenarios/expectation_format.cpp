#include "formats/scenarios/expectation_format.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/scenarios/end_hash.hpp"
#include "formats/scenarios/impossible_patterns.hpp"

namespace nightjar::formats {
namespace {

/// The fields of one kind of event, or of all kinds, each once.
std::vector<EventField> fields_of(std::optional<EventKind> kind) {
    if (kind) {
        return row_of(*kind).fields;
    }
    std::vector<EventField> fields;
    for (const EventRow& row : event_table()) {
        std::ranges::copy_if(row.fields, std::back_inserter(fields), [&](const EventField& field) {
            return std::ranges::count(fields, field.name, &EventField::name) == 0;
        });
    }
    return fields;
}

json::Range read_between(json::Value value) {
    const std::vector<json::Value> ends = value.tuple(2, "[from, to] in seconds");
    const double from = ends[0].precise_number(json::time_range);
    const double to = ends[1].precise_number(json::time_range, from);
    if (to < from) {
        value.error("this time ends before it begins");
    }
    return {from, to};
}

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

PatternReader::PatternReader(const std::optional<level::Level>& level, const AssetDatabase& library,
                             int ticks, bool is_strict)
    : level_(level),
      library_(library),
      ticks_(ticks),
      severity_(is_strict ? files::Severity::error : files::Severity::warning) {
    if (level) {
        actor_ids_ = target_ids_of(*level);
        std::ranges::copy(json::ids_of(level->flocks), std::back_inserter(actor_ids_));
    }
}

FieldValue PatternReader::read_field(json::Value value, const EventField& field) const {
    if (std::holds_alternative<Vec2 EventRecord::*>(field.member)) {
        return value.point();
    }
    if (std::holds_alternative<float EventRecord::*>(field.member)) {
        return value.number(event_number_range);
    }
    if (level_ && value.is_text() && !field.id_of.empty()) {
        (void)value.id("id", actor_ids_);
    } else if (level_ && value.is_text() && field.name == "id") {
        (void)value.id("objective", json::ids_of(level_->objectives));
    }
    return value.text();
}

Expectation PatternReader::read_pattern(json::Value value) const {
    Expectation pattern;
    if (const int kind = value.peek("event").word("event", enum_names<EventKind>); kind != none) {
        pattern.kind = static_cast<EventKind>(kind);
    }
    const std::vector<EventField> fields = fields_of(pattern.kind);
    json::Words keys = json::names_of(fields);
    std::ranges::copy(json::names_of(expectation_keys()), std::back_inserter(keys));
    const json::Object object = value.object(keys);

    for (const EventField& field : fields) {
        if (object[field.name]) {
            pattern.fields.push_back({field.name, read_field(object[field.name], field)});
        }
    }
    if (object["t"]) {
        const double seconds = to_seconds(to_ticks(object["t"].precise_number(json::time_range)));
        pattern.between = {seconds, seconds};
        object["between"].error(R"(give "t" or "between", not both)");
    } else if (object["between"]) {
        pattern.between = read_between(object["between"]);
    }
    pattern.within = object["within"].number(tolerance_range, default_tolerance);
    if (object["count"]) {
        pattern.count = static_cast<int>(object["count"].whole(event_count_range));
    }
    return pattern;
}

void PatternReader::check_can_match(json::Value value, const Expectation& pattern,
                                    bool is_in_never) const {
    if (const auto window = pattern.between;
        window && window->lowest > to_seconds(ticks_) && window->lowest <= window->highest) {
        value.report(severity_,
                     fmt::format("this cannot {}, because its time is after the run has ended",
                                 pattern.is_never() ? "fail" : "match"));
    }
    const bool has_bad_event = value.peek("event") && !pattern.kind;
    const std::optional<Impossibility> fault =
        level_ && !has_bad_event ? find_impossibility(pattern, *level_, library_) : std::nullopt;
    if (!fault) {
        return;
    }
    const json::Value place = fault->field.empty() ? value : value.peek(fault->field);
    if (!fault->reason.empty()) {
        place.report(severity_, "this can never match: " + fault->reason);
    } else if (place.is_text()) {
        place.unknown(
            fault->noun, json::Words(fault->known.begin(), fault->known.end()),
            is_in_never && fault->is_error_in_any_never ? files::Severity::error : severity_);
    }
}

Expectation PatternReader::read_expectation(json::Value value) const {
    const bool is_never = static_cast<bool>(value.peek("never"));
    const json::Value pattern = is_never ? value.peek("never") : value;
    Expectation expectation = read_pattern(pattern);
    if (expectation.kind == EventKind::actor) {
        (void)json::Object(pattern).required("t");
    }
    if (is_never) {
        const json::Object object = value.object(json::names_of(never_keys()));
        pattern.peek("count").error(R"("count" cannot go inside "never")");
        expectation.count = 0;
        if (object["between"]) {
            expectation.between = read_between(object["between"]);
        }
    }
    check_can_match(pattern, expectation, is_never);
    const auto window = expectation.between;
    const bool is_at_any_time =
        !window || (window->lowest == 0 && window->highest >= to_seconds(ticks_));
    const bool is_open = expectation.fields.empty() && is_at_any_time && !expectation.is_never();
    if (is_open && value.is_object() &&
        (expectation.kind == EventKind::end || (!value.peek("event") && !expectation.count))) {
        value.report(severity_, R"(this cannot fail, because every run has an "end")");
    }
    expectation.line = value.line();
    return expectation;
}

Expectation PatternReader::read_cue(json::Value value) const {
    constexpr const char* advice = "an order can wait only for something that happens";
    if (value.peek("never")) {
        value.peek("never").error(advice);
        return {};
    }
    const Expectation cue = read_pattern(value);
    if (cue.is_never() || cue.kind == EventKind::end) {
        value.error(advice);
    }
    check_can_match(value, cue, false);
    return cue;
}

bool expects_another_release(json::Value list) {
    return std::ranges::any_of(list.items("expectations"), [](json::Value item) {
        return static_cast<bool>(foreign_hash_in(item));
    });
}

std::vector<Expectation> read_expectations(json::Value list, const PatternReader& reader) {
    std::vector<Expectation> expectations;
    for (int position = 0; const json::Value item : list.items("expectations")) {
        Expectation expectation = reader.read_expectation(item);
        expectation.position = position++;
        if (survives_other_release(expectation, item)) {
            expectations.push_back(std::move(expectation));
        }
    }
    return expectations;
}

}  // namespace nightjar::formats
