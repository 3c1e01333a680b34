#include "render/world/glints.hpp"

#include "render/world/motes.hpp"
#include "scenery/waters.hpp"

namespace nightjar {
namespace {

constexpr Swarm crests{.spacing = 1, .ticks_of_life = 150, .reach = 1};
/// How far a crest rolls in its life, in metres.
constexpr Vec2 crest_course{0.15F, 0.5F};
constexpr float crest_heading = -9;
constexpr Color crest_color = rgb(0x78a8e0, 0.3F);
/// Glints fade out this many metres beyond the map, where the sea fades into the dark.
constexpr float fading_distance = 5;

}  // namespace

Glints::Glints(const Terrain& terrain)
    : map_(terrain.bounds()),
      water_(grown(map_, scenery::sea_reach + 1), scenery::open_water_of(terrain)) {}

void Glints::draw(Kit& kit, const Scene& scene, const Airlight& light) const {
    if (water_.edges().empty()) {
        return;
    }
    for (Mote crest : motes_of(scene, crests)) {
        const Vec2 at = crest.at + crest_course * (crest.age - 0.5F);
        const float metres = crest.random.between(0.4F, 1) * std::sqrt(crest.scale);
        const Vec2 half{metres / 2, 0};
        const float gloom = distance(at, nearest_point(map_, at)) / fading_distance;
        if (gloom < 1 && water_.contains(at) && !water_.first_exit({at, at + half}) &&
            !water_.first_exit({at, at - half})) {
            const float strength = swell_of(crest) * swell_of(crest) * (1 - gloom);
            kit.sprites.draw("effects/glint",
                             {scene.camera.to_screen(at), metres * scene.camera.pixels_per_metre(),
                              crest_heading, faded(light.on(crest_color, at), strength)});
        }
    }
}

}  // namespace nightjar
