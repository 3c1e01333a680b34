#pragma once

// What one moment of the game forbids to an operative who must not be noticed.

#include "core/ticks.hpp"
#include "solver/grid/cone_stamps.hpp"

namespace nightjar::solver {

/// The prover plans in steps of a tenth of a second.
constexpr int ticks_per_step = ticks_per_second / 10;
constexpr int steps_per_second = ticks_per_second / ticks_per_step;

/// Some cells, and the danger in them.
struct Mark {
    enum class Kind : std::uint8_t {
        seen_standing,
        seen_crawling,
        heard_walking,
        heard_running,
        /// Birds on the ground, who mind anyone upright or swimming.
        roost,
        /// A body, a shut door, a blast, or an area that would set off a trigger.
        blocked,
        /// A nose, which will find a trail that was left here earlier.
        sniffed,
    };

    [[nodiscard]] bool is_sight() const {
        return kind == Kind::seen_standing || kind == Kind::seen_crawling;
    }

    const Stamp* cells = nullptr;
    Kind kind = Kind::blocked;
    /// Whose senses or body it is, or `none`.
    int enemy = none;
};

using Scene = std::vector<Mark>;

/// Finds the marks of a state. They point into its cache, so each thread needs its own.
class SceneReader {
public:
    SceneReader(const sim::Mission& mission, const Site& site, StampStore& store);

    /// Adds the marks for a state, and for the events that led to it, unless the scene has them.
    void read(const sim::State& state, const sim::Events& events, Scene& scene);

    /// Forgets every stamp, if too many are remembered. No scene may be in use.
    void trim();

private:
    void mark_enemy(const sim::State& state, int enemy);
    void mark_roosts(const sim::State& state);
    void mark_obstacles(const sim::State& state, const sim::Events& events);
    void mark_trigger_areas(const sim::State& state);
    /// Marks a disc, which has `loud_radius` where the ground is loud.
    void mark_disc(Mark::Kind kind, int enemy, Vec2 centre, float radius, float loud_radius = 0);

    const sim::Mission& mission_;
    const Site& site_;
    ConeStamps cones_;
    std::unordered_map<std::uint64_t, Stamp> discs_;
    struct ScriptedCells {
        int trigger = 0;
        Vec2 inside;
        Stamp cells;
    };
    std::vector<ScriptedCells> trigger_areas_;
    /// The loudest that any of the squad is, in metres.
    float running_noise_ = 0;
    float loud_ground_noise_ = 0;
    Scene marks_;
};

}  // namespace nightjar::solver
