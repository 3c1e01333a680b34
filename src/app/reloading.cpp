// Keeps the level in play up to date with the files that its author saves.

#include <algorithm>

#include "app/context.hpp"
#include "formats/packs/pack_files.hpp"

namespace nightjar::app {
namespace {

/// Whether two versions of a pack's level play alike, so that neither needs a fresh start.
bool differ_only_in_media(const level::LevelSource& first, const level::LevelSource& second) {
    const std::string manifest(formats::manifest_name);
    return first.pack && second.pack && !first.pack->is_missing() && first.text == second.text &&
           first.definitions == second.definitions &&
           first.pack->files.at(manifest) == second.pack->files.at(manifest);
}

/// Returns whether play has started afresh. A `warning` is shown in place of the good news.
bool take_saved_level(AppContext& context, const level::Level& saved, const std::string& warning) {
    const auto announce = [&](const char* news) {
        context.play->notifications.notify(warning.empty() ? ui::Notice{"check", news}
                                                           : ui::Notice{"alarm", warning, false});
    };
    if (differ_only_in_media(context.play->level().source, saved.source)) {
        context.gfx().sprites.update_pack(saved.source.pack);
        context.audio_device.use_pack(saved.source.pack);
        announce("Pictures and sounds reloaded");
        return false;
    }
    // The author wants to go on looking at the part that they are changing.
    const render::Camera before = context.play->world.camera;
    const bool was_paused = context.play->is_paused();
    context.open_level(saved, context.current_entry);
    context.play->world.camera.set_zoom(before.zoom());
    context.play->controller.rig().pan_to(before.centre());
    context.play->set_paused(was_paused);
    announce("Level reloaded");
    return true;
}

bool follow_level_file(AppContext& context) {
    LevelFile& file = context.levels.entries[context.current_entry].file;
    const std::vector<files::Diagnostic> errors_before = file.errors();
    const bool has_reloaded = file.reload_if_saved();
    if (has_reloaded ||
        !std::ranges::equal(file.errors(), errors_before, {}, &files::Diagnostic::message,
                            &files::Diagnostic::message)) {
        context.idle.request_redraw();
    }
    return has_reloaded && take_saved_level(context, file.level(), file.warning());
}

/// The text of a playtest's level comes from the editor, so only its pack can be saved.
bool follow_pack_of_playtest(AppContext& context) {
    editor::Editor& editor = *context.editor;
    const level::LevelSource& playing = context.play->level().source;
    if (context.play->is_replay || playing.file != editor.files().file().path()) {
        return false;
    }
    const bool had_a_fault = !editor.workspace().pack_fault.empty();
    const bool has_changed = editor.follow_pack();
    if (!has_changed && had_a_fault == !editor.workspace().pack_fault.empty()) {
        return false;
    }
    context.idle.request_redraw();
    if (const std::optional<level::Level> saved = editor.level_to_play(playing.text)) {
        return take_saved_level(context, *saved, "");
    }
    context.play->notifications.notify({"alarm", "The pack now has an error. F2 shows it", false});
    return false;
}

}  // namespace

bool AppContext::is_time_to_check_files() {
    constexpr double seconds_between_checks = 0.25;
    if (clock < next_file_check) {
        return false;
    }
    next_file_check = clock + seconds_between_checks;
    return true;
}

bool AppContext::reload_level_if_saved() {
    if (!is_time_to_check_files()) {
        return false;
    }
    return current_entry != none ? follow_level_file(*this)
                                 : editor && follow_pack_of_playtest(*this);
}

}  // namespace nightjar::app
