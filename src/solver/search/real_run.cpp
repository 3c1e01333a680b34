#include "solver/search/real_run.hpp"

#include "sim/tick.hpp"

namespace nightjar::solver {
namespace {

/// Metres from where they should be at which an enemy, or an operative, has strayed from the plan.
constexpr float enemy_stray = 0.5F;
constexpr float operative_stray = 0.7F;
/// A clue within this many metres of an operative is theirs.
constexpr float near_a_clue = 0.5F;
constexpr float near_a_slip = 4;
/// A slip is blamed for what goes wrong up to this long after it.
constexpr int ticks_to_blame = 3 * ticks_per_second;
/// Time after the plan's end, for operatives who have lost some in stepping round each other.
constexpr int ticks_of_grace = 2 * ticks_per_second;

int nearest_operative(const sim::State& state, Vec2 place) {
    const auto nearest = std::ranges::min_element(
        state.operatives, {}, [&](const sim::Operative& one) { return distance(one.at, place); });
    return static_cast<int>(nearest - state.operatives.begin());
}

/// Compares a real game with the plan, tick by tick.
class DeviationTracker {
public:
    DeviationTracker(const PlannedOrders& planned_orders, int run, int ticks_late)
        : planned_(planned_orders),
          timeline_(planned_orders.expected.timeline),
          run_(run),
          ticks_late_(ticks_late),
          lags_(planned_orders.squad.size()) {}

    void watch(const sim::State& state, SceneReader& scenes) {
        const int now = state.tick - ticks_late_;
        note_clues(state, now);
        const int step = timeline_.step_of(now);
        if (step >= 0 && step <= timeline_.last_step() && timeline_.tick_of(step) == now) {
            note_lags(state, step);
            compare_enemies(state, now, planned_.expected.statuses[step][run_]);
            if (has_drifted_ && !has_strayed()) {
                scenes.read(state, {}, planned_.expected.timeline.scenes[step]);
            }
        }
    }

    /// The first thing that has gone astray; or else the likeliest cause of a failure at a place.
    [[nodiscard]] Trouble cause_of_failure(const sim::State& state, Vec2 place) const {
        const int now = state.tick - ticks_late_;
        if (has_strayed()) {
            return first_;
        }
        const Trouble slip = now - slip_.noticed < ticks_to_blame
                                 ? slip_.trouble
                                 : Trouble{nearest_operative(state, place), place, now};
        if (const Slip& lag = lags_[slip.operative]; now - lag.noticed < ticks_to_blame) {
            return lag.trouble;
        }
        return slip.tick == now ? Trouble{slip.operative, state.operatives[slip.operative].at, now}
                                : slip;
    }

    /// Why a plan that nobody saw has not done what it should.
    [[nodiscard]] Trouble cause_of_shortfall(int now) const {
        const Slip& lag = *std::ranges::max_element(lags_, {}, &Slip::noticed);
        if (has_strayed()) {
            return first_;
        }
        return now - lag.noticed < ticks_to_blame ? lag.trouble : Trouble{none, {}, now};
    }

private:
    struct Slip {
        Trouble trouble;
        /// The last tick at which it showed.
        int noticed = -ticks_to_blame;
    };

    [[nodiscard]] bool has_strayed() const { return first_.operative != none; }

    [[nodiscard]] std::optional<Vec2> planned_place(int who, int step) const {
        const auto& track = planned_.squad[who].track;
        return step >= 0 && step < count_of(track) ? track[step] : std::nullopt;
    }

    /// The place to avoid is the one that they failed to get to.
    void note_lags(const sim::State& state, int step) {
        const int now = timeline_.tick_of(step);
        for (int who = 0; who < count_of(lags_); ++who) {
            const sim::Operative& self = state.operatives[who];
            const std::optional<Vec2> planned = planned_place(who, step);
            Slip& lag = lags_[who];
            const bool is_lagging = now - lag.noticed <= ticks_per_step;
            // A climb is timed only roughly, so it neither starts a lag nor ends one.
            if (!planned || self.climb.is_under_way()
                    ? is_lagging
                    : distance(self.at, *planned) > operative_stray) {
                lag = {is_lagging ? lag.trouble : Trouble{who, *planned, now}, now};
            }
        }
    }

    void note_trail(Vec2 place, int made, int now) {
        const int step = timeline_.step_of(made - ticks_late_);
        for (int who = 0; who < count_of(lags_); ++who) {
            const std::optional<Vec2> planned = planned_place(who, step);
            if (planned && distance(*planned, place) < 2 * operative_stray) {
                slip_ = {{who, place, made - ticks_late_}, now};
            }
        }
    }

    void note_clues(const sim::State& state, int now) {
        for (const sim::Enemy& enemy : state.enemies) {
            const sim::Knowledge& knows = enemy.knowledge;
            if (!enemy.is_active() || now - slip_.noticed < ticks_per_second / 2) {
                continue;
            }
            if (enemy.senses.sees_footprints || enemy.senses.finds_trail) {
                note_trail(
                    knows.clue,
                    enemy.senses.finds_trail ? knows.freshest_scent : knows.freshest_footprint,
                    now);
            } else if (enemy.senses.glimpsed != none || enemy.senses.heard) {
                const int who = nearest_operative(state, knows.clue);
                if (planned_place(who, timeline_.step_of(now)) &&
                    distance(state.operatives[who].at, knows.clue) < near_a_clue) {
                    slip_ = {{who, knows.clue, now}, now};
                }
            }
        }
    }

    void compare_enemies(const sim::State& state, int now,
                         const std::vector<EnemyStatus>& expected) {
        for (int index = 0; index < count_of(expected) && !has_strayed(); ++index) {
            const sim::Enemy& enemy = state.enemies[index];
            const bool is_new_mood = enemy.mind.state != expected[index].mood &&
                                     enemy.mind.ticks_in_state > ticks_per_second / 3;
            if (enemy.is_active() && now > timeline_.first_tick &&
                (is_new_mood || distance(enemy.at, expected[index].at) > enemy_stray)) {
                // In a crowd, the least difference grows, and that is nobody's fault.
                has_drifted_ = true;
                if (is_new_mood && now - slip_.noticed < ticks_to_blame &&
                    distance(enemy.knowledge.clue, slip_.trouble.at) < near_a_slip) {
                    first_ = cause_of_failure(state, enemy.at);
                }
            }
        }
    }

    const PlannedOrders& planned_;
    const Timeline& timeline_;
    int run_;
    int ticks_late_;
    /// For each operative, when they last fell behind their track.
    std::vector<Slip> lags_;
    /// The last glimpse, footstep or trail that an enemy caught.
    Slip slip_;
    /// The first slip that an enemy acted on.
    Trouble first_;
    bool has_drifted_ = false;
};

}  // namespace

RealRun play_for_real(Workspace& workspace, const PlannedOrders& planned_orders, int run,
                      int tick_to_keep) {
    const sim::Mission& mission = workspace.mission;
    const Node& node = planned_orders.node;
    RealRun result;
    Run played = node.prefix->runs[run];
    sim::State& state = played.state;
    DeviationTracker tracker(planned_orders, run, played.ticks_late);
    const int end = node.last_tick + (node.assessment.is_won ? ticks_of_grace : 0);
    while (played.now() < end && state.outcome == sim::Outcome::playing) {
        played.events.clear();
        if (played.now() == tick_to_keep) {
            result.kept = played;
        }
        tick(mission, state, formats::orders_at(planned_orders.orders, played.now()),
             played.events);
        tracker.watch(state, workspace.scenes);
        if (!workspace.meter.spend() ||
            workspace.problem.restrictions.are_broken_by(mission.level, played.events)) {
            const auto* seen = sim::first_of<sim::OperativeSeen>(played.events);
            return {tracker.cause_of_failure(
                state, state.operatives[seen == nullptr ? 0 : seen->operative.index].at)};
        }
    }
    result.is_won = state.outcome == sim::Outcome::won;
    const auto depth_of = [&](const sim::State& one) {
        return stage_of(mission.level, one, node.steps_done).depth;
    };
    if (node.assessment.is_won ? result.is_won
                               : depth_of(state) >= depth_of(planned_orders.expected.end)) {
        return result;
    }
    return {tracker.cause_of_shortfall(node.last_tick)};
}

}  // namespace nightjar::solver
