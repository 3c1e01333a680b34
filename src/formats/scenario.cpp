#include "formats/scenario.hpp"

#include <fmt/core.h>

#include "core/ticks.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"

namespace nightjar {
namespace {

constexpr Range time_range{0, 1e6};
constexpr float usual_tolerance = 0.05F;

template <class List>
void add_ids(Words& ids, const List& list) {
    for (const auto& item : list) {
        ids.push_back(item.id);
    }
}

/// Reads orders and expectations. With no level, as when it is broken, ids go unchecked.
class ScriptReader {
public:
    ScriptReader(const std::optional<Level>& level, const Library& library, int ticks)
        : checks_ids_(level.has_value()),
          ticks_(ticks),
          sounds_(library.sounds.begin(), library.sounds.end()) {
        if (level) {
            for (const Brain& brain : level->brains) {
                std::ranges::copy(names_of(brain.states), std::back_inserter(states_));
            }
            add_ids(operative_ids_, level->operatives);
            add_ids(enemy_ids_, level->enemies);
            add_ids(actor_ids_, level->operatives);
            add_ids(actor_ids_, level->enemies);
            add_ids(actor_ids_, level->flocks);
            add_ids(objective_ids_, level->objectives);
        }
    }

    [[nodiscard]] TimedOrder read_order(Value value) const {
        const int kind = value.peek("do").word("order", order_names);
        Order order{.kind = static_cast<OrderKind>(std::max(kind, 0))};
        Words keys{"t", "who", "do"};
        const std::string_view point_key = kind == none ? "" : point_key_of(order.kind);
        if (kind == none) {
            keys.insert(keys.end(), {"to", "direction", "at", "run", "target"});
        } else if (order.kind == OrderKind::shoot) {
            keys.emplace_back("target");
        } else if (!point_key.empty()) {
            keys.push_back(point_key);
        }
        if (point_key == "to" || point_key == "direction") {
            keys.emplace_back("run");
        }

        const Object object = value.object(keys);
        (void)object.required("do");
        order.who = read_id(object.required("who"), "operative", operative_ids_);
        order.run = object["run"].flag();
        if (order.kind == OrderKind::shoot) {
            order.target = read_id(object.required("target"), "enemy", enemy_ids_);
        } else if (!point_key.empty()) {
            order.point = object.required(point_key).point();
        }
        const int tick = to_ticks(object.required("t").precise_number(time_range));
        if (tick >= ticks_) {
            object["t"].warn("this order comes after the run has ended");
        }
        return {tick, order};
    }

    [[nodiscard]] Expectation read_expectation(Value value) const {
        if (!value.peek("never")) {
            return read_pattern(value);
        }
        const Object object = value.object({"never", "between"});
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
    /// A slip in a `never` would make it pass for ever.
    void check_could_happen(Value pattern, const Expectation& expectation) const {
        if (expectation.between && expectation.between->lowest > to_seconds(ticks_)) {
            pattern.warn("this cannot fail, because its time is after the run has ended");
        }
        if (expectation.kind == EventKind::sound && pattern.peek("name").is_text()) {
            (void)pattern.peek("name").word("sound", sounds_);
        }
        for (const char* key : {"from", "to"}) {
            if (expectation.kind == EventKind::state && checks_ids_ &&
                pattern.peek(key).is_text()) {
                (void)pattern.peek(key).word("state", states_);
            }
        }
    }

    static std::string_view point_key_of(OrderKind kind) {
        if (kind == OrderKind::move || kind == OrderKind::place) {
            return kind == OrderKind::move ? "to" : "at";
        }
        return kind == OrderKind::steer ? "direction" : "";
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

    static Range read_between(Value value) {
        const std::vector<Value> ends = value.tuple(2, "[from, to] in seconds");
        const double from = ends[0].precise_number(time_range);
        const double to = ends[1].precise_number(time_range, from);
        if (to < from) {
            value.error("this time ends before it begins");
        }
        return {from, to};
    }

    [[nodiscard]] int read_id(Value value, std::string_view noun, const Words& ids) const {
        return checks_ids_ ? value.id(noun, ids) : none;
    }

    [[nodiscard]] FieldValue read_field(Value value, const EventField& field) const {
        if (std::holds_alternative<Vec2 Event::*>(field.member)) {
            return value.point();
        }
        if (std::holds_alternative<float Event::*>(field.member)) {
            return value.number({-1e6, 1e6});
        }
        if (field.name == "who" || field.name == "by" || field.name == "target") {
            (void)read_id(value.is_text() ? value : Value(), "id", actor_ids_);
        } else if (field.name == "id") {
            (void)read_id(value.is_text() ? value : Value(), "objective", objective_ids_);
        }
        return value.text();
    }

    [[nodiscard]] Expectation read_pattern(Value value) const {
        Expectation expectation;
        if (const int kind = value.peek("event").word("event", names_of(event_table()));
            kind != none) {
            expectation.kind = static_cast<EventKind>(kind);
        }
        const std::vector<EventField> fields = fields_of(expectation.kind);
        Words keys = names_of(fields);
        keys.insert(keys.end(), {"event", "t", "between", "within", "count"});
        const Object object = value.object(keys);

        for (const EventField& field : fields) {
            if (object[field.name]) {
                expectation.fields.push_back({field.name, read_field(object[field.name], field)});
            }
        }
        if (const Value time =
                expectation.kind == EventKind::actor ? object.required("t") : object["t"]) {
            const double seconds = to_seconds(to_ticks(time.precise_number(time_range)));
            expectation.between = {seconds, seconds};
            object["between"].error(R"(give "t" or "between", not both)");
        } else if (object["between"]) {
            expectation.between = read_between(object["between"]);
        }
        expectation.within = object["within"].number({0, 1e6}, usual_tolerance);
        if (object["count"]) {
            expectation.count = static_cast<int>(object["count"].whole({0, 1e9}));
        }
        return expectation;
    }

    bool checks_ids_;
    int ticks_;
    Words sounds_;
    Words states_;
    Words operative_ids_;
    Words enemy_ids_;
    Words actor_ids_;
    Words objective_ids_;
};

std::optional<Level> read_level_of(const JsonDocument& document, Value value,
                                   const Library& library) {
    Diagnostics& diagnostics = *document.diagnostics;
    if (value.is_object()) {
        const int errors_before = diagnostics.error_count();
        Level level = read_level(value, library);
        return diagnostics.error_count() == errors_before ? std::optional(level) : std::nullopt;
    }
    if (!value.is_text()) {
        value.expected("the path of a level file, or a level object");
        return std::nullopt;
    }
    std::string relative = value.text();
    std::ranges::replace(relative, '\\', '/');
    const auto path = std::filesystem::path(document.file).parent_path() / relative;
    if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) {
        value.error(fmt::format("there is no level file \"{}\"; the path is relative to this file",
                                excerpt(relative)));
        return std::nullopt;
    }
    return load_level(path, library, diagnostics);
}

}  // namespace

FileKind kind_of(Value root) {
    if (root.peek("size")) {
        return FileKind::level;
    }
    if (root.peek("level") || root.peek("seconds") || root.peek("orders") || root.peek("expect")) {
        return FileKind::scenario;
    }
    return root.peek("states") ? FileKind::brain : FileKind::level;
}

std::optional<Scenario> read_scenario(const JsonDocument& document, const Library& library) {
    const int errors_before = document.diagnostics->error_count();
    const Value root(document);
    if (root.peek("size") && !root.peek("level")) {
        root.error(R"(this is a level, not a scenario; a scenario names its level with "level")");
        return std::nullopt;
    }
    if (!check_format(root)) {
        return std::nullopt;
    }
    const Object object =
        root.object({"format", "$schema", "level", "seconds", "orders", "expect"});
    std::optional<Level> level = read_level_of(document, object.required("level"), library);

    Scenario scenario;
    scenario.ticks = to_ticks(object.required("seconds").precise_number(time_range));
    const ScriptReader reader(level, library, scenario.ticks);
    for (const Value item : object["orders"].items("orders")) {
        scenario.orders.push_back(reader.read_order(item));
    }
    std::ranges::stable_sort(scenario.orders, {}, &TimedOrder::tick);
    for (const Value item : object["expect"].items("expectations")) {
        scenario.expectations.push_back(reader.read_expectation(item));
    }
    if (document.diagnostics->error_count() != errors_before) {
        return std::nullopt;
    }
    scenario.level = std::move(*level);
    return scenario;
}

std::optional<Scenario> load_scenario(const std::filesystem::path& path, const Library& library,
                                      Diagnostics& diagnostics) {
    const auto document = load_json(path, diagnostics);
    return document ? read_scenario(*document, library) : std::nullopt;
}

}  // namespace nightjar
