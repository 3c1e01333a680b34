#include "solver/search/frontier.hpp"

#include <ranges>

namespace nightjar::solver {
namespace {

constexpr float cost_of_a_manoeuvre = 2.5F;
constexpr float cost_of_a_second = 0.06F;
constexpr float cost_of_a_turn = 7;
constexpr float cost_of_a_turn_in_the_niche = 1.2F;
constexpr float most_luck = 6;
/// New ground earns this much for each cell, up to a limit.
constexpr float worth_of_a_new_cell = 0.3F;
constexpr float most_for_new_ground = 15;
constexpr int usual_turns = 60;
/// For a plan that is doomed, or after which there is nothing to try.
constexpr int few_turns = 3;
constexpr std::size_t most_plans_in_a_stage = 250;
/// Each stage gets this share of the turns of the one after it.
constexpr float share_of_an_earlier_stage = 0.3F;
constexpr float share_if_all_doomed = 0.3F;

}  // namespace

float Frontier::Pool::rank_of(const Entry& entry) const {
    const auto niche = turns_of_niches.find(entry.node->assessment.niche);
    return entry.priority + cost_of_a_turn * static_cast<float>(entry.turns) +
           cost_of_a_turn_in_the_niche *
               static_cast<float>(niche == turns_of_niches.end() ? 0 : niche->second);
}

void Frontier::add(NodeHandle node, const Node* parent) {
    if (is_ruled_out(*node)) {
        return;
    }
    Pool& pool = pools_[node->assessment.stage];
    int new_cells = 0;
    if (pool.explored.empty()) {
        pool.explored = node->reach;
    }
    for (int who = 0; who < count_of(node->reach); ++who) {
        const int known = pool.explored[who].size();
        new_cells += (pool.explored[who] |= node->reach[who]).size() - known;
    }
    const bool is_idle_wait = parent != nullptr && parent->plan == node->plan && new_cells == 0 &&
                              node->assessment.cost >= parent->assessment.cost &&
                              parent->plan.back()->end_tick < parent->runs.front().now();
    if (is_idle_wait && parent->assessment.stage == node->assessment.stage) {
        return;
    }
    const float priority =
        node->assessment.cost + cost_of_a_manoeuvre * static_cast<float>(node->plan.size()) +
        cost_of_a_second * static_cast<float>(to_seconds(node->runs.front().now())) -
        std::min(worth_of_a_new_cell * static_cast<float>(new_cells), most_for_new_ground);
    const int most_turns = node->assessment.is_doomed ? few_turns : usual_turns;
    pool.entries.push_back({std::move(node), priority, 0, most_turns});
    if (pool.entries.size() > most_plans_in_a_stage) {
        pool.entries.erase(std::ranges::max_element(
            pool.entries, {}, [&](const Entry& entry) { return pool.rank_of(entry); }));
    }
}

std::optional<Frontier::Turn> Frontier::take_turn(Random& random) {
    std::map<int, float> stages_of_depth;
    for (const auto& [stage, pool] : pools_) {
        stages_of_depth[stage.depth] += pool.entries.empty() ? 0.0F : 1.0F;
    }
    // One pass picks a stage with a chance in proportion to its weight.
    Pool* chosen = nullptr;
    float total = 0;
    float share = 1;
    int depth = none;
    for (auto& [stage, pool] : pools_ | std::views::reverse) {
        if (pool.entries.empty()) {
            continue;
        }
        share *= depth == none || depth == stage.depth ? 1 : share_of_an_earlier_stage;
        depth = stage.depth;
        const bool is_doomed = std::ranges::all_of(
            pool.entries, [](const Entry& entry) { return entry.node->assessment.is_doomed; });
        const float weight = share / stages_of_depth[depth] * (is_doomed ? share_if_all_doomed : 1);
        total += weight;
        chosen = random.fraction() * total <= weight ? &pool : chosen;
    }
    if (chosen == nullptr) {
        return std::nullopt;
    }
    std::pair best(std::numeric_limits<float>::max(), 0);
    for (int index = 0; index < count_of(chosen->entries); ++index) {
        best = std::min(
            best, {chosen->rank_of(chosen->entries[index]) + most_luck * random.fraction(), index});
    }
    Entry& entry = chosen->entries[best.second];
    Turn turn{entry.node, entry.turns == 0};
    ++chosen->turns_of_niches[turn.node->assessment.niche];
    if (++entry.turns >= entry.most_turns) {
        chosen->entries.erase(chosen->entries.begin() + best.second);
    }
    return turn;
}

void Frontier::note_dead_end(const Node& node, bool reaches_a_goal) {
    std::vector<Entry>& entries = pools_[node.assessment.stage].entries;
    std::erase_if(entries,
                  [&](const Entry& entry) { return entry.node.get() == &node && !reaches_a_goal; });
    for (Entry& entry : entries) {
        entry.most_turns = entry.node.get() == &node ? few_turns : entry.most_turns;
    }
}

void Frontier::rule_out(const std::shared_ptr<const Manoeuvre>& manoeuvre) {
    ruled_out_.insert(manoeuvre);
    for (auto& [stage, pool] : pools_) {
        std::erase_if(pool.entries, [&](const Entry& entry) { return is_ruled_out(*entry.node); });
    }
}

bool Frontier::is_ruled_out(const Node& node) const {
    return std::ranges::any_of(node.plan,
                               [&](const auto& one) { return ruled_out_.contains(one); });
}

}  // namespace nightjar::solver
