#include "editor/preview/layered_view.hpp"

#include <utility>

#include "core/hash.hpp"

namespace nightjar::editor {
namespace {

template <class Item>
bool clear_if(bool is_hidden, std::vector<Item>& items) {
    return std::erase_if(items, [=](const Item& /*item*/) { return is_hidden; }) > 0;
}

/// Removes what is drawn over the painted scenery. Returns whether there was any.
bool remove_dressing(level::Terrain& terrain, const std::set<Layer>& hidden) {
    bool has_changed = clear_if(hidden.contains(Layer::props), terrain.props);
    has_changed |= clear_if(hidden.contains(Layer::lamps), terrain.lamps);
    has_changed |= clear_if(hidden.contains(Layer::roofs), terrain.roofs);
    has_changed |= clear_if(hidden.contains(Layer::roofs), terrain.shelters);
    has_changed |= std::erase_if(terrain.links, [&](const level::Link& link) {
                       return hidden.contains(link.wall == none ? Layer::height : Layer::walls);
                   }) > 0;
    return has_changed;
}

void remove_scenery(level::Terrain& terrain, const std::set<Layer>& hidden) {
    clear_if(hidden.contains(Layer::walls), terrain.walls);
    clear_if(hidden.contains(Layer::bushes), terrain.bushes);
    clear_if(hidden.contains(Layer::height), terrain.platforms);
    // Floors are laid again, since each belongs to a roof or a platform that may now be gone.
    std::erase_if(terrain.patches, [&](const level::Patch& patch) {
        return hidden.contains(Layer::ground) || patch.lies == level::Patch::Lies::as_a_floor;
    });
    for (level::Patch& patch : terrain.patches) {
        patch.lies = level::Patch::Lies::on_the_ground;
    }
    lay_floors(terrain);
}

}  // namespace

void LayeredView::show(std::shared_ptr<const sim::Mission> mission, const std::set<Layer>& hidden) {
    auto painted = std::make_unique<level::Terrain>(mission->level.terrain);
    if (!hidden.empty()) {
        if (remove_dressing(*painted, hidden)) {
            level::Level level = mission->level;
            level.terrain = *painted;
            mission = std::make_shared<sim::Mission>(std::move(level));
        }
        remove_scenery(*painted, hidden);
    }
    if (!view_) {
        view_ = std::make_unique<render::WorldView>(gfx_, *mission);
    }
    view_->change_terrain(*painted);
    view_->hidden = {.things = hidden.contains(Layer::things),
                     .enemies = hidden.contains(Layer::enemies),
                     .cones = hidden.contains(Layer::enemies),
                     .operatives = hidden.contains(Layer::squad),
                     .birds = hidden.contains(Layer::birds),
                     .objectives = hidden.contains(Layer::objectives)};
    hidden_ = hidden;
    drawn_.reset();
    mission_ = std::move(mission);
    painted_ = std::move(painted);
}

bool LayeredView::can_be_moved_to(Look look) const {
    if (!drawn_) {
        return false;
    }
    look.origin = drawn_->origin;
    const Rect screen{{}, look.screen};
    const Vec2 far_corner = look.origin + mission_->level.terrain.size * look.pixels_per_metre;
    return look == drawn_ && contains(screen, look.origin) && contains(screen, far_corner);
}

void LayeredView::draw(render::RenderScaler& render_scaler, const sim::State& state,
                       const render::Camera& camera, float daylight) {
    render::Scene scene{*mission_, state, camera};
    scene.daylight = daylight;
    // The work light is for seeing what one edits, so it takes the roofs off too.
    scene.lifts_roofs = daylight > 0;
    scene.reduced_flashing = true;
    const Look look{
        hash_of(state), camera.to_screen(Vec2{}),      camera.pixels_per_metre(), camera.screen(),
        daylight,       render_scaler.pictures_drawn()};
    // A hand that drags the map does not move it in every frame.
    constexpr int frames_before_a_rest = 10;
    frames_at_rest_ =
        std::exchange(last_origin_, look.origin) == look.origin ? frames_at_rest_ + 1 : 0;
    if (look != drawn_ && frames_at_rest_ < frames_before_a_rest && can_be_moved_to(look)) {
        render_scaler.show_kept_moved(look.origin - drawn_->origin);
        return;
    }
    // Most of the editor's frames show the same world, and a whole map takes several to draw.
    if (look != drawn_ || !view_->is_settled()) {
        render_scaler.draw_and_keep(*view_, scene, {}, true);
        drawn_ = look;
        drawn_->picture = render_scaler.pictures_drawn();
    }
    render_scaler.show_kept();
}

}  // namespace nightjar::editor
