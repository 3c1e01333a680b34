// The task only opens a chat, which then lasts until the operative does something else.

#include "sim/abilities/chat.hpp"

#include "core/ticks.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {
namespace {

/// Metres. A listener whose brain takes no notice walks out of earshot.
constexpr float talking_distance = 4;
constexpr int ticks_between_remarks = 5 * ticks_per_second;

std::optional<level::Refusal> check_chat(const OrderContext& request) {
    if (!request.self().disguised) {
        return level::Refusal::not_in_uniform;
    }
    if (const std::optional<level::Refusal> refusal = check_enemy_is_present(request)) {
        return refusal;
    }
    const int enemy = request.order.target.index;
    if (request.mission.stats_of(enemy).chats == 0) {
        return level::Refusal::not_fooled;
    }
    return refusal_if(!request.state.enemies[enemy].is_active() ||
                          is_alerted(request.mission, request.state, enemy),
                      level::Refusal::enemy_is_roused);
}

void open_chat(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    self.listener = order.target.index;
    self.crawling = false;
}

bool can_go_on_talking(const World& world, int index) {
    const Operative& self = world.state.operatives[index];
    const Order chat{.who = index,
                     .kind = level::OrderKind::chat,
                     .target = level::Target::enemy(self.listener)};
    return is_idle(self) && !self.crawling && !check_chat({world.mission, world.state, chat}) &&
           distance(self.at, world.state.enemies[self.listener].at) < talking_distance;
}

}  // namespace

int speaker_to(const State& state, int enemy) {
    return find_index(state.operatives,
                      [enemy](const Operative& one) { return one.listener == enemy; });
}

void update_chats(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& self = world.state.operatives[index];
        if (self.listener == none || !can_go_on_talking(world, index)) {
            self.listener = none;
            continue;
        }
        const auto opening =
            std::ranges::find(self.completed_tasks, level::OrderKind::chat, &CompletedTask::kind);
        if (opening != self.completed_tasks.end() &&
            (world.state.tick - opening->tick) % ticks_between_remarks == 0) {
            world.report(SoundPlayed{level::Target::operative(index), "chat", self.at});
        }
    }
}

template <>
TaskRules task_rules<level::OrderKind::chat>() {
    return {.ability = level::Ability::chat,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 0.2F,
            .is_innocent = true,
            .check = check_chat,
            .perform = open_chat};
}

}  // namespace nightjar::sim
