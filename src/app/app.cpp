#include "app/app.hpp"

#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "app/own_levels.hpp"
#include "app/packs/dropped_pack.hpp"
#include "app/screens/saving.hpp"
#include "app/screens/screens.hpp"
#include "formats/packs/pack_files.hpp"
#include "json/text.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::app {
namespace {

ui::Notice unknown_gamepad_notice(int device) {
    const char* name = SDL_JoystickNameForIndex(device);
    return {"gamepad",
            fmt::format("The buttons of \"{}\" are not known, so it cannot be used. The manual's "
                        "Settings page says how to map it",
                        json::excerpt(name == nullptr ? "a gamepad" : name)),
            false};
}

}  // namespace

App::App(platform::Window& window, audio::AudioDevice& audio_device,
         const formats::AssetDatabase& library, const platform::UserPaths& paths, LevelList levels)
    : context_{window, audio_device, library, paths, std::move(levels)} {
    context_.change_settings(context_.settings());
    const LevelList& list = context_.levels;
    const int pack =
        list.requested == none ? list.requested_pack : list.entries[list.requested].pack;
    if (pack != none && !list.packs[pack].is_shipped) {
        remember_pack(paths.known_levels, list.packs[pack].source->path());
    } else if (list.requested != none && !list.is_shipped(list.requested)) {
        remember_level(paths.known_levels, list.entries[list.requested].file.path());
    }
    if (list.requested != none) {
        go(start_mission(context_, list.requested));
    } else {
        context_.pack_to_show = pack;
        go(pack == none ? show_title(context_) : show_missions(context_));
    }
}

void App::go(ui::NextScreen next) {
    if (!screens_.apply(std::move(next))) {
        return;
    }
    is_screen_new_ = true;
    context_.hotspots.clear();
    context_.devices.stop_repeating();
    if (context_.play) {
        context_.play->controller.cancel_click();
    }
    // Left on, an input method would swallow the keys of play.
    SDL_StopTextInput();
    screen().enter();
}

void App::take_input() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        context_.idle.request_redraw();
        handle(event);
        if (event.type == SDL_TEXTEDITING_EXT) {
            SDL_free(event.editExt.text);
        } else if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
}

void App::handle(const SDL_Event& event) {
    const bool was_using_gamepad = context_.devices.is_using_gamepad();
    const std::vector<ui::InputChange> changes = context_.devices.take(event);
    screen().handle_event(event);
    for (const ui::InputChange& change : changes) {
        context_.idle.note_press();
        // The second half of a double-click must not land on the screen that the first half opened.
        const bool is_left_over = change.kind == ui::InputChange::Kind::press &&
                                  std::exchange(is_screen_new_, false) && change.clicks > 1;
        if (!is_left_over) {
            go(screen().handle(change));
        }
    }
    context_.audio_device.take(event);
    handle_system_event(event, was_using_gamepad);
}

void App::handle_system_event(const SDL_Event& event, bool was_using_gamepad) {
    switch (event.type) {
        case SDL_QUIT:
            go(quit(context_));
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
                context_.devices.release_all();
                interrupt_play(context_.settings().pause_when_unfocused, "");
            }
            break;
        case SDL_JOYDEVICEADDED:
            if (SDL_IsGameController(event.jdevice.which) == SDL_FALSE) {
                show_toast(unknown_gamepad_notice(event.jdevice.which));
            }
            break;
        case SDL_CONTROLLERDEVICEADDED:
            interrupt_play(false, "A gamepad is ready");
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            interrupt_play(was_using_gamepad, "A gamepad was unplugged");
            break;
        case SDL_DROPFILE:
            take_dropped_file(event.drop.file);
            break;
        case SDL_RENDER_DEVICE_RESET:
            context_.rebuild_graphics();
            break;
        default:
            break;
    }
}

void App::take_dropped_file(const std::filesystem::path& file) {
    if (!formats::pack_named_by(file)) {
        // The editor takes pictures to trace over.
        if (!context_.editor) {
            show_toast({"cross", "Only a pack can be dropped here, as a zip or a folder", false});
        }
        return;
    }
    const PackArrival arrival = receive_pack(context_, file);
    const bool is_in_the_menus = !context_.play && !context_.editor && !screen().is_modal();
    if (arrival.pack == none && !screen().is_modal()) {
        toast_.reset();
        interrupt_play(true, "");
        go(ask(context_, "Cannot install this pack", arrival.text));
        return;
    }
    show_toast({arrival.pack == none ? "cross" : "check", arrival.text, arrival.pack != none});
    if (is_in_the_menus) {
        context_.pack_to_show = arrival.pack;
        go(show_missions(context_));
    }
}

void App::interrupt_play(bool pauses, const std::string& gamepad_notice) const {
    if (!screen().base().is_gameplay()) {
        return;
    }
    context_.play->controller.cancel_click();
    if (pauses && screen().is_gameplay()) {
        context_.play->set_paused(true);
    }
    if (!gamepad_notice.empty()) {
        context_.play->notifications.notify({"gamepad", gamepad_notice, !pauses});
    }
}

void App::update(double seconds) {
    context_.clock += seconds;
    context_.idle.begin_frame(seconds);
    if (context_.devices.is_anything_held()) {
        context_.idle.request_redraw();
    }
    if (const std::optional<ui::Input> input = context_.devices.repeat(seconds)) {
        go(screen().handle({*input, ui::InputChange::Kind::repeat}));
    }
    if (screen().base().shows_mission()) {
        context_.play->world.camera.set_screen(context_.gfx().canvas.size());
    }
    go(screen().update(seconds));
    update_speakers(seconds);
    if (std::optional<std::string> fault = report_saves(context_)) {
        show_toast({"save", std::move(*fault), false});
    }
    update_toast(seconds);
    report_file_problems();
    platform::Window::keep_screen_awake(context_.idle.is_player_present());
}

void App::update_speakers(double seconds) {
    const bool had_sound = context_.audio_device.fault().empty();
    context_.audio_device.update(static_cast<float>(seconds));
    if (had_sound != context_.audio_device.fault().empty()) {
        show_toast(
            {"sound", had_sound ? "The sound device was lost" : "Sound is back", !had_sound});
    }
}

void App::show_toast(ui::Notice notice) {
    toast_seconds_left_ = seconds_to_read(notice.text);
    toast_ = std::move(notice);
}

void App::update_toast(double seconds) {
    if (!toast_ || screen().is_loading()) {
        return;
    }
    context_.idle.request_redraw();
    toast_seconds_left_ -= seconds;
    if (screen().is_gameplay()) {
        context_.play->notifications.notify(*std::exchange(toast_, std::nullopt));
    } else if (toast_seconds_left_ <= 0) {
        toast_.reset();
    }
}

void App::report_file_problems() {
    if (screen().is_modal()) {
        return;
    }
    if (const std::vector<std::string> problems = context_.profile.take_problems();
        !problems.empty()) {
        go(ask(context_, "A problem with a file", fmt::format("{}", fmt::join(problems, "\n\n")),
               {{"Carry on", ui::GoBack{}}}));
    }
}

void App::draw() {
    render::RenderContext& gfx = context_.gfx();
    screen().draw_background();
    screen().draw();
    if (screen().base().shows_mission() && context_.current_entry != none) {
        const LevelFile& file = context_.levels.entries[context_.current_entry].file;
        if (!file.errors().empty()) {
            ui::draw_errors(gfx, file.errors());
        }
    }
    if (toast_ && !screen().is_loading()) {
        const ui::Tag tag{toast_->icon, toast_->text, render::palette::text, 0, 420 * gfx.scale()};
        draw_tag(gfx, tag, gfx.canvas.size() - Vec2{16, 40} * gfx.scale(), {1, 1});
    }
    gfx.text_renderer.end_frame();
    SDL_ShowCursor(context_.devices.is_using_gamepad() ? SDL_DISABLE : SDL_ENABLE);
    context_.window.renderer().present();
}

}  // namespace nightjar::app
