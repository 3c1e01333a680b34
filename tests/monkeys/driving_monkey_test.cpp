// Drives, rows, pushes, carries and blows things up at random, in random yards.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/ticks.hpp"
#include "formats/saves/state_check.hpp"
#include "level/outlines.hpp"
#include "monkeys/endurance.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/tick.hpp"
#include "support/random_levels.hpp"
#include "support/random_yards.hpp"

namespace nightjar::test {
namespace {

constexpr int seconds_in_a_yard = 300;
constexpr int ticks_between_checks = 10;
constexpr int seconds_between_escapes = 60;
/// Metres that a hull may be into anything.
constexpr float allowed_overlap = 0.03F;
/// Whoever is on their way must get this many metres within this long.
constexpr float least_progress = 0.5F;
constexpr int patient_ticks = 20 * ticks_per_second;

enum Role { driver, rower, pusher };

class DrivingMonkey {
public:
    explicit DrivingMonkey(std::uint64_t seed)
        : random_{seed}, mission_(random_yard(random_)), state_(starting_state(mission_)) {
        for (const Wall& wall : mission_.level.terrain.walls) {
            append(wall.type == WallType::deep_water ? water_ : walls_, wall.shape.outlines);
        }
    }

    void play() {
        for (int second = 1; second <= seconds_in_a_yard && !testing::Test::HasFailure();
             ++second) {
            std::vector<Order> orders;
            for (const Role role : {driver, rower, pusher}) {
                const Operative& self = state_.operatives[role];
                if (random_.below(self.path.empty() && !self.task.is_active() ? 2 : 8) == 0) {
                    orders.push_back(role == pusher ? chore() : trip(role));
                }
            }
            for (int step = 0; step < ticks_per_second; ++step) {
                const std::vector<Movable> before = state_.movables;
                Events events;
                tick(mission_, state_, std::exchange(orders, {}), events);
                measure(before);
                if (step % ticks_between_checks == 0) {
                    check_hulls();
                    check_people();
                }
            }
            EXPECT_EQ(find_unsafe_value(mission_.level, state_), "");
            if (second % seconds_between_escapes == 0) {
                check_escape(driver);
                check_escape(rower);
            }
        }
    }

    /// How far the things of each type have moved.
    std::map<std::string, float> metres;

private:
    struct Progress {
        Vec2 at;
        int tick = 0;
    };

    Target any(const char* type, int count) {
        return target_named(mission_.level, fmt::format("{}_{}", type, random_.below(count)));
    }

    /// No player can teleport, but an operative who starts in a walled corner would never drive.
    Order go_and(Role role, OrderKind kind, Target target, Vec2 point = {}) {
        const Vec2 beside = place_of(mission_, state_, target) + random_.in_disc(3);
        if (distance(state_.operatives[role].at, beside) > 12) {
            const Medium medium = role == rower ? Medium::amphibious : Medium::land;
            const WorldGeometry geometry = geometry_of(mission_, state_);
            const Vec2 ground = geometry.navmesh(medium).nearest_ground(beside).value_or(beside);
            if (movable_at(mission_, state_, ground, operative_radius) == none) {
                return {role, OrderKind::place, ground};
            }
        }
        return {role, kind, point, true, target};
    }

    Order trip(Role role) {
        if (!state_.operatives[role].is_aboard()) {
            return go_and(role, OrderKind::use,
                          role == driver ? any("lorry", 2) : any("dinghy", 1));
        }
        const int choice = random_.below(20);
        const bool run = random_.below(2) == 0;
        if (choice == 0) {
            return {role, OrderKind::leave};
        }
        return choice < 10 ? Order{role, OrderKind::steer, random_.in_disc(1), run}
                           : Order{role, OrderKind::move,
                                   random_point(random_, mission_.level.terrain.size), run};
    }

    Order chore() {
        const int choice = random_.below(40);
        const Vec2 near = state_.operatives[pusher].at + random_.in_disc(10);
        if (state_.operatives[pusher].load != none) {
            return {pusher, choice < 20 ? OrderKind::drop : OrderKind::move, near};
        }
        if (choice < 26) {
            return go_and(pusher, OrderKind::push, any("crate", 4), near);
        }
        if (choice < 33) {
            return {pusher, OrderKind::steer, random_.in_disc(1)};
        }
        return choice == 39 ? go_and(pusher, OrderKind::release, any("log_stack", 1))
                            : go_and(pusher, choice == 38 ? OrderKind::shoot : OrderKind::carry,
                                     any("barrel", 4));
    }

    void measure(const std::vector<Movable>& before) {
        for (int index = 0; index < count_of(before); ++index) {
            metres[title_of(mission_.level, mission_.movables[index].owner)] +=
                distance(before[index].pose.at, state_.movables[index].pose.at);
        }
    }

    [[nodiscard]] std::string where(Target target) const {
        const Vec2 at = place_of(mission_, state_, target);
        return fmt::format("{} at [{}, {}] in tick {}", id_of(mission_.level, target), at.x, at.y,
                           state_.tick);
    }

    /// This goes by the walls as they were drawn, and not by the game's regions.
    void check_hulls() const {
        const std::vector<Polygon> map{corners_of(mission_.level.terrain.bounds())};
        std::vector<Polygon> others;
        for (int index = 0; index < count_of(state_.movables); ++index) {
            if (const Movable& body = state_.movables[index]; body.is_solid() && !body.is_loose()) {
                others.push_back(hull_now(mission_, state_, index).outline(-allowed_overlap));
            }
        }
        for (int index = 0; index < count_of(state_.movables); ++index) {
            if (!state_.movables[index].is_loose()) {
                continue;
            }
            const MovableSetup& setup = mission_.movables[index];
            const std::vector<Polygon> hull{
                hull_now(mission_, state_, index).outline(-allowed_overlap)};
            EXPECT_TRUE(cut_out(hull, map).empty()) << where(setup.owner) << " is off the map";
            EXPECT_TRUE(intersection_of(hull, walls_).empty())
                << where(setup.owner) << " is in a wall";
            EXPECT_TRUE((setup.medium == Medium::water ? cut_out(hull, water_)
                                                       : intersection_of(hull, water_))
                            .empty())
                << where(setup.owner) << " is over the bank";
            EXPECT_TRUE(intersection_of(hull, others).empty())
                << where(setup.owner) << " is in another";
            append(others, hull);
        }
    }

    void check_person(Target who, bool is_on_foot, bool is_on_its_way) {
        const Vec2 at = place_of(mission_, state_, who);
        if (is_on_foot) {
            const auto holds = [at](const Wall& wall) {
                return wall.type != WallType::deep_water && contains(wall.shape, at);
            };
            EXPECT_TRUE(contains(mission_.level.terrain.bounds(), at))
                << where(who) << " is off the map";
            EXPECT_TRUE(std::ranges::none_of(mission_.level.terrain.walls, holds))
                << where(who) << " is in a wall";
            EXPECT_TRUE(who == Target::operative(rower) || !mission_.is_deep_water(at))
                << where(who) << " is in the river";
            EXPECT_EQ(movable_at(mission_, state_, at, 0), none)
                << where(who) << " is inside something";
        }
        Progress& last = progress_.try_emplace(who, Progress{at, state_.tick}).first->second;
        if (!is_on_its_way || distance(last.at, at) > least_progress) {
            last = {at, state_.tick};
        }
        EXPECT_LT(state_.tick - last.tick, patient_ticks) << where(who) << " is stuck";
    }

    void check_people() {
        for (int index = 0; index < count_of(state_.operatives); ++index) {
            const Operative& one = state_.operatives[index];
            check_person(Target::operative(index), !one.is_aboard(),
                         !one.path.empty() || one.task.is_active());
        }
        for (int index = 0; index < count_of(state_.enemies); ++index) {
            if (const Enemy& one = state_.enemies[index]; one.is_active()) {
                check_person(Target::enemy(index), !mission_.type_of(index).is_machine(),
                             one.is_travelling());
            }
        }
    }

    /// Wherever a vehicle has been left, some click must get it away, once others stand clear.
    void check_escape(Role role) const {
        constexpr float away = 2.5F;
        const Operative& self = state_.operatives[role];
        if (!self.is_aboard()) {
            return;
        }
        for (int way = 0; way < 8; ++way) {
            State trial = state_;
            for (int index = 0; index < count_of(trial.enemies); ++index) {
                trial.enemies[index].duty = Duty::reserve;
            }
            Events events;
            tick(mission_, trial, {}, events);
            const Vec2 goal =
                self.at + direction_of(self.facing + 135 * static_cast<float>(way)) * 8;
            std::vector<Order> orders{{role, OrderKind::move, goal}};
            for (int step = 0;
                 step < patient_ticks && (step == 0 || !trial.operatives[role].path.empty());
                 ++step) {
                tick(mission_, trial, std::exchange(orders, {}), events);
                if (distance(trial.operatives[role].at, self.at) > away) {
                    return;
                }
            }
        }
        ADD_FAILURE() << where(Target::thing(self.vehicle)) << " is wedged";
    }

    Random random_;
    const Mission mission_;
    State state_;
    std::vector<Polygon> walls_;
    std::vector<Polygon> water_;
    std::map<Target, Progress> progress_;
};

TEST(YardMonkey, LeavesNothingInAWallOffTheMapOrStuck) {
    std::map<std::string, float> metres;
    for (int seed = 0; seed < monkey_seeds() && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        DrivingMonkey monkey(seed);
        monkey.play();
        for (const auto& [type, moved] : monkey.metres) {
            metres[type] += moved;
        }
    }
    // A monkey that never got anything moving would prove nothing.
    for (const char* type : {"the lorry", "the dinghy", "the crate", "the patrol car"}) {
        EXPECT_GT(metres[type], 20 * static_cast<float>(monkey_seeds())) << type;
        fmt::print("{} moved {:.0f} m\n", type, metres[type]);
    }
}

}  // namespace
}  // namespace nightjar::test
