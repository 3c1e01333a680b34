#include "sim/squad/uses.hpp"

#include "sim/squad/tasks.hpp"

namespace nightjar::sim {
namespace {

/// Metres from its subject at which a plain use is aimed.
constexpr float plainly_near = 5;

std::vector<level::Target> all_targets(const State& state) {
    std::vector<level::Target> targets;
    const auto add = [&](level::Target::Kind kind, int count) {
        for (int index = 0; index < count; ++index) {
            targets.push_back({kind, index});
        }
    };
    add(level::Target::Kind::enemy, count_of(state.enemies));
    add(level::Target::Kind::thing, count_of(state.things));
    add(level::Target::Kind::operative, count_of(state.operatives));
    return targets;
}

}  // namespace

std::vector<Use> uses_of(const OrderContext& request, Random& random) {
    const auto& [mission, state, order] = request;
    if (!is_able(mission.level.operatives[order.who].type, order.kind)) {
        return {};
    }
    const auto offer = rules_of(order.kind).offer;
    std::vector<Use> uses = offer == nullptr ? plain_uses(request, random) : offer(request, random);
    std::erase_if(uses, [&](const Use& use) {
        const Order& first = use.orders.front();
        return is_task(first.kind) && refusal_of({request.mission, request.state, first});
    });
    return uses;
}

std::vector<Use> plain_uses(const OrderContext& request, Random& random) {
    const Aim aim = rules_of(request.order.kind).aim;
    if (aim == Aim::nothing) {
        return {{{request.order}}};
    }
    std::vector<Use> uses;
    for (const level::Target target : all_targets(request.state)) {
        OrderContext aimed = request;
        const Vec2 place = place_of(request.mission, request.state, target);
        aimed.order.target = aim == Aim::place ? level::Target{} : target;
        if (aim == Aim::target_and_place || (aim == Aim::place && target.is_enemy() &&
                                             request.state.enemies[target.index].is_active())) {
            offer_near(aimed, place, 0, plainly_near, random, uses);
        } else if (aim != Aim::place && !refusal_of(aimed)) {
            uses.push_back({{aimed.order}});
        }
    }
    return uses;
}

std::vector<Use> shots_worth_firing(const OrderContext& request, Random& random) {
    const auto& [mission, state, order] = request;
    const Attack attack = attack_of(request);
    const int rounds = request.self().supplies.*rules_of(order.kind).cost;
    std::vector<Use> uses;
    for (Use& use : plain_uses(request, random)) {
        const level::Target target = use.orders.front().target;
        float shots = 1;
        if (target.is_thing()) {
            shots = mission.level.things[target.index].type.stats.health / attack.damage;
        } else if (!only_staggers(mission, state, target.index, attack)) {
            shots = state.enemies[target.index].health /
                    damage_dealt(mission, state, target.index, attack);
        }
        // Whoever survives a first shot sees who fired it, but a machine may not.
        const bool is_a_man = target.is_enemy() && !is_machine(mission.level, target);
        if (shots <= static_cast<float>(is_a_man ? 1 : rounds)) {
            while (static_cast<float>(use.orders.size()) < shots) {
                follow_with(use, order.kind, target);
            }
            uses.push_back(std::move(use));
        }
    }
    return uses;
}

std::vector<Use> lures_within_earshot(const OrderContext& request, Random& random) {
    constexpr float nearest_share = 0.35F;
    constexpr float furthest_share = 0.95F;
    const float noise = request.stats().*rules_of(request.order.kind).noise;
    std::vector<Use> uses;
    for (int index = 0; index < count_of(request.state.enemies); ++index) {
        const Enemy& enemy = request.state.enemies[index];
        const float earshot = noise * request.mission.stats_of(index).hearing;
        if (enemy.is_active() && earshot > 0) {
            offer_near(request, enemy.at, nearest_share * earshot, furthest_share * earshot, random,
                       uses);
        }
    }
    return uses;
}

void offer_near(const OrderContext& request, Vec2 centre, float nearest, float furthest,
                Random& random, std::vector<Use>& uses) {
    constexpr int most_tries = 4;
    // Whole decimetres keep a proof's file readable.
    constexpr float parts_of_a_metre = 10;
    OrderContext aimed = request;
    for (int tries = 0; tries < most_tries; ++tries) {
        const Vec2 way = direction_of(random.between(0, full_turn));
        // Far is likelier than near, as it is over the area of a disc.
        const float reach = std::lerp(nearest, furthest, std::sqrt(random.fraction()));
        const Vec2 scaled = (centre + way * reach) * parts_of_a_metre;
        aimed.order.point = Vec2{std::round(scaled.x), std::round(scaled.y)} / parts_of_a_metre;
        if (!check_on_ground(aimed)) {
            uses.push_back({{aimed.order}});
            return;
        }
    }
}

void follow_with(Use& use, level::OrderKind task, level::Target target) {
    use.orders.push_back(
        {.who = use.orders.front().who, .kind = task, .target = target, .is_queued = true});
}

}  // namespace nightjar::sim
