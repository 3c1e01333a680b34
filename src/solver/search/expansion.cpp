#include "solver/search/expansion.hpp"

#include "core/hash.hpp"

namespace nightjar::solver {
namespace {

/// How far ahead a plan is judged, and how far ahead its next manoeuvre may begin.
constexpr int steps_to_judge = 32 * steps_per_second;
constexpr int steps_to_choose_from = 44 * steps_per_second;
constexpr int steps_of_a_wait = 28 * steps_per_second;
/// A plan that is doomed sooner than this after its last manoeuvre begins cannot be rescued.
constexpr int fewest_steps_to_rescue = 6;
constexpr int most_children = 8;
constexpr int children_for_each_goal = 2;
constexpr int rounds_of_offers = 4;
constexpr int draws_in_a_round = 10;
/// A child has helped if it lowers the cost by this much.
constexpr float worthwhile_gain = 4;

class Expander {
public:
    Expander(Workspace& workspace, const Node& node, int margin, const Experience& experience,
             Random random)
        : workspace_(workspace),
          mission_(workspace.mission),
          node_(node),
          margin_(margin),
          experience_(experience),
          random_(random),
          rollout_(workspace, node.plan, node.runs, node.cells, steps_to_choose_from, margin,
                   Detail::snapshots),
          placer_(workspace, node.plan, rollout_, random_),
          goals_(goals_in(mission_, workspace.problem, rollout_.recording().end, node.steps_done)) {
    }

    Expansion run(bool is_first_visit) {
        for (const Goal& goal : goals_) {
            try_for(goal);
        }
        if (is_first_visit && rollout_.last_step() > steps_of_a_wait + steps_per_second &&
            !has_won()) {
            add_child(node_.plan, steps_of_a_wait / steps_between_snapshots, node_.steps_done);
        }
        // A plan that has just reached a goal is better followed than varied.
        const bool has_advanced = std::ranges::any_of(result_.children, [&](const Node& child) {
            return child.assessment.stage > node_.assessment.stage && !child.assessment.is_doomed;
        });
        for (int round = 0; round < rounds_of_offers && !goals_.empty() && !is_full() &&
                            !(is_first_visit && has_advanced);
             ++round) {
            result_.is_dead_end = try_some_offers() == 0 && (round == 0 || result_.is_dead_end);
        }
        result_.is_dead_end = result_.is_dead_end || goals_.empty();
        return std::move(result_);
    }

private:
    [[nodiscard]] bool has_won() const {
        return !result_.children.empty() && result_.children.back().assessment.is_won;
    }

    [[nodiscard]] bool is_full() const {
        return count_of(result_.children) >= most_children || has_won() ||
               workspace_.meter.is_spent();
    }

    const sim::State& some_state() {
        return rollout_.recording().snapshots[random_.below(placer_.snapshots())].front().state;
    }

    std::vector<sim::Use> usable_in(const sim::State& state) {
        std::vector<sim::Use> uses = uses_on_offer(mission_, workspace_.problem, state, random_);
        std::erase_if(uses,
                      [&](const sim::Use& use) { return !placer_.could_ever_begin(use, state); });
        return uses;
    }

    std::optional<sim::Use> draw_for(const Goal& goal) {
        const sim::State& state = some_state();
        std::vector<sim::Use> uses = usable_in(state);
        // An offer may add what should follow a step, but not move its place.
        std::erase_if(uses, [&](const sim::Use& use) {
            return goal.step && goal.target.is_nothing() && serves(mission_.level, use, goal);
        });
        if (goal.step) {
            uses.push_back({{*goal.step}});
        }
        const Obstruction here{{goal.place}, goal.place, std::vector(state.enemies.size(), 0.0F)};
        return UseChooser(mission_, state, std::move(uses), here, experience_,
                          [&](const sim::Use& use) { return serves(mission_.level, use, goal); })
            .draw(random_);
    }

    void try_for(const Goal& goal) {
        constexpr int most_tries = 8;
        const int wanted = count_of(result_.children) + children_for_each_goal;
        const bool is_a_drive = goal.step && rollout_.flood_of(goal.step->who) == nullptr;
        for (int tries = 0; tries < most_tries && count_of(result_.children) < wanted && !has_won();
             ++tries) {
            if (goal.area && !is_a_drive) {
                const std::optional<Placing> placing = placer_.gather(goal);
                if (!placing) {
                    return;
                }
                try_out(*placing, goal.step.has_value());
                continue;
            }
            const std::optional<sim::Use> use = draw_for(goal);
            const std::optional<Placing> placing = use ? placer_.place(*use, goal) : std::nullopt;
            if (placing) {
                try_out(*placing, goal.step.has_value());
            } else if (tries >= most_tries / 4) {
                return;
            }
        }
    }

    const Goal& some_goal() {
        if (random_.below(3) == 0) {
            return goals_[random_.below(count_of(goals_))];
        }
        return *std::ranges::min_element(goals_, {}, [&](const Goal& goal) {
            return cost_of(workspace_, node_.plan, rollout_, goal);
        });
    }

    /// Where someone's way is barred. Parts of the map are given a random handicap, so that other
    /// ways than the cheapest get their turn.
    Obstruction some_obstruction(const Goal& goal) {
        constexpr float block_metres = 10;
        constexpr std::array handicaps{0.0F, 0.0F, 60.0F, 200.0F};
        const sim::State& state = rollout_.recording().end;
        const int anyone = random_.below(count_of(state.operatives));
        const int who = random_.below(3) > 0 || state.operatives[anyone].captive
                            ? goal.operatives[random_.below(count_of(goal.operatives))]
                            : anyone;
        const CostField& field = field_of(workspace_, node_.plan, rollout_, who, goal);
        const CellSet reached = cells_reached(workspace_, rollout_, who);
        const float handicap = handicaps[random_.below(count_of(handicaps))];
        const std::uint64_t salt = random_.next();
        std::pair best(std::numeric_limits<float>::max(), field.cheapest_of(reached));
        reached.for_each([&](int cell) {
            if (field.next[cell] == none || !reached.contains(field.next[cell])) {
                Random luck{salt ^ hash_of(workspace_.site.grid.block_of(cell, block_metres))};
                best = std::min(best, {field.costs[cell] + handicap * luck.fraction(), cell});
            }
        });
        return obstruction_from(workspace_, rollout_, who, field, best.second);
    }

    /// Returns how many uses there were to choose from, apart from the goal's own.
    int try_some_offers() {
        const Goal& goal = some_goal();
        const Obstruction obstruction = some_obstruction(goal);
        const sim::State& state = some_state();
        std::vector<sim::Use> uses = usable_in(state);
        std::erase_if(uses, [&](const sim::Use& use) {
            return !serves(mission_.level, use, goal) &&
                   (would_spoil_a_step(use.orders.front()) ||
                    is_out_of_turn(use.orders.front(), state));
        });
        const auto others = std::ranges::count_if(
            uses, [&](const sim::Use& use) { return !serves(mission_.level, use, goal); });
        if (others == 0) {
            return 0;
        }
        UseChooser chooser(mission_, state, std::move(uses), obstruction, experience_,
                           [](const sim::Use& /*use*/) { return true; });
        const int wanted = count_of(result_.children) + most_children / 2 - 1;
        for (int draws = 0;
             draws < draws_in_a_round && count_of(result_.children) < wanted && !is_full();
             ++draws) {
            const std::optional<sim::Use> use = chooser.draw(random_);
            const std::optional<Placing> placing = use ? placer_.place(*use, goal) : std::nullopt;
            if (!placing) {
                continue;
            }
            const bool does_the_step = goal.step && serves(mission_.level, *use, goal);
            if (const Node* child = try_out(*placing, does_the_step)) {
                Experience::Tally& tally =
                    result_.experience.tallies[sort_of(mission_.level, *use)];
                ++tally.tries;
                const Assessment& before = node_.assessment;
                tally.successes += child->assessment.stage.depth > before.stage.depth ||
                                           child->assessment.cost < before.cost - worthwhile_gain
                                       ? 1
                                       : 0;
            }
        }
        return static_cast<int>(others);
    }

    /// Whether an order deals with a target before its objective is open. That counts, but is
    /// seldom what an author meant, so it is left to the search with the narrowest margin.
    [[nodiscard]] bool is_out_of_turn(const sim::Order& order, const sim::State& state) const {
        const std::vector<level::Objective>& objectives = mission_.level.objectives;
        return margin_ > 0 &&
               std::ranges::any_of(needed_objectives(mission_.level), [&](int index) {
                   return state.objectives[index] == sim::Progress::locked &&
                          std::ranges::count(objectives[index].targets, order.target) > 0;
               });
    }

    /// Whether an order would take the target of a step that is still to come.
    [[nodiscard]] bool would_spoil_a_step(const sim::Order& order) const {
        const std::vector<sim::Order>& steps = workspace_.problem.steps;
        return !order.target.is_nothing() &&
               std::any_of(steps.begin() + node_.steps_done, steps.end(),
                           [&](const sim::Order& step) { return step.target == order.target; });
    }

    const Node* try_out(const Placing& placing, bool does_a_step) {
        std::optional<Manoeuvre> manoeuvre =
            play_proposal(workspace_, node_.plan, rollout_.recording().snapshots[placing.snapshot],
                          placing.proposal);
        if (!manoeuvre) {
            return nullptr;
        }
        Plan plan = node_.plan;
        plan.push_back(std::make_shared<const Manoeuvre>(std::move(*manoeuvre)));
        return add_child(std::move(plan), placing.snapshot,
                         node_.steps_done + (does_a_step ? 1 : 0));
    }

    const Node* add_child(Plan plan, int snapshot, int steps_done) {
        Node child{.prefix = node_.prefix,
                   .plan = std::move(plan),
                   .runs = rollout_.recording().snapshots[snapshot],
                   .cells = rollout_.cells_at(snapshot * steps_between_snapshots),
                   .steps_done = steps_done,
                   .assessment = {},
                   .reach = {}};
        evaluate(workspace_, child, margin_);
        const int steps_lived = (child.last_tick - child.runs.front().now()) / ticks_per_step;
        if (workspace_.meter.is_spent() ||
            (child.assessment.is_doomed && steps_lived < fewest_steps_to_rescue)) {
            return nullptr;
        }
        return &result_.children.emplace_back(std::move(child));
    }

    Workspace& workspace_;
    const sim::Mission& mission_;
    const Node& node_;
    int margin_;
    const Experience& experience_;
    Random random_;
    Rollout rollout_;
    Placer placer_;
    std::vector<Goal> goals_;
    Expansion result_;
};

}  // namespace

std::optional<Node> first_node(Workspace& workspace, Prefix prefix, int steps_done) {
    std::optional<Manoeuvre> opening = opening_from(workspace, prefix.runs);
    if (!opening) {
        return std::nullopt;
    }
    Node node;
    node.plan = {std::make_shared<const Manoeuvre>(std::move(*opening))};
    node.runs = prefix.runs;
    node.cells.resize(node.runs.front().state.operatives.size());
    node.steps_done = steps_done;
    node.prefix = std::make_shared<const Prefix>(std::move(prefix));
    return node;
}

void evaluate(Workspace& workspace, Node& node, int margin) {
    // One run is a third of the work, and a wider margin stands in for the other two.
    const int busy = (node.plan.back()->end_tick - node.runs.front().now()) / ticks_per_step;
    const Rollout rollout(workspace, node.plan, {node.runs.front()}, node.cells,
                          steps_to_judge + std::max(busy - steps_to_judge / 4, 0), margin + 1);
    node.steps_done = steps_behind(workspace.problem, rollout.recording().end, node.steps_done);
    node.assessment = assess(workspace, node.plan, rollout, node.steps_done);
    node.last_tick = rollout.timeline().tick_of(rollout.last_step());
    for (int who = 0; who < count_of(node.cells); ++who) {
        node.reach.push_back(cells_reached(workspace, rollout, who));
    }
}

Expansion expand(Workspace& workspace, const Node& node, int margin, const Experience& experience,
                 bool is_first_visit, Random random) {
    return Expander(workspace, node, margin, experience, random).run(is_first_visit);
}

}  // namespace nightjar::solver
