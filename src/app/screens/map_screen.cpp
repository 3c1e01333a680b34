#include "app/screens/map_screen.hpp"

#include "ui/menus/map_marks.hpp"

namespace nightjar {

Camera map_camera(const AppContext& context) {
    Camera camera = context.play->world.camera;
    camera.set_shake({});
    camera.fit(context.play->level().terrain.bounds(), space_beside(context.gfx(), Page::narrow));
    return camera;
}

NextScreen MapScreen::update(double seconds) {
    // A debrief is about an attempt that a reload throws away.
    if (const bool had_ended = play().has_ended(); context_.reload_level_if_saved() && had_ended) {
        return show_play(context_);
    }
    context_.soundscape.update(play().scene(false), static_cast<float>(seconds), false);
    return {};
}

void MapScreen::draw_map(State shown, void (*draw_marks)(RenderContext&, const Scene&)) {
    unmark_objectives(shown);
    const Camera camera = map_camera(context_);
    const Scene map{play().world.mission, shown, camera};
    context_.graphics->render_scaler.draw(*play().world.view, map, {}, true);
    frame_map(context_.gfx(), map);
    if (is_on_top()) {
        draw_marks(context_.gfx(), map);
    }
}

}  // namespace nightjar
