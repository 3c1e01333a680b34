#pragma once

// An enemy's part of the State, in layers: what it senses, remembers, decides and intends.

#include <vector>

#include "core/fields.hpp"
#include "core/index.hpp"

namespace nightjar {

/// What it senses in this tick.
struct Senses {
    /// The operatives in its cone.
    std::vector<int> seen;
    /// Its target is in range and in the clear, though perhaps to one side of the cone.
    bool target_in_reach = false;
};

constexpr auto fields_of(const Senses* /*tag*/) {
    return std::tuple{
        Field{"seen", &Senses::seen},
        Field{"target_in_reach", &Senses::target_in_reach},
    };
}

struct Memory {
    /// The operative that it saw last.
    int target = none;
    Vec2 target_at;
    Vec2 target_velocity;
    bool sweeping_clockwise = true;
};

constexpr auto fields_of(const Memory* /*tag*/) {
    return std::tuple{
        Field{"target", &Memory::target},
        Field{"target_at", &Memory::target_at},
        Field{"target_velocity", &Memory::target_velocity},
        Field{"sweeping_clockwise", &Memory::sweeping_clockwise},
    };
}

/// Where it is in its brain.
struct Mind {
    int state = 0;
    /// Zero in the tick that it enters the state.
    int ticks_in_state = 0;
};

constexpr auto fields_of(const Mind* /*tag*/) {
    return std::tuple{
        Field{"state", &Mind::state},
        Field{"ticks_in_state", &Mind::ticks_in_state},
    };
}

/// What its brain asked for in this tick.
struct Intent {
    /// Degrees clockwise. It turns as much of this as its turn rate allows.
    float turn = 0;
    /// It keeps hold of its target even outside the cone.
    bool lock = false;
    bool fire = false;
};

constexpr auto fields_of(const Intent* /*tag*/) {
    return std::tuple{
        Field{"turn", &Intent::turn},
        Field{"lock", &Intent::lock},
        Field{"fire", &Intent::fire},
    };
}

struct Enemy {
    Vec2 at;
    float facing = 0;
    float health = 0;
    Senses senses;
    Memory memory;
    Mind mind;
    Intent intent;
};

constexpr auto fields_of(const Enemy* /*tag*/) {
    return std::tuple{
        Field{"at", &Enemy::at},         Field{"facing", &Enemy::facing},
        Field{"health", &Enemy::health}, Field{"senses", &Enemy::senses},
        Field{"memory", &Enemy::memory}, Field{"mind", &Enemy::mind},
        Field{"intent", &Enemy::intent},
    };
}

}  // namespace nightjar
