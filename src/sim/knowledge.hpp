#pragma once

// The two layers of an enemy that perception writes: what it senses now, and what it knows.

#include <algorithm>
#include <vector>

#include "level/target.hpp"

namespace nightjar::sim {

/// What an enemy senses in this tick.
struct Senses {
    /// The operatives in the cone who have been noticed, in increasing order.
    std::vector<int> seen;
    /// The nearest operative in the cone, noticed yet or not; or `none`.
    int glimpsed = none;
    /// The target is in range and in line of sight, though perhaps to one side of the cone.
    bool target_in_reach = false;
    bool heard = false;
    /// Another enemy's shout, or an alarm, has been heard.
    bool called = false;
    bool hurt = false;
    /// These three are true only in the tick that the enemy notices something new.
    bool sees_body = false;
    bool sees_footprints = false;
    bool sees_birds_rise = false;
    /// A flock is blocking a flyer's spotlight.
    bool blinded = false;
    /// The enemy sees its target, or is locked on to one that is in reach.
    bool holds_target = false;
    /// The operative who is chatting to the enemy, or `none`.
    int speaker = none;
    /// The rest are true only in the tick that they happen.
    bool heard_danger = false;
    bool sees_takedown = false;
    bool told_of_body = false;
    bool threatened = false;
    bool woke = false;
    bool sees_through_lure = false;
    bool finds_trail = false;
    bool finds_accident = false;

    [[nodiscard]] bool is_fighting() const { return holds_target || threatened; }
    /// Whether the enemy has just learnt of something that is worth a siren.
    [[nodiscard]] bool has_news() const {
        return heard_danger || sees_body || told_of_body || woke;
    }
};

constexpr auto fields_of(const Senses* /*tag*/) {
    return std::tuple{
        Field{"seen", &Senses::seen},
        Field{"glimpsed", &Senses::glimpsed},
        Field{"target_in_reach", &Senses::target_in_reach},
        Field{"heard", &Senses::heard},
        Field{"called", &Senses::called},
        Field{"hurt", &Senses::hurt},
        Field{"sees_body", &Senses::sees_body},
        Field{"sees_footprints", &Senses::sees_footprints},
        Field{"sees_birds_rise", &Senses::sees_birds_rise},
        Field{"blinded", &Senses::blinded},
        Field{"holds_target", &Senses::holds_target},
        Field{"speaker", &Senses::speaker},
        Field{"heard_danger", &Senses::heard_danger},
        Field{"sees_takedown", &Senses::sees_takedown},
        Field{"told_of_body", &Senses::told_of_body},
        Field{"threatened", &Senses::threatened},
        Field{"woke", &Senses::woke},
        Field{"sees_through_lure", &Senses::sees_through_lure},
        Field{"finds_trail", &Senses::finds_trail},
        Field{"finds_accident", &Senses::finds_accident},
    };
}

/// A stopped source of power, a dark lamp or a hole in a fence, that an enemy has noticed.
struct Sabotage {
    /// The source of power or the lamp, or `none` for a hole.
    int thing = none;
    Vec2 at;
    /// Whether the enemy has been there, and done what it could.
    bool is_checked = false;

    [[nodiscard]] level::Target target() const {
        return thing == none ? level::Target{} : level::Target::thing(thing);
    }
};

constexpr auto fields_of(const Sabotage* /*tag*/) {
    return std::tuple{
        Field{"thing", &Sabotage::thing},
        Field{"at", &Sabotage::at},
        Field{"is_checked", &Sabotage::is_checked},
    };
}

/// What has been done to an enemy since it last perceived.
struct Jolts {
    /// It was attacked, though perhaps without losing health.
    bool struck = false;
    /// It knows who attacked it or shot at it.
    bool threatened = false;
    bool woke = false;
};

constexpr auto fields_of(const Jolts* /*tag*/) {
    return std::tuple{
        Field{"struck", &Jolts::struck},
        Field{"threatened", &Jolts::threatened},
        Field{"woke", &Jolts::woke},
    };
}

/// What an enemy knows about the squad. Perception writes this.
struct Knowledge {
    /// Fills from 0 to 1 while an operative is in the cone. At 1 the operative is noticed.
    float awareness = 0;
    /// The operative that the enemy last saw or was told of, or `none`.
    int target = none;
    Vec2 target_at;
    Vec2 target_velocity;
    int ticks_unseen = 0;
    /// The place of the latest thing that the enemy saw, glimpsed, heard or was called to.
    Vec2 clue;
    /// The enemy's health at the last perception step, for telling when it has been hurt.
    float health = 0;

    /// The dead or helpless enemies that this one has found or been told of.
    std::vector<int> bodies;
    /// The tick at which the freshest footprint seen so far was made, or `none`.
    int freshest_footprint = none;
    /// The flock that the enemy last saw take off, or `none`.
    int flock = none;
    /// How long the enemy has held its target without a break.
    int ticks_held = 0;
    Jolts jolts;
    /// The ticks at which the enemy heard the stones that it remembers.
    std::vector<int> stones;
    /// The tick at which the freshest scent found so far was left, or `none`.
    int freshest_scent = none;
    std::vector<Sabotage> sabotage;
    /// The comrade who is late, or `none`; and the ticks until the enemy misses him.
    int overdue = none;
    int overdue_ticks = 0;
    /// The comrades that the enemy has missed already.
    std::vector<int> missed;
    /// The one of those that the enemy has yet to look for, or `none`.
    int sought = none;

    [[nodiscard]] bool knows_of_body(int body) const {
        return std::ranges::count(bodies, body) > 0;
    }

    /// The index of the sabotage that the enemy should see to next, or `none`.
    [[nodiscard]] int unchecked_sabotage() const {
        return find_index(sabotage, [](const Sabotage& one) { return !one.is_checked; });
    }

    /// The target, if the clue is its last known place. `none` for a body or a noise.
    [[nodiscard]] int subject_of_clue() const { return clue == target_at ? target : none; }

    /// Remembers a body. Returns whether it was new.
    bool learn_of_body(int body) {
        const bool is_news = !knows_of_body(body);
        if (is_news) {
            bodies.push_back(body);
        }
        return is_news;
    }

    /// Makes an operative the target, known to be at `place` now.
    void learn_of(int operative, Vec2 place, Vec2 velocity = {}) {
        target = operative;
        clue = target_at = place;
        target_velocity = velocity;
        ticks_unseen = 0;
    }
};

constexpr auto fields_of(const Knowledge* /*tag*/) {
    return std::tuple{
        Field{"awareness", &Knowledge::awareness},
        Field{"target", &Knowledge::target},
        Field{"target_at", &Knowledge::target_at},
        Field{"target_velocity", &Knowledge::target_velocity},
        Field{"ticks_unseen", &Knowledge::ticks_unseen},
        Field{"clue", &Knowledge::clue},
        Field{"health", &Knowledge::health},
        Field{"bodies", &Knowledge::bodies},
        Field{"freshest_footprint", &Knowledge::freshest_footprint},
        Field{"flock", &Knowledge::flock},
        Field{"ticks_held", &Knowledge::ticks_held},
        Field{"jolts", &Knowledge::jolts},
        Field{"stones", &Knowledge::stones},
        Field{"freshest_scent", &Knowledge::freshest_scent},
        Field{"sabotage", &Knowledge::sabotage},
        Field{"overdue", &Knowledge::overdue},
        Field{"overdue_ticks", &Knowledge::overdue_ticks},
        Field{"missed", &Knowledge::missed},
        Field{"sought", &Knowledge::sought},
    };
}

}  // namespace nightjar::sim
