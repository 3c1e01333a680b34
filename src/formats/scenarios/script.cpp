#include "formats/scenarios/script.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/keys/scenario_keys.hpp"
#include "formats/scenarios/difficulty_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "json/text.hpp"

namespace nightjar::formats {

std::vector<sim::Order> orders_at(std::span<const TimedOrder> orders, int tick) {
    std::vector<sim::Order> due;
    for (const TimedOrder& timed : std::ranges::equal_range(orders, tick, {}, &TimedOrder::tick)) {
        due.push_back(timed.order);
    }
    return due;
}

sim::Difficulty Script::difficulty_at(int tick) const {
    const auto later =
        std::ranges::upper_bound(difficulty_changes, tick, {}, &DifficultyChange::tick);
    return later == difficulty_changes.begin() ? difficulty : std::prev(later)->difficulty;
}

void Script::cut_at(int tick) {
    orders.erase(std::ranges::lower_bound(orders, tick, {}, &TimedOrder::tick), orders.end());
    std::erase_if(difficulty_changes,
                  [tick](const DifficultyChange& change) { return change.tick >= tick; });
}

void Script::continue_with(const Script& sequel, int tick) {
    cut_at(tick);
    if (sequel.difficulty_at(tick) != difficulty_at(tick)) {
        difficulty_changes.push_back({tick, sequel.difficulty_at(tick)});
    }
    std::ranges::copy_if(sequel.difficulty_changes, std::back_inserter(difficulty_changes),
                         [tick](const DifficultyChange& change) { return change.tick > tick; });
    std::ranges::copy_if(sequel.orders, std::back_inserter(orders),
                         [tick](const TimedOrder& timed) { return timed.tick >= tick; });
}

void read_difficulties(const json::Object& object, Script& script) {
    script.difficulty = read_difficulty(object["difficulty"]);
    script.difficulty_changes = as::difficulty_changes().read_alone(object["difficulty_changes"]);
    std::ranges::stable_sort(script.difficulty_changes, {}, &DifficultyChange::tick);
}

std::string difficulties_text(const Script& script) {
    std::string text;
    if (script.difficulty != sim::Difficulty{}) {
        text += fmt::format("\"difficulty\": {},\n  ", to_json(script.difficulty));
    }
    if (!script.difficulty_changes.empty()) {
        const auto write_change = [](const DifficultyChange& change) {
            return fmt::format(R"({{"t": {}, "to": {}}})", json::to_json(to_seconds(change.tick)),
                               to_json(change.difficulty));
        };
        text += fmt::format("\"difficulty_changes\": {},\n  ",
                            list_text(script.difficulty_changes, write_change));
    }
    return text;
}

std::string script_keys_text(const Script& script, const level::Level& level) {
    const auto write_order = [&](const TimedOrder& timed) { return to_json(timed, level); };
    return difficulties_text(script) + "\"orders\": " + list_text(script.orders, write_order);
}

}  // namespace nightjar::formats
