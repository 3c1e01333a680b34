// Random orders, saves, loads and rewinds on every mission.

#include <regex>

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "formats/saves/state_check.hpp"
#include "monkeys/endurance.hpp"
#include "replay/session.hpp"
#include "support/campaign.hpp"
#include "support/random_levels.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

constexpr int seconds_for_a_seed = 150;
/// Whoever is on their way somewhere must get this far within this long.
constexpr float least_headway = 0.5F;
constexpr int seconds_of_patience = 20;

class Monkey {
public:
    Monkey(const Mission& mission, std::uint64_t seed) : mission_(mission), random_{seed} {}

    void play() {
        for (int second = 0; second < seconds_for_a_seed && !testing::Test::HasFailure();
             ++second) {
            state().outcome == Outcome::playing ? do_something() : rewind();
            for (int half = 0; half < 2; ++half) {
                (void)session_.advance(0.5);
                check_everyone();
            }
            hashes_[state().tick] = hash_of(state());
        }
    }

private:
    /// Where someone was when they last made headway.
    struct Milestone {
        Vec2 at;
        int tick = 0;
    };

    [[nodiscard]] const State& state() const { return session_.state(); }

    void do_something() {
        const int choice = random_.below(100);
        if (choice < 2) {
            save();
        } else if (choice < 3 && saved_) {
            session_.load(*saved_);
            hashes_.clear();
            milestones_.clear();
        } else if (choice < 4) {
            rewind();
        } else if (choice < 60) {
            session_.give(random_order());
        }
    }

    void save() {
        saved_ = parse_save(text_of({session_.snapshot_to_save(), mission_.level}));
        EXPECT_EQ(hash_of(saved_->state), hash_of(state()));
    }

    void rewind() {
        const auto earlier = hashes_.lower_bound(state().tick - to_ticks(3 + random_.below(15)));
        if (earlier == hashes_.begin() || earlier == hashes_.end()) {
            session_.restart();
            hashes_.clear();
        } else {
            session_.seek(earlier->first);
            EXPECT_EQ(hash_of(state()), earlier->second);
            hashes_.erase(earlier, hashes_.end());
        }
        milestones_.clear();
    }

    /// The nearest of a few, or else most orders would be to cross the whole map.
    Target random_target(Vec2 from) {
        Target nearest;
        float least = std::numeric_limits<float>::max();
        const auto consider = [&](Target target, Vec2 at) {
            nearest = distance(from, at) < least ? target : nearest;
            least = std::min(least, distance(from, at));
        };
        for (int draw = 0; draw < 8; ++draw) {
            const int enemy = random_.below(count_of(state().enemies));
            consider({Target::Kind::enemy, enemy}, state().enemies[enemy].at);
            const int thing = random_.below(count_of(mission_.level.things));
            consider({Target::Kind::thing, thing}, mission_.level.things[thing].at);
        }
        return nearest;
    }

    Order random_order() {
        Order order{.who = random_.below(count_of(state().operatives))};
        const Vec2 from = state().operatives[order.who].at;
        const Rect map = mission_.level.terrain.bounds();
        order.kind = static_cast<OrderKind>(random_.below(count_of(order_names)));
        order.kind = random_.below(4) == 0 ? OrderKind::move : order.kind;
        order.point = nearest_point(map, from + random_.in_disc(15));
        order.run = random_.below(2) == 0;
        order.is_queued = random_.below(5) == 0;
        order.target = random_target(from);
        if (order.kind == OrderKind::steer) {
            order.point -= from;
        } else if (order.kind == OrderKind::place) {
            // No player can do this, but it takes the monkey to parts that it would never reach.
            const WorldGeometry geometry = mission_.geometry(state().removed_obstacles);
            const NavMesh& mesh = geometry.navmesh();
            order.point = mesh.nearest_ground(random_point(random_, map.size())).value_or(from);
            order.is_queued = false;
        }
        return order;
    }

    void check_body(const std::string& id, Vec2 at, bool is_on_its_way) {
        const std::string where =
            fmt::format("{} at [{}, {}] in tick {}", id, at.x, at.y, state().tick);
        EXPECT_TRUE(mission_.geometry(state().removed_obstacles).floor().contains(at))
            << where << " is inside a wall";
        Milestone& last = milestones_.try_emplace(id, Milestone{at, state().tick}).first->second;
        if (!is_on_its_way || distance(last.at, at) > least_headway) {
            last = {at, state().tick};
        }
        EXPECT_LT(state().tick - last.tick, to_ticks(seconds_of_patience)) << where << " is stuck";
    }

    void check_everyone() {
        const Level& level = mission_.level;
        EXPECT_EQ(find_unsafe_value(level, state()), "");
        for (int index = 0; index < count_of(state().operatives); ++index) {
            const Operative& one = state().operatives[index];
            if (!one.climb.is_under_way() && !one.is_aboard() && !one.is_swimming()) {
                check_body(level.operatives[index].id, one.at, one.alive() && !one.path.empty());
            }
        }
        for (int index = 0; index < count_of(state().enemies); ++index) {
            if (const Enemy& one = state().enemies[index];
                one.is_present() && !one.climb.is_under_way() &&
                mission_.type_of(index).is_ground_mover()) {
                check_body(level.enemies[index].id, one.at, one.is_active() && one.is_travelling());
            }
        }
    }

    const Mission& mission_;
    Random random_;
    Session session_{mission_};
    std::optional<SavedGame> saved_;
    /// By tick, for the moments that a rewind may go back to.
    std::map<int, std::uint64_t> hashes_;
    std::map<std::string, Milestone> milestones_;
};

void let_monkeys_play(const std::string& level_text) {
    // Thinner flocks are much quicker, and no rule reads a single bird.
    const Mission mission(parse_level(
        std::regex_replace(level_text, std::regex(R"("count": \d+)"), R"("count": 2)")));
    for (int seed = 0; seed < monkey_seeds() && !testing::Test::HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Monkey(mission, seed).play();
    }
}

class MissionMonkey : public testing::TestWithParam<std::string> {};

TEST_P(MissionMonkey, LeavesNobodyInAWallOrStuckAndNoNumberBroken) {
    let_monkeys_play(contents_of(source_path("levels/" + GetParam())));
}

TEST(GarrisonMissionMonkey, DoesNoHarmAmongSergeantsDogsAndWorkers) {
    let_monkeys_play(contents_of(source_path("tests/fixtures/format-2/level.json")));
}

TEST(HeightsMissionMonkey, DoesNoHarmOnLaddersAndInRooms) {
    let_monkeys_play(contents_of(source_path("levels/examples/heights.json")));
}

TEST(WharfMissionMonkey, DoesNoHarmAmongThingsThatMove) {
    let_monkeys_play(contents_of(source_path("levels/examples/wharf.json")));
}

TEST(ManorMissionMonkey, DoesNoHarmOverAWholeMissionOfThem) {
    let_monkeys_play(contents_of(source_path("levels/practice/harrow-manor.json")));
}

INSTANTIATE_TEST_SUITE_P(Missions, MissionMonkey, testing::ValuesIn(campaign_files()),
                         number_of_mission);
INSTANTIATE_TEST_SUITE_P(ClassicMissions, MissionMonkey, testing::ValuesIn(classic_files()),
                         number_of_mission);

}  // namespace
}  // namespace nightjar::test
