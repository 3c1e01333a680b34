#include <stdexcept>
#include <utility>

#include "app/own_levels.hpp"
#include "app/screens/screens.hpp"
#include "files/files.hpp"

namespace nightjar::app {
namespace {

/// Empty until the level has been saved.
std::filesystem::path file_open_in(const editor::Editor& editor) {
    const editor::FileController& files = editor.files();
    return files.has_a_name() && files.file().exists() ? files.file().path() : "";
}

bool is_zipped(const ListedLevel& entry) {
    const std::shared_ptr<const level::Pack>& pack = entry.file.level().source.pack;
    std::error_code missing;
    return pack && !is_directory(pack->path, missing);
}

/// Remembers the file being edited, and tells the editor what its Open dialog should offer.
void list_levels_for_editor(AppContext& context) {
    editor::Editor& editor = *context.editor;
    context.edited_file = file_open_in(editor);
    if (!context.edited_file.empty()) {
        remember_level(context.paths.known_levels, context.edited_file);
    }
    context.refresh_own_levels();
    editor.known_levels.clear();
    for (int index = 0; index < count_of(context.levels.entries); ++index) {
        if (const ListedLevel& entry = context.levels.entries[index]; !is_zipped(entry)) {
            editor.known_levels.push_back({entry.file.path(), context.levels.is_shipped(index)});
        }
    }
    for (const BrokenLevel& broken : context.levels.broken) {
        editor.known_levels.push_back({broken.path});
    }
    context.window.set_title("Nightjar editor: " +
                             files::to_utf8(editor.files().file().path().filename()));
}

/// Runs the editor, which lives in the context so that it outlasts a playtest.
class EditorScreen : public ui::Screen {
public:
    explicit EditorScreen(AppContext& context) : context_(context) {}

    ui::NextScreen handle(const ui::InputChange& change) override {
        if (change.kind == ui::InputChange::Kind::press &&
            context_.settings().bindings.action_of(change.input) == ui::Action::fullscreen) {
            context_.toggle_fullscreen();
        }
        return {};
    }

    void handle_event(const SDL_Event& event) override { context_.editor->take(event); }

    ui::NextScreen update(double seconds) override {
        editor::Editor& editor = *context_.editor;
        if (editor.is_animating()) {
            context_.idle.request_redraw();
        }
        std::optional<editor::EditorRequest> request = editor.update(seconds);
        if (const std::filesystem::path file = file_open_in(editor);
            !file.empty() && file != context_.edited_file) {
            list_levels_for_editor(context_);
        }
        return request ? run_command(std::move(*request)) : ui::NextScreen{};
    }

    void draw_background() override {}
    void draw() override { context_.editor->draw(context_.graphics->render_scaler); }

    [[nodiscard]] bool is_modal() const override { return true; }

private:
    ui::NextScreen run_command(editor::EditorRequest request) {
        if (request.kind == editor::EditorRequest::Kind::quit) {
            context_.has_quit = true;
            return {};
        }
        if (request.kind == editor::EditorRequest::Kind::leave) {
            context_.editor.reset();
            return context_.is_mission_suspended ? show_play(context_) : show_missions(context_);
        }
        // If nothing has changed, a suspended mission goes on from where it was.
        if (context_.is_mission_suspended &&
            request.level.source.text == context_.play->level().source.text) {
            return show_play(context_);
        }
        context_.is_mission_suspended = false;
        return start_playtest(context_, std::move(request.level));
    }

    AppContext& context_;
};

}  // namespace

ui::NextScreen show_editor(AppContext& context, const editor::LevelToOpen& opening) {
    if (!context.editor) {
        const editor::EditorFolders folders{platform::assets_folder(), context.paths.levels,
                                            context.paths.recovery};
        context.editor = std::make_unique<editor::Editor>(context.window, context.gfx(),
                                                          context.library, folders, opening);
    }
    context.editor->resume();
    context.soundscape.fall_silent();
    list_levels_for_editor(context);
    return ui::switch_to<EditorScreen>(context);
}

ui::NextScreen edit_level(AppContext& context, int entry, bool is_from_play) {
    if (context.editor) {
        return show_editor(context);
    }
    editor::LevelToOpen opening;
    if (entry != none) {
        const ListedLevel& listed = context.levels.entries[entry];
        if (is_zipped(listed)) {
            return ask(context, "Cannot edit this level",
                       "It is inside a pack's zip. Unzip the pack, and drop its folder on this "
                       "window.\n\n" +
                           files::to_utf8(listed.file.path().parent_path()));
        }
        // A player who presses the key should not be able to save over a shipped mission.
        opening = {listed.file.path(),
                   context.levels.is_shipped(entry) && entry != context.levels.requested};
    }
    try {
        ui::NextScreen next = show_editor(context, opening);
        context.is_mission_suspended = is_from_play;
        if (is_from_play) {
            context.editor->match_camera(context.play->world.camera);
            context.play->set_paused(true);
        }
        return next;
    } catch (const std::runtime_error& error) {
        return ask(context, "Cannot edit this level", error.what());
    }
}

ui::NextScreen quit(AppContext& context) {
    if (!context.editor) {
        context.has_quit = true;
        return {};
    }
    ui::NextScreen next = show_editor(context);
    context.editor->ask_to_quit();
    return next;
}

}  // namespace nightjar::app
