#include "sim/senses/hearing.hpp"

#include "core/ticks.hpp"
#include "sim/senses/clues.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/senses/noise.hpp"

namespace nightjar::sim {
namespace {

constexpr float touching_gap = 0.1F;

bool is_remembered(const State& state, const level::EnemyStats& stats, int stone_tick) {
    return state.tick - stone_tick <= to_ticks(stats.stone_memory);
}

/// One enemy's hearing in one tick.
class Listener {
public:
    Listener(const World& world, int index)
        : world_(world),
          index_(index),
          enemy_(world.state.enemies[index]),
          stats_(world.mission.stats_of(index)) {}

    void feel(int operative) {
        const Vec2 at = world_.state.operatives[operative].at;
        const float gap = distance(at, enemy_.at) - level::operative_radius - stats_.body_radius;
        if (gap < touching_gap && stats_.hearing > 0 &&
            !world_.state.operatives[operative].climb.is_under_way() &&
            world_.mission.storey_at(at) == world_.mission.storey_at(enemy_.at) &&
            is_noticeable(world_.mission, world_.state, index_, operative)) {
            turn_to(at, {Stimulus::Kind::contact, level::Target::operative(operative), at});
        }
    }

    void hear(const Noise& noise) {
        switch (noise.kind) {
            case Noise::Kind::sound:
                turn_to(noise.about, stimulus_of(noise));
                break;
            case Noise::Kind::danger:
                turn_to(noise.about, stimulus_of(noise));
                enemy_.senses.heard_danger = true;
                break;
            case Noise::Kind::wings:
                see_birds_rise(noise);
                break;
            case Noise::Kind::lure:
                follow_lure(noise);
                break;
            case Noise::Kind::stone:
                follow_lure(noise);
                count_stone(noise);
                break;
            case Noise::Kind::call:
                take_call(noise);
                break;
            case Noise::Kind::traffic:
                break;
        }
    }

    [[nodiscard]] Stimulus strongest() const { return call_.value_or(sound_); }

private:
    void turn_to(Vec2 place, const Stimulus& stimulus) {
        sound_ = stimulus;
        enemy_.senses.heard = true;
        enemy_.knowledge.clue = place;
    }

    void follow_lure(const Noise& lure) {
        turn_to(place_to_inspect(world_, index_, lure.about), stimulus_of(lure));
    }

    void see_birds_rise(const Noise& noise) {
        enemy_.senses.sees_birds_rise = true;
        enemy_.knowledge.flock = noise.flock;
        if (stats_.hearing > 0) {
            turn_to(noise.about, stimulus_of(noise));
        }
    }

    void count_stone(const Noise& stone) {
        if (stats_.stone_limit == 0 || enemy_.senses.speaker != none) {
            return;
        }
        const bool is_too_many = is_one_stone_too_many(world_.mission, world_.state, index_);
        std::vector<int>& stones = enemy_.knowledge.stones;
        std::erase_if(stones, [&](int tick) { return !is_remembered(world_.state, stats_, tick); });
        stones.push_back(world_.state.tick);
        if (is_too_many) {
            enemy_.senses.sees_through_lure = true;
            enemy_.knowledge.clue = stone.origin;
            sound_.kind = Stimulus::Kind::lure;
            const level::Target thrower =
                stone.target == none ? level::Target{} : level::Target::operative(stone.target);
            world_.report(
                Noticed{level::Target::enemy(index_), Noticed::What::lure, thrower, stone.origin});
        }
    }

    void take_call(const Noise& call) {
        // An enemy with its target in view ignores calls, and trusts its own eyes.
        if (enemy_.intent.lock && enemy_.knowledge.ticks_unseen == 0) {
            return;
        }
        call_ = stimulus_of(call);
        enemy_.senses.called = true;
        enemy_.knowledge.clue = call.about;
        if (call.caller == none) {
            return;
        }
        if (call.target != none) {
            enemy_.knowledge.learn_of(call.target, call.about);
        }
        for (const int body : world_.state.enemies[call.caller].knowledge.bodies) {
            enemy_.senses.told_of_body |=
                enemy_.knowledge.learn_of_body(body) && !world_.state.enemies[body].had_accident;
        }
    }

    const World& world_;
    int index_;
    Enemy& enemy_;
    const level::EnemyStats& stats_;
    Stimulus sound_;
    std::optional<Stimulus> call_;
};

}  // namespace

bool is_one_stone_too_many(const Mission& mission, const State& state, int enemy) {
    const level::EnemyStats& stats = mission.stats_of(enemy);
    const auto earlier =
        std::ranges::count_if(state.enemies[enemy].knowledge.stones,
                              [&](int tick) { return is_remembered(state, stats, tick); });
    return stats.stone_limit > 0 && static_cast<float>(earlier + 1) >= stats.stone_limit;
}

Stimulus listen(const World& world, int index) {
    Listener listener(world, index);
    for (int operative = 0; operative < count_of(world.state.operatives); ++operative) {
        listener.feel(operative);
    }
    for (const Noise& noise : world.state.noises) {
        if (noise.caller != index && carries_to(world.mission, world.state, noise, index)) {
            listener.hear(noise);
        }
    }
    return listener.strongest();
}

}  // namespace nightjar::sim
