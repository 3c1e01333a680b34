#include "replay/testing/failure_report.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "files/files.hpp"
#include "formats/scenarios/event_format.hpp"
#include "formats/scenarios/order_format.hpp"
#include "replay/explanation.hpp"
#include "replay/history_builder.hpp"
#include "replay/playback.hpp"
#include "replay/testing/expectations.hpp"
#include "replay/testing/scheduler.hpp"

namespace nightjar::replay {
namespace {

/// How long before the fault the viewer opens.
constexpr int ticks_of_lead_in = 2 * ticks_per_second;

/// The first thing that went wrong.
struct FirstFault {
    int tick = 0;
    std::string text;
    std::vector<CausalLink> causes = {};
    /// The operative whom it concerns, or `none`.
    int operative = none;
};

std::string tenths_text(int tick) {
    return fmt::format("{:.1f}", to_seconds(tick));
}

/// An operative's orders up to a tick, in the order that they were given.
std::vector<const formats::WrittenOrder*> orders_given_to(int operative, int tick,
                                                          const formats::Scenario& scenario) {
    std::vector<const formats::WrittenOrder*> given;
    for (const formats::WrittenOrder& one : scenario.written_orders) {
        if (one.order.who == operative && one.tick != none && one.tick <= tick) {
            given.push_back(&one);
        }
    }
    std::ranges::stable_sort(given, {}, &formats::WrittenOrder::tick);
    return given;
}

/// Works out, from a failed run, where to look first.
class FaultFinder {
public:
    FaultFinder(const sim::Mission& mission, const formats::Scenario& scenario,
                const Verdict& verdict)
        : mission_(mission), scenario_(scenario), verdict_(verdict) {}

    [[nodiscard]] FirstFault find() const {
        const UnmetExpectation& first = verdict_.unmet.front();
        FirstFault fault = first.culprit
                               ? from_event(*first.culprit)
                               : FirstFault{first.tick, fmt::format("line {} was not met: {}",
                                                                    first.expectation->line,
                                                                    to_json(*first.expectation))};
        // A lost mission explains all that was still to come, and was itself set off earlier.
        if (const formats::EventRecord* loss = first_unexpected(formats::EventKind::lost);
            loss != nullptr && loss->tick <= first.tick) {
            fault = from_discovery(loss->tick, from_event(*loss));
        }
        return first.culprit ? fault : earlier_setback(std::move(fault));
    }

    /// The order that the operative was carrying out, or had last carried out. Null if none.
    [[nodiscard]] const formats::WrittenOrder* order_under_way(const FirstFault& fault) const {
        const auto given = orders_given_to(fault.operative, fault.tick, scenario_);
        if (given.empty()) {
            return nullptr;
        }
        const int still_queued =
            count_of(history_.state_at(fault.tick + 1).operatives[fault.operative].plan);
        return given[std::max(count_of(given) - 1 - still_queued, 0)];
    }

private:
    [[nodiscard]] const formats::EventRecord* first_unexpected(formats::EventKind kind) const {
        const auto found =
            std::ranges::find_if(verdict_.log, [&](const formats::EventRecord& event) {
                return event.kind == kind && !is_expected(event);
            });
        return found == verdict_.log.end() ? nullptr : &*found;
    }

    [[nodiscard]] bool is_expected(const formats::EventRecord& event) const {
        return std::ranges::any_of(scenario_.expectations, [&](const formats::Expectation& one) {
            return !one.is_never() && matches(without_time(one), event);
        });
    }

    [[nodiscard]] History whole_history() const {
        HistoryBuilder builder(mission_, without_birds(starting_state(mission_, scenario_)),
                               scenario_, scenario_.ticks);
        builder.run(scenario_.ticks);
        return builder.take_history();
    }

    [[nodiscard]] std::vector<CausalLink> causes_of(const formats::EventRecord& event) const {
        CauseTracker tracker(mission_.level, level::id_of);
        sim::State state = history_.origin();
        for (sim::Events events; state.tick <= event.tick; events.clear()) {
            history_.replay(state, events);
            tracker.observe(state, events);
        }
        for (const std::string& id : {event.by, event.who}) {
            if (auto chain = tracker.chain_behind(target_or_flock_named(mission_.level, id));
                !chain.empty()) {
                return chain;
            }
        }
        return {};
    }

    [[nodiscard]] FirstFault from_event(const formats::EventRecord& event) const {
        return {event.tick, to_json(event), causes_of(event), operative_in(event, mission_.level)};
    }

    /// The sighting that led to a loss, as "Why was I seen?" tells it.
    [[nodiscard]] FirstFault from_discovery(int loss_tick, const FirstFault& loss) const {
        const std::optional<Explanation> found = explain(history_, loss_tick + 1, level::id_of);
        if (!found || found->watcher == none) {
            return loss;
        }
        return {found->moment.tick,
                fmt::format("{} was seen, which lost the mission",
                            mission_.level.operatives[found->operative].id),
                found->chain, found->operative};
    }

    /// For a missing event: an order that was refused or never given is the likely reason.
    [[nodiscard]] FirstFault earlier_setback(FirstFault fault) const {
        for (const formats::EventKind kind :
             {formats::EventKind::refused, formats::EventKind::failed}) {
            if (const formats::EventRecord* event = first_unexpected(kind);
                event != nullptr && event->tick < fault.tick) {
                fault = from_event(*event);
            }
        }
        const bool has_timed_out = verdict_.log.back().tick >= scenario_.ticks;
        for (const formats::WrittenOrder* stuck : stuck_orders_of(scenario_)) {
            const int who = stuck->order.who;
            const auto given = orders_given_to(who, scenario_.ticks, scenario_);
            const int since = given.empty() ? 0 : given.back()->tick;
            if (has_timed_out && since < fault.tick) {
                fault = {since,
                         fmt::format("the order on line {} was never given: at the end, {}",
                                     stuck->line, describe_wait(*stuck, mission_.level)),
                         {},
                         who};
            }
        }
        return fault;
    }

    const sim::Mission& mission_;
    const formats::Scenario& scenario_;
    const Verdict& verdict_;
    History history_ = whole_history();
};

}  // namespace

std::string report_failure(const sim::Mission& mission, const formats::Scenario& scenario,
                           const Verdict& verdict) {
    const FaultFinder finder(mission, scenario, verdict);
    FirstFault fault = finder.find();
    if (const formats::WrittenOrder* order = finder.order_under_way(fault)) {
        fault.causes.insert(fault.causes.begin(), {order->tick,
                                                   fmt::format("line {}: {}", order->line,
                                                               to_json(*order, mission.level)),
                                                   {}});
        std::ranges::stable_sort(fault.causes, {}, &CausalLink::tick);
    }
    std::string text = fmt::format("  first, at {} s: {}\n", tenths_text(fault.tick), fault.text);
    for (const CausalLink& link : fault.causes) {
        text += fmt::format("    {:>6} s  {}\n", tenths_text(link.tick), link.text);
    }
    text +=
        fmt::format("  watch it: nightjar watch {} --at {}\n", files::shell_word_of(scenario.file),
                    tenths_text(std::max(fault.tick - ticks_of_lead_in, 0)));
    for (const UnmetExpectation& unmet : verdict.unmet) {
        text += unmet.text;
    }
    return text;
}

}  // namespace nightjar::replay
