#include "formats/scenarios/order_format.hpp"

#include <map>

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/asset_database.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/saves/state_format.hpp"
#include "formats/scenarios/event_format.hpp"
#include "json/text.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::formats {

std::string_view aim_key_of(level::OrderKind kind, bool has_target) {
    if (!is_task(kind)) {
        const std::map<level::OrderKind, std::string_view> keys{
            {level::OrderKind::move, "to"},
            {level::OrderKind::steer, "direction"},
            {level::OrderKind::place, "at"}};
        return keys.contains(kind) ? keys.at(kind) : "";
    }
    switch (sim::rules_of(kind).aim) {
        case sim::Aim::place:
            return "at";
        case sim::Aim::target:
        case sim::Aim::target_and_place:
            return "target";
        case sim::Aim::place_or_target:
            return has_target ? "target" : "at";
        case sim::Aim::nothing:
            break;
    }
    return {};
}

bool takes_destination(level::OrderKind kind) {
    return is_task(kind) && sim::rules_of(kind).aim == sim::Aim::target_and_place;
}

bool may_run(level::OrderKind kind) {
    return is_task(kind) ? sim::rules_of(kind).reach != sim::Reach::anywhere
                         : kind == level::OrderKind::move || kind == level::OrderKind::steer;
}

namespace {

/// Reads all of an order but when it is given.
sim::Order read_order(json::Value value, const std::optional<level::Level>& level) {
    const int kind = value.peek("do").word("order", level::order_names);
    sim::Order order{.kind = kind == none ? level::OrderKind::move
                                          : static_cast<level::OrderKind>(kind)};
    const std::string_view aim_key =
        kind == none ? "" : aim_key_of(order.kind, static_cast<bool>(value.peek("target")));
    json::Words keys = json::names_of(order_keys());
    for (const KeyRow& row : order_parameter_keys()) {
        if (kind == none || row.name == aim_key ||
            (row.name == "to" && takes_destination(order.kind)) ||
            (row.name == "run" && may_run(order.kind)) ||
            (row.name == "doors" && order.kind == level::OrderKind::move)) {
            keys.push_back(row.name);
        }
    }

    const json::Object object = value.object(keys);
    (void)object.required("do", R"("move")");
    const json::Value who = object.required("who");
    const std::string_view example = aim_key == "to" ? "[10, 5]" : "";
    const json::Value aim = aim_key.empty() ? json::Value() : object.required(aim_key, example);
    order.who = level ? who.id("operative", json::ids_of(level->operatives)) : none;
    order.run = object["run"].flag();
    order.is_queued = object["queued"].flag();
    order.opens_doors = object["doors"].flag();
    if (aim_key != "target") {
        order.point = aim.point();
    } else if (level) {
        order.target = read_target(aim, *level);
    }
    if (takes_destination(order.kind)) {
        order.point = object.required("to", "[10, 5]").point();
    }
    return order;
}

int read_time(json::Value order, int ticks) {
    const json::Value time = json::Object(order).required("t");
    const int tick = to_ticks(time.precise_number(json::time_range));
    if (tick >= ticks) {
        time.warn(R"(this order comes after the run has ended; raise "seconds", or lower "t")");
    }
    return tick;
}

void read_cue(const json::Object& object, const PatternReader& patterns, WrittenOrder& written) {
    const json::Value when = object["when"];
    object["t"].error(R"(give "t" or "when", not both)");
    written.delay_ticks = to_ticks(object["delay"].precise_number(json::time_range));
    if (when.is_object()) {
        written.cue = Cue::event;
        written.event = patterns.read_cue(when);
    } else if (when.is_text()) {
        written.cue = when.choice("cue", cue_words, Cue::ready);
    } else {
        when.expected(R"("ready", "unseen", "given" or an event)",
                      when.is_number() ? R"(write a time as "t")" : "");
    }
}

/// The key that holds an order's point. Empty if it has none.
std::string_view point_key_of(const sim::Order& order) {
    const std::string_view aim_key = aim_key_of(order.kind, !order.target.is_nothing());
    if (aim_key != "target") {
        return aim_key;
    }
    return takes_destination(order.kind) ? "to" : "";
}

/// The keys that follow an order's time or cue, and its closing brace.
std::string rest_of_order_text(const sim::Order& order, const level::Level& level) {
    std::string text =
        fmt::format(R"(, "who": {}, "do": "{}")", json::to_json(level.operatives[order.who].id),
                    name_of(order.kind));
    const std::string_view aim_key = aim_key_of(order.kind, !order.target.is_nothing());
    if (aim_key == "target") {
        text += R"(, "target": )" + json::to_json(id_of(level, order.target));
    }
    if (const std::string_view point_key = point_key_of(order); !point_key.empty()) {
        text += fmt::format(R"(, "{}": )", point_key);
        write_exactly(text, order.point);
    }
    text += without_unused_members(order).run ? R"(, "run": true)" : "";
    text += without_unused_members(order).opens_doors ? R"(, "doors": true)" : "";
    return text + (order.is_queued ? R"(, "queued": true})" : "}");
}

}  // namespace

std::vector<TimedOrder> read_orders(json::Value list, const std::optional<level::Level>& level,
                                    int ticks) {
    std::vector<TimedOrder> orders;
    for (const json::Value item : list.items("orders")) {
        orders.push_back({read_time(item, ticks), read_order(item, level)});
    }
    std::ranges::stable_sort(orders, {}, &TimedOrder::tick);
    return orders;
}

WrittenOrders read_written_orders(json::Value list, const std::optional<level::Level>& level,
                                  int ticks, const PatternReader& patterns) {
    WrittenOrders orders;
    for (const json::Value item : list.items("orders")) {
        WrittenOrder written{.order = read_order(item, level), .line = item.line()};
        if (item.peek("when")) {
            read_cue(json::Object(item), patterns, written);
        } else {
            written.tick = read_time(item, ticks);
            item.peek("delay").error(R"("delay" goes with "when"; add it to "t" instead)");
        }
        orders.push_back(std::move(written));
    }
    return orders;
}

sim::Order without_unused_members(sim::Order order) {
    const std::string_view aim_key = aim_key_of(order.kind, !order.target.is_nothing());
    order.point = point_key_of(order).empty() ? Vec2{} : order.point;
    order.target = aim_key == "target" ? order.target : level::Target{};
    order.run = order.run && may_run(order.kind);
    order.opens_doors = order.opens_doors && order.kind == level::OrderKind::move;
    return order;
}

std::string to_json(const TimedOrder& timed, const level::Level& level) {
    return R"({"t": )" + json::to_json(to_seconds(timed.tick)) +
           rest_of_order_text(timed.order, level);
}

std::string to_json(const WrittenOrder& written, const level::Level& level) {
    if (written.cue == Cue::time) {
        return to_json(TimedOrder{written.tick, written.order}, level);
    }
    std::string text = R"({"when": )";
    text +=
        written.cue == Cue::event ? to_json(written.event) : json::to_json(name_of(written.cue));
    if (written.delay_ticks > 0) {
        text += R"(, "delay": )" + json::to_json(to_seconds(written.delay_ticks));
    }
    return text + rest_of_order_text(written.order, level);
}

}  // namespace nightjar::formats
