#include "solver/repair/trial.hpp"

#include "core/ticks.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::solver {
namespace {

constexpr int ticks_between_keyframes = 2 * ticks_per_second;
/// An order is brought forward only so far that no slip lets it cut the last one short.
constexpr int shortest_rest = 2 * replay::Slips::most_ticks;

/// Null if there is none.
const TrialRun* run_with_a_setback(const TrialState& trial) {
    const auto slipped = std::ranges::find_if(
        trial.slipped, [](const SlippedRun& one) { return one.run.setback.has_value(); });
    if (slipped != trial.slipped.end()) {
        return &slipped->run;
    }
    return trial.main.setback ? &trial.main : nullptr;
}

class TrialRunner {
public:
    TrialRunner(const sim::Mission& mission, const Recording& recording, const Timing& timing,
                TrialState& now, WorkMeter& meter)
        : mission_(mission), recording_(recording), timing_(timing), now_(now), meter_(meter) {}

    /// The main run ends as long after its last order as the recording did, unless the story is
    /// unfinished and someone is still busy.
    [[nodiscard]] bool is_over() const {
        const sim::State& state = now_.main.state;
        if (state.outcome != sim::Outcome::playing || run_with_a_setback(now_) != nullptr) {
            return true;
        }
        if (std::ranges::count(now_.given, none) > 0) {
            return false;
        }
        const int overtime = state.tick - planned_end();
        return overtime >= 0 &&
               (now_.main.story.missing() == nullptr || overtime > recording_.scenario.ticks ||
                std::ranges::all_of(state.operatives, sim::has_finished));
    }

    void tick() {
        const int tick = now_.main.state.tick;
        const std::vector<sim::Order> orders = take_due_orders();
        advance(now_.main, orders);
        for (int who = 0; const sim::Operative& operative : now_.main.state.operatives) {
            int& idle_ticks = now_.idle_ticks[who++];
            idle_ticks = has_finished(operative) && is_idle(operative) ? idle_ticks + 1 : 0;
        }
        for (SlippedRun& slipped : now_.slipped) {
            for (const sim::Order& order : orders) {
                slipped.to_come.push_back(
                    {std::max(slipped.slips.slip(tick), slipped.run.state.tick), order});
            }
        }
        run_slipped_until(now_.main.state.tick - replay::Slips::most_ticks);
    }

    /// Lets the slipped runs finish too, if the main one has gone well.
    void finish() {
        if (run_with_a_setback(now_) == nullptr && now_.main.story.missing() == nullptr) {
            run_slipped_until(std::max(planned_end(), now_.main.state.tick));
        }
    }

private:
    [[nodiscard]] int planned_end() const {
        const int last_given = now_.given.empty() ? 0 : std::ranges::max(now_.given);
        return std::max(last_given + recording_.tail_ticks, recording_.scenario.ticks);
    }

    void advance(TrialRun& run, std::span<const sim::Order> orders) {
        meter_.spend();
        run.tick(mission_, orders, recording_.scenario.difficulty_at(run.state.tick));
    }

    void run_slipped_until(int tick) {
        for (auto& [run, slips, to_come] : now_.slipped) {
            while (run.state.tick < tick && run.state.outcome == sim::Outcome::playing &&
                   !run.setback) {
                std::vector<sim::Order> orders;
                for (; !to_come.empty() && to_come.front().tick == run.state.tick;
                     to_come.pop_front()) {
                    orders.push_back(to_come.front().order);
                }
                advance(run, orders);
            }
        }
    }

    [[nodiscard]] bool is_due(int index) const {
        const OrderGroup& group = recording_.groups[index];
        const int tick = now_.main.state.tick;
        if (now_.given[index] != none || tick < timing_[index]) {
            return false;
        }
        if (group.previous == none) {
            return true;
        }
        const int last = now_.given[group.previous];
        const bool is_on_a_step = (tick - timing_[index]) % repair_step_ticks == 0;
        return last != none && tick > last &&
               (tick - last >= group.recorded_gap ||
                (is_on_a_step &&
                 std::min(now_.idle_ticks[group.who], tick - last) >= shortest_rest));
    }

    /// In the order of the file, as a scenario gives those of one tick.
    std::vector<sim::Order> take_due_orders() {
        std::vector<int> due;
        for (int index = 0; index < count_of(timing_); ++index) {
            if (is_due(index)) {
                now_.given[index] = now_.main.state.tick;
                std::ranges::copy(recording_.groups[index].orders, std::back_inserter(due));
            }
        }
        std::ranges::sort(due);
        std::vector<sim::Order> orders;
        orders.reserve(due.size());
        for (const int index : due) {
            orders.push_back(recording_.scenario.written_orders[index].order);
        }
        return orders;
    }

    const sim::Mission& mission_;
    const Recording& recording_;
    const Timing& timing_;
    TrialState& now_;
    WorkMeter& meter_;
};

}  // namespace

Trial::Trial(const sim::Mission& mission, const Recording& recording, bool needs_margin) {
    TrialState start{{mission, recording.scenario},
                     std::vector<int>(recording.groups.size(), none),
                     std::vector<int>(mission.level.operatives.size())};
    for (int pattern = 0; needs_margin && pattern < replay::Slips::patterns; ++pattern) {
        start.slipped.push_back({start.main, replay::Slips(pattern)});
    }
    keyframes = {std::make_shared<TrialState>(std::move(start))};
}

Trial Trial::vary(const sim::Mission& mission, const Recording& recording, const Timing& timing,
                  int first_change, WorkMeter& meter) const {
    Trial trial = *this;
    // The last keyframe is past whatever stopped this trial, so is no place to start from.
    while (trial.keyframes.size() > 1 && (trial.keyframes.size() == keyframes.size() ||
                                          trial.end().main.state.tick > first_change)) {
        trial.keyframes.pop_back();
    }
    TrialState now = trial.end();
    TrialRunner runner(mission, recording, timing, now, meter);
    for (; !runner.is_over(); runner.tick()) {
        if (now.main.state.tick >= trial.end().main.state.tick + ticks_between_keyframes) {
            trial.keyframes.push_back(std::make_shared<TrialState>(now));
        }
    }
    runner.finish();
    trial.keyframes.push_back(std::make_shared<TrialState>(std::move(now)));
    return trial;
}

const TrialRun* Trial::failed_run() const {
    const TrialRun& main = end().main;
    if (const TrialRun* run = run_with_a_setback(end())) {
        return run;
    }
    if (main.story.missing() != nullptr) {
        return &main;
    }
    const auto astray = std::ranges::find_if(end().slipped, [&](const SlippedRun& one) {
        return one.run.state.outcome != main.state.outcome;
    });
    return astray == end().slipped.end() ? nullptr : &astray->run;
}

int Trial::operative_at_fault(const level::Level& level) const {
    const TrialRun* run = failed_run();
    if (run == nullptr || !run->setback) {
        return none;
    }
    // A lost mission names nobody, but someone was noticed before it.
    const int named = operative_in(formats::record_of(level, *run->setback), level);
    return named == none && !run->mishaps.empty() ? run->mishaps.back().operative : named;
}

int Trial::progress(const Recording& recording) const {
    const std::vector<OrderGroup>& groups = recording.groups;
    const std::vector<int>& given = end().given;
    int reached = static_cast<int>(std::ranges::find(given, none) - given.begin());
    const int operative = operative_at_fault(recording.scenario.level);
    if (operative != none && !has_finished(failed_run()->state.operatives[operative])) {
        // Others may have gone ahead, but the order that was under way has not been got past.
        int latest = none;
        for (int index = 0; index < count_of(given); ++index) {
            latest = groups[index].who == operative && given[index] != none ? index : latest;
        }
        reached = latest == none ? reached : std::min(latest, reached);
    }
    // Of several who set off together, it makes no difference which one fails.
    return reached == count_of(groups) ? reached : find_index(groups, [&](const OrderGroup& group) {
        return group.recorded_tick == groups[reached].recorded_tick;
    });
}

}  // namespace nightjar::solver
