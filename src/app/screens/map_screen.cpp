#include "app/screens/map_screen.hpp"

#include "ui/menus/map_marks.hpp"

namespace nightjar::app {

render::Camera map_camera(const AppContext& context) {
    render::Camera camera = context.play->world.camera;
    camera.set_shake({});
    camera.fit(context.play->level().terrain.bounds(),
               ui::space_beside(context.gfx(), ui::Page::narrow));
    return camera;
}

ui::NextScreen MapScreen::update(double seconds) {
    // A debrief is about an attempt that a reload throws away.
    if (const bool had_ended = play().has_ended(); context_.reload_level_if_saved() && had_ended) {
        return show_play(context_);
    }
    context_.soundscape.update(play().scene(false), static_cast<float>(seconds), false);
    return {};
}

void MapScreen::draw_map(const sim::State& shown,
                         void (*draw_marks)(render::RenderContext&, const render::Scene&)) {
    const render::Camera camera = map_camera(context_);
    const render::Scene map{.mission = play().world.mission,
                            .state = shown,
                            .camera = camera,
                            .marks_objectives = false};
    context_.graphics->render_scaler.draw(*play().world.view, map, {}, true);
    ui::frame_map(context_.gfx(), map);
    if (is_on_top()) {
        draw_marks(context_.gfx(), map);
    }
}

}  // namespace nightjar::app
