#include "replay/testing/scheduler.hpp"

#include <set>

#include <fmt/format.h>

#include "formats/scenarios/event_format.hpp"
#include "replay/testing/expectations.hpp"
#include "replay/testing/waiting_run.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::replay {
namespace {

/// One operative's wait for the cue of their next order.
class CueWait {
public:
    /// Call once a tick. Returns whether to give the order now.
    bool is_over(const WaitingRun& run, const formats::Scenario& scenario, int order) {
        const formats::WrittenOrder& written = scenario.written_orders[order];
        const sim::State& state = run.state();
        if (state.tick < next_look_ ||
            (!has_had_cue_ && !has_finished(state.operatives[written.order.who]))) {
            return false;
        }
        // What was safe before a delay may not be after it.
        if (written.cue == formats::Cue::unseen && !run.would_go_unnoticed(order)) {
            next_look_ = state.tick + ticks_between_looks;
            return false;
        }
        if (has_had_cue_) {
            return true;
        }
        has_had_cue_ = written.cue != formats::Cue::event || has_happened(run, written);
        next_look_ = has_had_cue_ ? state.tick + written.delay_ticks : 0;
        return has_had_cue_ && written.delay_ticks == 0;
    }

private:
    static bool has_happened(const WaitingRun& run, const formats::WrittenOrder& written) {
        const auto is_the_cue = [&](const formats::EventRecord& event) {
            return matches(written.event, event);
        };
        const auto found =
            written.event.kind == formats::EventKind::actor
                ? std::ranges::count_if(formats::snapshot_actors(run.mission(), run.state()),
                                        is_the_cue)
                : std::ranges::count_if(run.events_since_order_to(written.order.who), is_the_cue);
        return found >= written.event.count.value_or(1);
    }

    bool has_had_cue_ = false;
    int next_look_ = 0;
};

/// Whether a waiting order has no tick yet, or one that a delay has put past the end of the run.
bool is_still_waiting(const formats::WrittenOrder& written, const formats::Scenario& scenario) {
    return written.cue != formats::Cue::time &&
           (written.tick == none || written.tick >= scenario.ticks);
}

}  // namespace

void schedule_orders(formats::Scenario& scenario, files::Diagnostics& diagnostics) {
    if (!scenario.has_waiting_orders()) {
        return;
    }
    const sim::Mission mission(scenario.level);
    WaitingRun run(mission, scenario);
    std::vector<CueWait> waits(scenario.level.operatives.size());
    const auto is_waiting = [&](const formats::WrittenOrder& written) {
        return is_still_waiting(written, scenario);
    };
    for (; !run.is_over() && std::ranges::any_of(scenario.written_orders, is_waiting); run.tick()) {
        for (int who = 0; who < count_of(waits); ++who) {
            const int order = run.waiting_order_of(who);
            if (order != none && waits[who].is_over(run, scenario, order)) {
                run.give(order);
                waits[who] = {};
            }
        }
    }
    if (run.state().outcome != sim::Outcome::playing) {
        return;
    }
    for (const formats::WrittenOrder* stuck : stuck_orders_of(scenario)) {
        diagnostics.add({.severity = files::Severity::warning,
                         .file = scenario.file,
                         .line = stuck->line,
                         .column = 1,
                         .message = "this order was never given; when the time ran out, " +
                                    describe_wait(*stuck, scenario.level)});
    }
}

std::optional<formats::Scenario> load_scheduled(const std::filesystem::path& path,
                                                const formats::AssetDatabase& library,
                                                files::Diagnostics& diagnostics) {
    std::optional<formats::Scenario> scenario = load_scenario(path, library, diagnostics);
    if (scenario) {
        schedule_orders(*scenario, diagnostics);
    }
    return scenario;
}

std::vector<const formats::WrittenOrder*> stuck_orders_of(const formats::Scenario& scenario) {
    std::vector<const formats::WrittenOrder*> stuck;
    std::set<int> operatives;
    for (const formats::WrittenOrder& written : scenario.written_orders) {
        if (is_still_waiting(written, scenario) && operatives.insert(written.order.who).second) {
            stuck.push_back(&written);
        }
    }
    return stuck;
}

std::string describe_wait(const formats::WrittenOrder& stuck, const level::Level& level) {
    const std::string& who = level.operatives[stuck.order.who].id;
    switch (stuck.cue) {
        case formats::Cue::unseen:
            return who + " was still waiting for a chance to carry it out unnoticed";
        case formats::Cue::event:
            return fmt::format("{} was still waiting for {}, {}", who, to_json(stuck.event),
                               stuck.event.kind == formats::EventKind::actor
                                   ? R"(which may need a wider "within")"
                                   : "which counts only after their last order");
        default:
            return who + " was still busy, or in the order's delay";
    }
}

}  // namespace nightjar::replay
