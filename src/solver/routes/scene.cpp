#include "solver/routes/scene.hpp"

#include "core/hash.hpp"
#include "sim/birds/influence.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/senses/scent.hpp"
#include "solver/trigger_areas.hpp"

namespace nightjar::solver {
namespace {

/// Only the centres of cells are tested, so each keeps this many metres from any danger.
constexpr float room_to_spare = 0.15F;
constexpr float disc_rounding = 0.2F;
/// Metres of clearance from an enemy, who notices a touch and steps round anyone in his way.
constexpr float room_for_an_enemy = 0.3F;
/// The seconds ahead at which a walker's way is kept clear.
constexpr std::array seconds_looked_ahead{0.0F, 0.6F, 1.2F, 1.8F};
constexpr std::size_t most_discs_kept = 200'000;

}  // namespace

SceneReader::SceneReader(const sim::Mission& mission, const Site& site, StampStore& store)
    : mission_(mission), site_(site), cones_(mission, site, store, room_to_spare) {
    for (const level::OperativeSetup& operative : mission.level.operatives) {
        running_noise_ = std::max(running_noise_, operative.type.stats.running_noise);
        loud_ground_noise_ = std::max(loud_ground_noise_, operative.type.stats.loud_ground_noise);
    }
    loud_ground_noise_ = site.loud.empty() ? 0 : loud_ground_noise_;
    for (const auto& [trigger, area] : areas_that_change_play(mission.level)) {
        const auto is_near = [&, shape = area](int cell) {
            const Vec2 place = site.grid.centre_of(cell);
            return contains(*shape, place) ||
                   distance(place, nearest_on_outline(*shape, place)) < site.grid.spacing;
        };
        trigger_areas_.push_back(
            {trigger, place_inside(*area),
             site.grid.cells_in(grown(area->bounds, site.grid.spacing)).where(is_near)});
    }
}

void SceneReader::trim() {
    cones_.trim();
    if (discs_.size() > most_discs_kept) {
        discs_.clear();
    }
}

void SceneReader::read(const sim::State& state, const sim::Events& events, Scene& scene) {
    marks_.clear();
    cones_.for_each_cone(state, [&](int enemy, const SeenCells& cells) {
        marks_.push_back({&cells.standing, Mark::Kind::seen_standing, enemy});
        marks_.push_back({&cells.crawling, Mark::Kind::seen_crawling, enemy});
    });
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        mark_enemy(state, enemy);
    }
    mark_roosts(state);
    mark_obstacles(state, events);
    mark_trigger_areas(state);
    // Runs of the same plan mostly list the same marks in the same order.
    const std::size_t earlier = scene.size();
    scene.reserve(earlier + marks_.size());
    for (std::size_t index = 0; index < marks_.size(); ++index) {
        const Mark& mark = marks_[index];
        if (index >= earlier || scene[index].cells != mark.cells ||
            scene[index].kind != mark.kind) {
            scene.push_back(mark);
        }
    }
}

void SceneReader::mark_disc(Mark::Kind kind, int enemy, Vec2 centre, float radius,
                            float loud_radius) {
    if (radius == 0 && loud_radius == 0) {
        return;
    }
    const Vec2 units{std::round(centre.x / disc_rounding), std::round(centre.y / disc_rounding)};
    Hasher key;
    key.add(units);
    key.add(Vec2{radius, loud_radius});
    const auto [entry, is_new] = discs_.try_emplace(key.hash());
    if (is_new) {
        const Vec2 at = units * disc_rounding;
        const float quiet_reach = radius > 0 ? radius + room_to_spare : 0;
        entry->second = site_.grid.cells_within(at, std::max(radius, loud_radius) + room_to_spare)
                            .where([&](int cell) {
                                return site_.loud.contains(cell) ||
                                       distance(site_.grid.centre_of(cell), at) < quiet_reach;
                            });
    }
    marks_.push_back({&entry->second, kind, enemy});
}

void SceneReader::mark_enemy(const sim::State& state, int enemy) {
    const sim::Enemy& self = state.enemies[enemy];
    const level::EnemyType& type = mission_.type_of(enemy);
    if (self.is_present() && type.is_ground_mover()) {
        const float clearance = type.stats.body_radius + level::operative_radius;
        const bool is_moving = self.motion.velocity != Vec2{};
        for (const float seconds : std::span(seconds_looked_ahead).first(is_moving ? 4 : 1)) {
            mark_disc(Mark::Kind::blocked, enemy, self.at + self.motion.velocity * seconds,
                      clearance + (seconds == 0 ? room_for_an_enemy : room_to_spare));
        }
    }
    if (!self.is_active()) {
        return;
    }
    if (const float hearing = type.stats.hearing; hearing > 0) {
        mark_disc(Mark::Kind::heard_walking, enemy, self.at, 0, hearing * loud_ground_noise_);
        mark_disc(Mark::Kind::heard_running, enemy, self.at, hearing * running_noise_,
                  hearing * (running_noise_ + loud_ground_noise_));
    }
    if (self.is_prodding()) {
        mark_disc(Mark::Kind::blocked, enemy, self.at, sim::prod_reach);
    }
    if (type.stats.trail_time > 0) {
        mark_disc(Mark::Kind::sniffed, enemy, self.at, sim::nose_reach + room_to_spare);
    }
}

void SceneReader::mark_roosts(const sim::State& state) {
    for (int flock = 0; flock < count_of(state.flocks); ++flock) {
        const level::FlockSetup& setup = mission_.level.flocks[flock];
        if (!state.flocks[flock].is_down_or_landing() || !sim::affects_play(setup)) {
            continue;
        }
        const Vec2 centre = state.flocks[flock].centre;
        const float radius = flock_radius(mission_, state, flock);
        const auto earshot = [&](float noise) {
            return noise >= setup.species.stats.startling_noise ? radius + noise : 0;
        };
        mark_disc(Mark::Kind::roost, none, centre, radius);
        mark_disc(Mark::Kind::heard_walking, none, centre, 0, earshot(loud_ground_noise_));
        mark_disc(Mark::Kind::heard_running, none, centre, earshot(running_noise_),
                  earshot(running_noise_ + loud_ground_noise_));
    }
}

void SceneReader::mark_obstacles(const sim::State& state, const sim::Events& events) {
    for (const int door : mission_.doors) {
        if (!std::ranges::binary_search(state.removed_obstacles.things, door)) {
            marks_.push_back({&site_.doorways[door]});
        }
    }
    std::vector<physics::Body> discs;
    add_loose_discs(mission_, state, discs);
    for (const physics::Body& disc : discs) {
        mark_disc(Mark::Kind::blocked, none, disc.at, disc.radius + level::operative_radius);
    }
    for (const sim::Event& event : events) {
        if (const auto* blast = event.as<sim::Exploded>()) {
            mark_disc(Mark::Kind::blocked, none, blast->at,
                      blast->radius + 2 * level::operative_radius);
        }
    }
}

void SceneReader::mark_trigger_areas(const sim::State& state) {
    for (const ScriptedCells& area : trigger_areas_) {
        if (would_fire_from(mission_, state, area.trigger, area.inside)) {
            marks_.push_back({&area.cells});
        }
    }
}

}  // namespace nightjar::solver
