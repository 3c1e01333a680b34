// The part of Game that decides what each screen shows.

#include <utility>

#include "app/game.hpp"
#include "app/screens/help_page.hpp"
#include "app/screens/mission_pages.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/menus/map_marks.hpp"

namespace nightjar {

namespace {

/// While a level is being tried, the ways out of it lead back to the editor.
Page leading_to_editor(Page page) {
    for (std::vector<Control>& line : page.footer) {
        std::erase_if(line, [](const Control& one) { return one.command == MenuCommand::title; });
        for (Control& control : line) {
            control = control.command == MenuCommand::missions
                          ? Control{"Back to the editor", MenuCommand::edit, none}
                          : control;
        }
    }
    return page;
}

}  // namespace

Page Game::page() const {
    return editor_ ? leading_to_editor(usual_page()) : usual_page();
}

Page Game::usual_page() const {
    const Menu& menu = menus_.back();
    Pictures& pictures = graphics_->pictures;
    switch (menu.screen) {
        case Screen::title:
            return title_page(latest_save_ ? &*latest_save_ : nullptr);
        case Screen::missions:
            return missions_page(catalogue_, profile_.career(), menu, prompts(), pictures);
        case Screen::briefing:
            return briefing_page(play_->level(), play_->stage.session.difficulty(), prompts());
        case Screen::won:
            return won_page(play_->level(), play_->ending(), best_before_,
                            catalogue_.next_after(listing_));
        case Screen::epilogue:
            return epilogue_page(play_->level(), catalogue_, profile_.career());
        case Screen::lost:
            return lost_page(play_->stage.session, play_->ending(), play_->has_quicksaved);
        case Screen::menu:
            return pause_page(play_->stage.session);
        case Screen::why:
            return explanation_ ? why_page(*explanation_) : Page{};
        case Screen::help:
            return help_page(settings().bindings, menu.tab);
        case Screen::settings:
            return settings_page(settings_in_force(), menu.tab, rebinding_remark_);
        case Screen::rebinding:
            return rebinding_page(rebinding_);
        case Screen::save:
            return save_page(desk_, pictures);
        case Screen::load:
            return load_page(desk_, pictures);
        case Screen::offer:
            return offer_page(desk_, pictures);
        case Screen::question:
            return question_page(question_);
        case Screen::loading:
        case Screen::editing:
        case Screen::playing:
        case Screen::watching:
            break;
    }
    return {};
}

Camera Game::map_camera() const {
    Camera camera = play_->stage.camera;
    camera.set_jolt({});
    camera.fit(play_->level().terrain.bounds(), space_beside(graphics_->kit, Page::narrow));
    return camera;
}

void Game::rebuild_graphics() {
    // The stages' views refer to the old kit until they are rebuilt.
    const auto lost = std::exchange(graphics_, std::make_unique<Graphics>(window_.renderer()));
    apply_settings();
    if (editor_) {
        editor_->change_kit(graphics_->kit);
    }
    if (title_) {
        title_->rebuild_view(graphics_->kit);
    }
    if (play_) {
        play_->stage.rebuild_view(graphics_->kit);
    }
}

void Game::draw_map() {
    Kit& kit = graphics_->kit;
    const bool has_ended = base_screen() != Screen::briefing;
    State shown = reel_ ? reel_->state() : state();
    unmark_objectives(shown);
    const Camera camera = map_camera();
    const Scene map{play_->stage.mission, shown, camera};
    graphics_->projector.draw(*play_->stage.view, map, {}, true);
    frame_map(kit, map);
    if (menus_.size() == 1) {
        has_ended ? draw_route_taken(kit, map) : draw_plan(kit, map);
    }
}

void Game::draw_world() {
    if (screen() == Screen::why) {
        draw_why();
    } else if (base_screen() == Screen::playing || viewer_) {
        Stage& stage = play_->stage;
        graphics_->projector.draw(*stage.view, scene(), stage.effects,
                                  std::exchange(stage.is_settled, true));
    } else if (is_in_mission()) {
        draw_map();
    } else {
        const Scene live{.mission = title_->mission,
                         .state = title_->shown,
                         .camera = title_->camera,
                         .clock = static_cast<float>(clock_),
                         .is_steady = settings().reduced_flashing};
        graphics_->projector.draw(*title_->view, live, title_->effects, true);
    }
}

void Game::draw_menu() {
    Kit& kit = graphics_->kit;
    Menu& menu = menus_.back();
    const Page shown = page();
    keep_focus_on(shown, menu);
    const bool is_by_mouse = devices_.mouse().has_value();
    const PageKeys keys =
        devices_.is_using_gamepad() ? PageKeys{"A", "LB or RB"} : PageKeys{"Enter", "Tab"};
    // While rebinding, no key works a button.
    const Focus lit = is_by_mouse || menu.screen != Screen::rebinding ? menu.focus : nowhere;
    hotspots_ = draw_page(kit, shown, lit, menu.scroll, is_by_mouse ? PageKeys{} : keys);
    // The rows may have scrolled under a mouse that is still.
    focus_under_mouse();
    if (menu.screen == Screen::save) {
        window_.place_input_method(kit.text_cursor);
    }
}

void Game::draw() {
    Kit& kit = graphics_->kit;
    if (loading_) {
        constexpr std::array steps{"", "Mapping the site", "Retracing your steps",
                                   "Painting the scenery"};
        draw_loading(kit, is_front(loading_->next) ? "Nightjar" : loading_->level.name,
                     steps[static_cast<int>(loading_->step)], loading_->progress);
    } else if (screen() == Screen::editing) {
        editor_->draw(graphics_->projector);
    } else if (screen() == Screen::playing) {
        draw_world();
        const Scene shown = scene();
        hotspots_ = draw_hud(kit, shown, status(), play_->stage.view->overview());
        if (play_->shows_overlay()) {
            play_->stage.overlay.draw(kit, shown);
        }
    } else if (screen() == Screen::watching && viewer_) {
        draw_world();
        hotspots_ = draw_viewer_hud(kit, scene(), status(), viewer_->speed(),
                                    play_->stage.view->overview());
        if (play_->shows_overlay()) {
            play_->stage.overlay.draw(kit, scene());
        }
    } else {
        draw_world();
        draw_menu();
    }
    if (is_in_mission() && listing_ != none) {
        if (const auto& errors = catalogue_.listings[listing_].file.errors(); !errors.empty()) {
            draw_errors(kit, errors);
        }
    }
    if (device_notice_ && !loading_) {
        const Tag tag{device_notice_->icon, device_notice_->text, palette::text, 0,
                      420 * kit.scale()};
        draw_tag(kit, tag, kit.canvas.size() - Vec2{16, 40} * kit.scale(), {1, 1});
    }
    kit.lettering.end_frame();
    SDL_ShowCursor(devices_.is_using_gamepad() ? SDL_DISABLE : SDL_ENABLE);
    SDL_RenderPresent(window_.renderer());
}

}  // namespace nightjar
