#include "solver/search/choosing.hpp"

#include <numeric>

#include "sim/squad/reach.hpp"
#include "sim/squad/uses.hpp"
#include "sim/travel/links.hpp"
#include "solver/trigger_areas.hpp"

namespace nightjar::solver {
namespace {

/// Relevance halves at this many metres from the barred way, or from the edge of a watcher's
/// earshot.
constexpr float metres_of_relevance = 3;
constexpr float earshot = 6;
/// Supplies, keys and switches may matter from anywhere.
constexpr float relevance_of_any_thing = 0.1F;
/// Metres between two enemies who might be taken at once.
constexpr float furthest_partners = 15;

float fading(float metres) {
    const float gap = std::max(metres, 0.0F) / metres_of_relevance;
    return 1 / (1 + gap * gap * gap);
}

bool is_an_attack(const sim::Order& order) {
    return is_task(order.kind) && sim::rules_of(order.kind).attack && order.target.is_enemy();
}

void add_windows(const sim::Mission& mission, const sim::State& state, int who,
                 std::vector<sim::Use>& uses) {
    const level::Terrain& terrain = mission.level.terrain;
    for (int index = 0; index < count_of(terrain.links); ++index) {
        const level::Link& link = terrain.links[index];
        if (is_shut_window(terrain, state, index) &&
            seconds_on_link(mission, state, who, index) > 0) {
            uses.push_back({{{who, level::OrderKind::move, link.to}}, link.from});
            uses.push_back({{{who, level::OrderKind::move, link.from}}, link.to});
        }
    }
}

void add_visits(const sim::Mission& mission, const sim::State& state, int who, Random& random,
                std::vector<sim::Use>& uses) {
    constexpr int edges_tried = 4;
    constexpr float just_outside = 1;
    for (const auto& [trigger, area] : areas_that_change_play(mission.level)) {
        if (!would_fire_from(mission, state, trigger, place_inside(*area))) {
            continue;
        }
        const std::vector<Segment> edges = edges_of(area->outlines);
        for (int count = 0; count < edges_tried; ++count) {
            const auto [from, to] = edges[random.below(count_of(edges))];
            const Vec2 border = lerp(from, to, random.fraction());
            const Vec2 inwards = right_of(normalised(to - from));
            uses.push_back(
                {{{who, level::OrderKind::move, border + inwards * level::operative_radius}},
                 border - inwards * just_outside});
        }
    }
}

}  // namespace

float Experience::promise_of(UseSort sort) const {
    constexpr float least = 0.06F;
    const auto found = tallies.find(sort);
    const Tally tally = found == tallies.end() ? Tally{} : found->second;
    return least + static_cast<float>(tally.successes + 2) / static_cast<float>(tally.tries + 10);
}

void Experience::add(const Experience& more) {
    for (const auto& [sort, tally] : more.tallies) {
        tallies[sort].tries += tally.tries;
        tallies[sort].successes += tally.successes;
    }
}

UseSort sort_of(const level::Level& level, const sim::Use& use) {
    const sim::Order& first = use.orders.front();
    return {first.kind, first.target.is_thing()
                            ? static_cast<int>(level.things[first.target.index].type.kind)
                            : none};
}

std::vector<sim::Use> uses_on_offer(const sim::Mission& mission, const Problem& problem,
                                    const sim::State& state, Random& random) {
    std::vector<sim::Use> uses;
    for (int who = 0; who < count_of(state.operatives); ++who) {
        if (state.operatives[who].captive) {
            continue;
        }
        for (const level::OrderKind kind : enum_values<level::OrderKind>) {
            if (is_task(kind)) {
                std::ranges::move(sim::uses_of({mission, state, {who, kind}}, random),
                                  std::back_inserter(uses));
            }
        }
        add_windows(mission, state, who, uses);
        add_visits(mission, state, who, random, uses);
    }
    std::erase_if(uses, [&](const sim::Use& use) {
        return !std::ranges::all_of(
            use.orders, [&](const sim::Order& order) { return problem.restrictions.allow(order); });
    });
    return uses;
}

UseChooser::UseChooser(const sim::Mission& mission, const sim::State& state,
                       std::vector<sim::Use> uses, const Obstruction& obstruction,
                       const Experience& experience,
                       const std::function<bool(const sim::Use&)>& is_wanted)
    : mission_(mission), state_(state), obstruction_(obstruction), uses_(std::move(uses)) {
    // A sort weighs as much as its most relevant use, however many it offers.
    struct Totals {
        float sum = 0;
        float most = 0;
    };
    std::map<UseSort, Totals> totals;
    for (const sim::Use& use : uses_) {
        float relevance = 0;
        for (const sim::Order& order : use.orders) {
            if (!order.is_queued || order.kind == level::OrderKind::move) {
                relevance = std::max(relevance, relevance_of(order));
            }
        }
        relevance = is_wanted(use) ? relevance : 0;
        weights_.push_back(relevance);
        Totals& total = totals[sort_of(mission.level, use)];
        total = {total.sum + relevance, std::max(total.most, relevance)};
    }
    for (int index = 0; index < count_of(uses_); ++index) {
        const UseSort sort = sort_of(mission.level, uses_[index]);
        const auto& [sum, most] = totals[sort];
        weights_[index] *= sum > 0 ? experience.promise_of(sort) * std::sqrt(most / sum) : 0;
    }
}

float UseChooser::relevance_at(Vec2 place) const {
    float relevance = 0;
    for (const Vec2 point : obstruction_.way) {
        relevance = std::max(relevance, fading(distance(point, place)));
    }
    return relevance;
}

float UseChooser::relevance_of(const sim::Order& order) const {
    const std::vector<float>& blame = obstruction_.blame;
    if (is_task(order.kind) && sim::rules_of(order.kind).aim == sim::Aim::nothing) {
        return 1;
    }
    const Vec2 place =
        order.target.is_nothing() ? order.point : place_of(mission_, state_, order.target);
    const bool is_a_lure = order.target.is_nothing() && is_task(order.kind) &&
                           !sim::rules_of(order.kind).is_done_at_a_fence;
    // A lure beside the way would only draw attention to it.
    float relevance = relevance_at(place) * (is_a_lure ? 0.2F : 1);
    const level::ThingSetup* thing =
        order.target.is_thing() ? &mission_.level.things[order.target.index] : nullptr;
    for (int enemy = 0; enemy < count_of(blame); ++enemy) {
        const float gap = distance(place, state_.enemies[enemy].at);
        float bearing = order.target.is_enemy() ? fading(gap - earshot) / 4 : fading(gap - earshot);
        if (order.target == level::Target::enemy(enemy) ||
            (thing != nullptr && thing->circuit != none &&
             thing->circuit == mission_.level.enemies[enemy].circuit)) {
            bearing = 1;
        }
        relevance = std::max(relevance, bearing * blame[enemy]);
    }
    if (order.target.is_enemy() && !state_.enemies[order.target.index].is_active()) {
        // A body may be found wherever it lies.
        return std::max(relevance, relevance_of_any_thing);
    }
    const bool is_a_fixture = thing != nullptr && (thing->is(level::ThingKind::lamp) ||
                                                   thing->is(level::ThingKind::door));
    return (thing != nullptr || order.target.is_operative()) && !is_a_fixture &&
                   sim::rules_of(order.kind).cost == nullptr
               ? std::max(relevance, relevance_of_any_thing)
               : relevance;
}

std::optional<sim::Use> UseChooser::draw(Random& random) {
    const float total = std::accumulate(weights_.begin(), weights_.end(), 0.0F);
    float left = random.fraction() * total;
    const int index = find_index(weights_, [&](float weight) { return (left -= weight) < 0; });
    if (index == none) {
        return std::nullopt;
    }
    weights_[index] = 0;
    const sim::Use& use = uses_[index];
    const sim::Order& first = use.orders.front();
    const bool needs_help =
        is_an_attack(first) && only_staggers(mission_, state_, first.target.index,
                                             sim::attack_of({mission_, state_, first}));
    if (use.from) {
        return use;
    }
    if (needs_help || (is_an_attack(first) && random.below(4) == 0)) {
        return with_a_partner(use, random).value_or(use);
    }
    return use;
}

/// The partner attacks the same enemy if he is too strong for one, and otherwise another nearby.
std::optional<sim::Use> UseChooser::with_a_partner(sim::Use use, Random& random) const {
    const sim::Order first = use.orders.front();
    const bool is_strong = only_staggers(mission_, state_, first.target.index,
                                         sim::attack_of({mission_, state_, first}));
    const std::vector<int> partners = indices_where(uses_, [&](const sim::Use& other) {
        const sim::Order& second = other.orders.front();
        return is_an_attack(second) && !other.from && second.who != first.who &&
               (second.target == first.target) == is_strong &&
               distance(state_.enemies[second.target.index].at,
                        state_.enemies[first.target.index].at) < furthest_partners;
    });
    if (partners.empty()) {
        return std::nullopt;
    }
    const std::vector<sim::Order>& more = uses_[partners[random.below(count_of(partners))]].orders;
    use.orders.insert(use.orders.begin() + 1, more.front());
    if (!is_strong) {
        use.orders.insert(use.orders.end(), more.begin() + 1, more.end());
    } else if (first.kind != more.front().kind) {
        use.orders.resize(2);
    }
    return use;
}

}  // namespace nightjar::solver
