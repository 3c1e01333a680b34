#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

constexpr Vec2 photograph_size{640, 480};

}  // namespace

Photograph::Photograph(const Mission& mission, const State& state, const Exposure& exposure)
    : camera_(mission.level.terrain.bounds(), photograph_size) {
    const Offscreen offscreen(static_cast<int>(photograph_size.x),
                              static_cast<int>(photograph_size.y));
    RenderContext gfx(offscreen.renderer(), source_path("assets"));
    Camera camera(mission.level.terrain.bounds(), gfx.canvas.size());
    camera.show_whole_map();
    camera_.show_whole_map();
    WorldView view(gfx, mission);
    const auto draw = [&](const State& moment) {
        const Scene scene{.mission = mission,
                          .state = moment,
                          .camera = camera,
                          .pointer = exposure.pointer,
                          .clock = exposure.clock,
                          .decoration = exposure.decoration,
                          .reduced_flashing = exposure.reduced_flashing};
        view.draw(scene, exposure.effects, false);
    };
    std::ranges::for_each(exposure.earlier, draw);
    draw(state);
    picture_ = offscreen.picture();
}

Uint32 Photograph::pixel(int x, int y) const {
    return static_cast<const Uint32*>(picture_->pixels)[y * picture_->w + x];
}

Color Photograph::at(Vec2 place) const {
    const Vec2 centre = camera_.to_screen(place);
    Color mean;
    for (int sample = 0; sample < 49; ++sample) {
        const int x = static_cast<int>(centre.x) + sample % 7 - 3;
        const int y = static_cast<int>(centre.y) + sample / 7 - 3;
        mean = mix(mean, rgb(pixel(x, y)), 1 / static_cast<float>(sample + 1));
    }
    return mean;
}

float Photograph::changed_from(const Photograph& other, Rect area) const {
    const Vec2 low = camera_.to_screen(area.low);
    const Vec2 high = camera_.to_screen(area.high);
    float all = 0;
    float changed = 0;
    for (int y = static_cast<int>(low.y); y < static_cast<int>(high.y); ++y) {
        for (int x = static_cast<int>(low.x); x < static_cast<int>(high.x); ++x) {
            all += 1;
            changed += pixel(x, y) == other.pixel(x, y) ? 0.0F : 1.0F;
        }
    }
    return changed / all;
}

}  // namespace nightjar::test
