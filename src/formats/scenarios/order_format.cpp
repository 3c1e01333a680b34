#include "formats/scenarios/order_format.hpp"

#include <map>

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/asset_database.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/saves/state_format.hpp"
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
            return "target";
        case sim::Aim::place_or_target:
            return has_target ? "target" : "at";
        case sim::Aim::nothing:
            break;
    }
    return {};
}

bool may_run(level::OrderKind kind) {
    return is_task(kind) ? sim::rules_of(kind).reach != sim::Reach::anywhere
                         : kind == level::OrderKind::move || kind == level::OrderKind::steer;
}

namespace {

TimedOrder read_order(json::Value value, const std::optional<level::Level>& level, int ticks) {
    const int kind = value.peek("do").word("order", level::order_names);
    sim::Order order{.kind = kind == none ? level::OrderKind::move
                                          : static_cast<level::OrderKind>(kind)};
    const std::string_view aim_key =
        kind == none ? "" : aim_key_of(order.kind, static_cast<bool>(value.peek("target")));
    json::Words keys = json::names_of(order_keys());
    for (const KeyRow& row : order_parameter_keys()) {
        if (kind == none || row.name == aim_key || (row.name == "run" && may_run(order.kind))) {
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
    if (aim_key != "target") {
        order.point = aim.point();
    } else if (level) {
        order.target = read_target(aim, *level);
    }
    const int tick = to_ticks(object.required("t").precise_number(json::time_range));
    if (tick >= ticks) {
        object["t"].warn(
            R"(this order comes after the run has ended; raise "seconds", or lower "t")");
    }
    return {tick, order};
}

}  // namespace

std::vector<TimedOrder> read_orders(json::Value list, const std::optional<level::Level>& level,
                                    int ticks) {
    std::vector<TimedOrder> orders;
    for (const json::Value item : list.items("orders")) {
        orders.push_back(read_order(item, level, ticks));
    }
    std::ranges::stable_sort(orders, {}, &TimedOrder::tick);
    return orders;
}

sim::Order without_unused_members(sim::Order order) {
    const std::string_view aim_key = aim_key_of(order.kind, !order.target.is_nothing());
    order.point = aim_key.empty() || aim_key == "target" ? Vec2{} : order.point;
    order.target = aim_key == "target" ? order.target : level::Target{};
    order.run = order.run && may_run(order.kind);
    return order;
}

std::string to_json(const TimedOrder& timed, const level::Level& level) {
    const sim::Order& order = timed.order;
    std::string text =
        fmt::format(R"({{"t": {}, "who": {}, "do": "{}")", json::to_json(to_seconds(timed.tick)),
                    json::to_json(level.operatives[order.who].id), name_of(order.kind));
    const std::string_view aim_key = aim_key_of(order.kind, !order.target.is_nothing());
    if (aim_key == "target") {
        text += R"(, "target": )" + json::to_json(id_of(level, order.target));
    } else if (!aim_key.empty()) {
        text += fmt::format(R"(, "{}": )", aim_key);
        write_exactly(text, order.point);
    }
    text += without_unused_members(order).run ? R"(, "run": true)" : "";
    return text + (order.is_queued ? R"(, "queued": true})" : "}");
}

}  // namespace nightjar::formats
