#pragma once

// Everything that can affect a later tick, as plain data that is safe to copy. Lists of operatives,
// enemies, flocks and objectives are in the order of the level's, and never change length.

#include <vector>

#include "core/fields.hpp"
#include "core/index.hpp"
#include "flock/bird.hpp"
#include "sim/enemy.hpp"

namespace nightjar {

struct Operative {
    Vec2 at;
    Vec2 velocity;
    float facing = 0;
    float health = 0;
    bool crawling = false;
    bool running = false;
    /// The direction held on the keys: a unit vector, or zero.
    Vec2 steering;
    /// The corners still ahead.
    std::vector<Vec2> path;
    /// How long they have been trying to follow the path and getting nowhere.
    int blocked_ticks = 0;
    /// Steps taken so far, which times the walk cycle and the footsteps.
    float steps = 0;
    int rounds = 0;
    int next_shot_tick = 0;

    [[nodiscard]] bool alive() const { return health > 0; }
};

constexpr auto fields_of(const Operative* /*tag*/) {
    return std::tuple{
        Field{"at", &Operative::at},
        Field{"velocity", &Operative::velocity},
        Field{"facing", &Operative::facing},
        Field{"health", &Operative::health},
        Field{"crawling", &Operative::crawling},
        Field{"running", &Operative::running},
        Field{"steering", &Operative::steering},
        Field{"path", &Operative::path},
        Field{"blocked_ticks", &Operative::blocked_ticks},
        Field{"steps", &Operative::steps},
        Field{"rounds", &Operative::rounds},
        Field{"next_shot_tick", &Operative::next_shot_tick},
    };
}

struct Bullet {
    Vec2 at;
    Vec2 velocity;
    /// It is an operative's, and hurts only enemies. Otherwise the reverse.
    bool friendly = false;
    int shooter = none;
    float metres_left = 0;
    /// Having cleared a low wall, it is flying too high to hit someone who crawls.
    bool high = false;
    /// Fired at or from a flyer, it passes over every wall.
    bool overhead = false;
};

constexpr auto fields_of(const Bullet* /*tag*/) {
    return std::tuple{
        Field{"at", &Bullet::at},
        Field{"velocity", &Bullet::velocity},
        Field{"friendly", &Bullet::friendly},
        Field{"shooter", &Bullet::shooter},
        Field{"metres_left", &Bullet::metres_left},
        Field{"high", &Bullet::high},
        Field{"overhead", &Bullet::overhead},
    };
}

/// An operative's noise or an enemy's call, which lasts until enemies next perceive.
struct Noise {
    Vec2 at;
    float radius = 0;
    /// The place that it draws attention to.
    Vec2 about;
    /// For a call, the enemy who made it and the operative that it concerns.
    int caller = none;
    int target = none;
};

constexpr auto fields_of(const Noise* /*tag*/) {
    return std::tuple{
        Field{"at", &Noise::at},         Field{"radius", &Noise::radius},
        Field{"about", &Noise::about},   Field{"caller", &Noise::caller},
        Field{"target", &Noise::target},
    };
}

enum class Mood { roost, circle, travel };

struct Flock {
    Mood mood = Mood::circle;
    /// The moving point that the birds follow. It does not depend on any single bird.
    Vec2 goal;
    int next_waypoint = 0;
    std::vector<Bird> birds;
};

constexpr auto fields_of(const Flock* /*tag*/) {
    return std::tuple{
        Field{"mood", &Flock::mood},
        Field{"goal", &Flock::goal},
        Field{"next_waypoint", &Flock::next_waypoint},
        Field{"birds", &Flock::birds},
    };
}

enum class Progress { open, done };
enum class Outcome { playing, won, lost };

struct State {
    /// How many ticks have run.
    int tick = 0;
    Outcome outcome = Outcome::playing;
    /// For gameplay alone. Decoration must not draw from it.
    Random random;
    std::vector<Operative> operatives;
    std::vector<Enemy> enemies;
    std::vector<Bullet> bullets;
    std::vector<Noise> noises;
    std::vector<Flock> flocks;
    std::vector<Progress> objectives;
};

constexpr auto fields_of(const State* /*tag*/) {
    return std::tuple{
        Field{"tick", &State::tick},
        Field{"outcome", &State::outcome},
        Field{"random", &State::random},
        Field{"operatives", &State::operatives},
        Field{"enemies", &State::enemies},
        Field{"bullets", &State::bullets},
        Field{"noises", &State::noises},
        Field{"flocks", &State::flocks},
        Field{"objectives", &State::objectives},
    };
}

}  // namespace nightjar
