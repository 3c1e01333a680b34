#include "solver/repair/repair_text.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/scenarios/event_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "json/text.hpp"
#include "presentation/orders.hpp"

namespace nightjar::solver {
namespace {

struct MovedOrder {
    int line = 0;
    /// Nothing if it was never given before.
    std::optional<int> shift;
};

std::string describe_run(std::span<const MovedOrder> run) {
    const std::optional<int> shift = run.front().shift;
    const std::string orders = run.size() == 1
                                   ? fmt::format("the order on line {} comes", run.front().line)
                                   : fmt::format("{} orders on lines {} to {} come", run.size(),
                                                 run.front().line, run.back().line);
    return shift ? fmt::format("{} {} s {}", orders, json::to_json(to_seconds(std::abs(*shift))),
                               *shift < 0 ? "earlier" : "later")
                 : orders + " at last, having had no cue";
}

/// The index in `written_orders` of the order that a trial did not get past, or `none`.
int obstacle_of(const Recording& recording, const Trial& trial) {
    const TrialRun& run = *trial.failed_run();
    if (!run.setback && run.first_refused) {
        return find_index(recording.scenario.written_orders, [&](const formats::WrittenOrder& one) {
            return one.order == run.first_refused->order;
        });
    }
    const int operative = trial.operative_at_fault(recording.scenario.level);
    int last = none;
    for (int index = 0; const OrderGroup& group : recording.groups) {
        const bool is_theirs = operative == none || group.who == operative;
        last = trial.end().given[index++] != none && is_theirs ? group.orders.back() : last;
    }
    return last;
}

}  // namespace

std::vector<std::string> describe_moves(const formats::Scenario& before,
                                        const formats::Scenario& after) {
    std::vector<std::vector<MovedOrder>> by_operative(before.level.operatives.size());
    for (int index = 0; const formats::WrittenOrder& old : before.written_orders) {
        const int tick = after.written_orders[index++].tick;
        by_operative[old.order.who].push_back(
            {old.line, old.tick == none ? std::nullopt : std::optional(tick - old.tick)});
    }
    std::vector<std::string> lines;
    for (int who = 0; const std::vector<MovedOrder>& orders : by_operative) {
        const std::string& id = before.level.operatives[who++].id;
        for (auto first = orders.begin(); first != orders.end();) {
            const auto end = std::find_if(first, orders.end(), [&](const MovedOrder& one) {
                return one.shift != first->shift;
            });
            if (first->shift != 0) {
                lines.push_back(fmt::format("{}: {}", id, describe_run({first, end})));
            }
            first = end;
        }
    }
    return lines;
}

std::string describe_obstacle(const Recording& recording, const Trial& best,
                              const std::string& refusal) {
    const formats::Scenario& scenario = recording.scenario;
    const TrialRun* run = best.failed_run();
    if (run == nullptr) {
        return fmt::format("The best try got past every order, but {}.", refusal);
    }
    std::string text;
    if (const int index = obstacle_of(recording, best); index != none) {
        const formats::WrittenOrder& order = scenario.written_orders[index];
        text = fmt::format("It could not get past the order on line {}: {}\n", order.line,
                           to_json(order, scenario.level));
    }
    if (!run->setback && run->first_refused) {
        text +=
            fmt::format("It was refused: {}\n", presentation::describe(run->first_refused->why));
    }
    text += run == &best.end().main ? "The best try ended "
                                    : "With its orders a little early or late, the best try ended ";
    if (run->setback) {
        return text + "with " + to_json(formats::record_of(scenario.level, *run->setback));
    }
    const formats::Expectation* missing = run->story.missing();
    return text + (missing == nullptr
                       ? "with another outcome"
                       : fmt::format("without {}, from line {}", to_json(*missing), missing->line));
}

}  // namespace nightjar::solver
