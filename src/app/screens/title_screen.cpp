#include <algorithm>
#include <iterator>
#include <utility>

#include "app/screens/menu_screen.hpp"

namespace nightjar::app {
namespace {

/// The main menu, over a level that runs by itself.
class TitleScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    void enter() override {
        MenuScreen::enter();
        const std::vector<replay::SaveInfo> saves = context_.saves.store().list();
        const auto intact = std::ranges::find(saves, "", &replay::SaveInfo::fault);
        latest_save_ = intact == saves.end() ? std::nullopt : std::optional(*intact);
    }

    ui::Page page() override {
        ui::Page page{.has_logo = true, .overline = "Stay out of the light.", .title = "Nightjar"};
        if (latest_save_) {
            page.add_button({"Continue: " + latest_save_->level_name,
                             [this] { return load_save(context_, *latest_save_); }});
        }
        page.add_button(link("Missions", show_missions));
        page.add_button(link("Load game", open_load_menu));
        page.add_button({"Level editor", [this] { return edit_level(context_, none); }});
        page.add_button(link("Settings", open_settings));
        page.add_button(link("Help", open_help));
        page.add_button(link("Quit", quit));
        return page;
    }

    ui::NextScreen update(double seconds) override {
        if (!context_.idle.animate_scenery()) {
            return {};
        }
        GameWorld& world = *context_.title_scene;
        world.advance(seconds);
        if (world.shown.outcome != sim::Outcome::playing) {
            world.session.restart();
            world.reset_after_jump();
        }
        world.drift_camera(context_.gfx().canvas.size(), context_.clock);
        context_.soundscape.update({world.mission, world.shown, world.camera},
                                   static_cast<float>(seconds), false);
        return {};
    }

    void draw_background() override {
        const GameWorld& world = *context_.title_scene;
        const render::Scene scene{.mission = world.mission,
                                  .state = world.shown,
                                  .camera = world.camera,
                                  .clock = static_cast<float>(context_.clock),
                                  .reduced_flashing = context_.settings().reduced_flashing,
                                  .marks_objectives = false};
        context_.graphics->render_scaler.draw(*world.view, scene, world.effects, true);
    }

private:
    ui::NextScreen back() override { return {}; }

    std::optional<replay::SaveInfo> latest_save_;
};

ui::NextScreen go_to_title(AppContext& context, bool with_missions) {
    if (context.editor) {
        return show_editor(context);
    }
    if (!context.title_scene) {
        return load_title_scene(context, with_missions ? show_missions : show_title);
    }
    context.window.set_title("Nightjar");
    context.play.reset();
    context.audio_device.use_pack(nullptr);
    ui::NextScreen next = ui::switch_to<TitleScreen>(context);
    if (with_missions) {
        std::ranges::move(open_missions(context).open, std::back_inserter(next.open));
    }
    return next;
}

}  // namespace

ui::NextScreen show_title(AppContext& context) {
    return go_to_title(context, false);
}

ui::NextScreen show_missions(AppContext& context) {
    return go_to_title(context, true);
}

}  // namespace nightjar::app
