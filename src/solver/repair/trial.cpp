#include "solver/repair/trial.hpp"

#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::solver {
namespace {

constexpr int ticks_between_keyframes = 2 * ticks_per_second;

// What each mishap costs, in groups of orders got past.
constexpr float cost_of_being_noticed = 1.5F;
constexpr float cost_of_a_task_cut_short = 3;
constexpr float cost_of_a_refusal = 6;

class TrialRunner {
public:
    TrialRunner(const Recording& recording, const Timing& timing, int slip, TrialState start)
        : recording_(recording), timing_(timing), slip_(slip), now_(std::move(start)) {}

    [[nodiscard]] const TrialState& now() const { return now_; }

    /// A run ends as long after its last order as the recording did, unless the story is
    /// unfinished and someone is still busy.
    [[nodiscard]] bool is_over() const {
        const sim::State& state = now_.state;
        if (state.outcome != sim::Outcome::playing) {
            return true;
        }
        int last_given = 0;
        for (const int tick : now_.given) {
            if (tick == none) {
                return false;
            }
            last_given = std::max(last_given, tick);
        }
        const int overtime = state.tick - last_given - recording_.tail_ticks;
        return overtime >= 0 &&
               (now_.story.missing() == nullptr || overtime > recording_.scenario.ticks ||
                std::ranges::all_of(state.operatives, sim::has_finished));
    }

    /// Returns the event that the story rules out, if there is one.
    std::optional<sim::Event> tick(const sim::Mission& mission) {
        sim::Events events;
        now_.state.difficulty = recording_.scenario.difficulty_at(now_.state.tick);
        sim::tick(mission, now_.state, take_due_orders(), events);
        for (const int operative : now_.watcher.observe(events)) {
            add_mishap(operative, cost_of_being_noticed);
        }
        std::optional<sim::Event> setback;
        for (const sim::Event& event : events) {
            if (const auto* refusal = event.as<sim::OrderRefused>()) {
                add_mishap(refusal->order.who, cost_of_a_refusal);
                note_refusal(refusal->order);
            }
            if (!now_.story.accept(event) && !setback) {
                setback = event;
            }
            // A loss is a setback unless it is the end of the story.
            if (event.is<sim::MissionLost>() && now_.story.missing() != nullptr && !setback) {
                setback = event;
            }
        }
        return setback;
    }

private:
    void add_mishap(int operative, float cost) {
        now_.mishaps.push_back({now_.state.tick, operative, cost});
    }

    void note_refusal(const sim::Order& order) {
        for (int group = count_of(timing_) - 1; group >= 0 && now_.first_refused == none; --group) {
            for (const int index : recording_.groups[group].orders) {
                if (now_.given[group] != none &&
                    recording_.scenario.written_orders[index].order == order) {
                    now_.first_refused = index;
                }
            }
        }
    }

    [[nodiscard]] bool is_due(int index) const {
        const OrderGroup& group = recording_.groups[index];
        const int tick = now_.state.tick;
        const int wanted = timing_[index] + slip_;
        if (now_.given[index] != none || tick < wanted) {
            return false;
        }
        if (group.previous == none) {
            return true;
        }
        const int last = now_.given[group.previous];
        const sim::Operative& self = now_.state.operatives[group.who];
        const bool is_on_a_step = (tick - wanted) % repair_step_ticks == 0;
        return last != none && tick > last &&
               (tick - last >= group.recorded_gap ||
                (is_on_a_step && has_finished(self) && is_idle(self)));
    }

    /// In the order of the file, as a scenario gives those of one tick.
    std::vector<sim::Order> take_due_orders() {
        std::vector<int> due;
        for (int index = 0; index < count_of(timing_); ++index) {
            if (is_due(index)) {
                now_.given[index] = now_.state.tick;
                std::ranges::copy(recording_.groups[index].orders, std::back_inserter(due));
                note_interruption(recording_.groups[index]);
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

    void note_interruption(const OrderGroup& group) {
        const sim::Operative& self = now_.state.operatives[group.who];
        const auto cancels = [this](int index) {
            const sim::Order& order = recording_.scenario.written_orders[index].order;
            return !order.is_queued && !sim::is_posture(order.kind);
        };
        if ((self.task.is_active() || !self.plan.empty()) &&
            std::ranges::any_of(group.orders, cancels)) {
            add_mishap(group.who, cost_of_a_task_cut_short);
        }
    }

    const Recording& recording_;
    const Timing& timing_;
    int slip_;
    TrialState now_;
};

}  // namespace

int Trial::progress(const Recording& recording) const {
    const std::vector<int>& given = end().given;
    const int reached = static_cast<int>(std::ranges::find(given, none) - given.begin());
    if (!setback || operative == none || has_finished(end().state.operatives[operative])) {
        return reached;
    }
    // Others may have gone ahead, but the order that was under way has not been got past.
    for (int index = count_of(given) - 1; index >= 0; --index) {
        if (recording.groups[index].who == operative && given[index] != none) {
            return std::min(index, reached);
        }
    }
    return reached;
}

Trial run_trial(const sim::Mission& mission, const Recording& recording, const Timing& timing,
                int slip, WorkMeter& meter, const Trial* earlier, int first_change) {
    Trial trial;
    if (earlier == nullptr) {
        trial.keyframes = {std::make_shared<TrialState>(TrialState{
            replay::without_birds(replay::starting_state(mission, recording.scenario)),
            replay::StoryTracker(recording.scenario), std::vector<int>(timing.size(), none)})};
    } else {
        // The last keyframe is past whatever stopped that trial, so is no place to start from.
        const auto later = std::find_if(
            earlier->keyframes.begin() + 1, earlier->keyframes.end() - 1,
            [&](const auto& frame) { return frame->state.tick > first_change + slip; });
        trial.keyframes.assign(earlier->keyframes.begin(), later);
    }
    TrialRunner runner(recording, timing, slip, trial.end());
    while (!trial.setback && !runner.is_over()) {
        const int tick = runner.now().state.tick;
        if (tick >= trial.end().state.tick + ticks_between_keyframes) {
            trial.keyframes.push_back(std::make_shared<TrialState>(runner.now()));
        }
        meter.spend();
        trial.setback = runner.tick(mission);
    }
    trial.keyframes.push_back(std::make_shared<TrialState>(runner.now()));
    if (trial.setback) {
        trial.operative =
            operative_in(formats::record_of(mission.level, *trial.setback), mission.level);
    }
    // A lost mission names nobody, but someone's death or sighting came before it.
    if (trial.setback && trial.operative == none && !trial.end().mishaps.empty()) {
        trial.operative = trial.end().mishaps.back().operative;
    }
    return trial;
}

}  // namespace nightjar::solver
