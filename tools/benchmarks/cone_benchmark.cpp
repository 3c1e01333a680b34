// The exact cone, against the usual way to draw one: a fan of rays cast through Box2D.

#include <benchmark/benchmark.h>
#include <box2d/box2d.h>
#include <fmt/format.h>

#include "benchmarks.hpp"
#include "measuring.hpp"
#include "sites.hpp"
#include "vision/fan.hpp"

namespace nightjar::benchmarks {
namespace {

class RayFan : public b2RayCastCallback {
public:
    explicit RayFan(const Terrain& terrain) {
        const b2BodyDef fixed;
        b2Body* body = world_.CreateBody(&fixed);
        for (const Wall& wall : terrain.walls) {
            std::array<b2Vec2, 4> corners{};
            std::ranges::transform(wall.shape.points, corners.begin(),
                                   [](Vec2 corner) { return b2Vec2{corner.x, corner.y}; });
            b2PolygonShape box;
            box.Set(corners.data(), count_of(corners));
            body->CreateFixture(&box, 0);
        }
    }

    std::vector<Vec2> rim_of(const Cone& cone) {
        constexpr int rays = 64;
        std::vector<Vec2> rim(rays);
        for (int ray = 0; ray < rays; ++ray) {
            const float across = static_cast<float>(ray) / (rays - 1) - 0.5F;
            end_ = cone.eye + direction_of(cone.facing + cone.fov * across) * cone.range;
            world_.RayCast(this, {cone.eye.x, cone.eye.y}, {end_.x, end_.y});
            rim[ray] = end_;
        }
        return rim;
    }

    float ReportFixture(b2Fixture* /*fixture*/, const b2Vec2& point, const b2Vec2& /*normal*/,
                        float fraction) override {
        end_ = {point.x, point.y};
        return fraction;
    }

private:
    b2World world_{{0, 0}};
    Vec2 end_;
};

}  // namespace

void measure_cones(const AssetDatabase& /*library*/) {
    constexpr int eyes = 2000;
    const Mission mission(box_field());
    const Region& open = mission.starting_geometry().open_above();
    RayFan baseline(mission.level.terrain);
    Random random{2};
    for (const auto& [fov, range] : {std::pair(60.0F, 12.0F), std::pair(90.0F, 24.0F)}) {
        std::vector<Cone> cones;
        for (const Vec2 eye : open_places(mission, random, eyes)) {
            cones.push_back({eye, random.between(0, full_turn), fov, range});
        }
        const auto exact = [&] {
            for (const Cone& cone : cones) {
                benchmark::DoNotOptimize(visible_fan(open, cone));
            }
        };
        const auto by_rays = [&] {
            for (const Cone& cone : cones) {
                benchmark::DoNotOptimize(baseline.rim_of(cone));
            }
        };
        const std::vector<double> seconds = median_seconds({exact, by_rays}, 11);
        fmt::print("{}° and {} m: {:.1f} µs, against {:.1f} for 64 rays: {:.1f} times faster\n",
                   fov, range, seconds[0] / eyes * 1e6, seconds[1] / eyes * 1e6,
                   seconds[1] / seconds[0]);
    }
}

}  // namespace nightjar::benchmarks
