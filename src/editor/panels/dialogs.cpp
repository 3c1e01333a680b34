#include <fmt/format.h>

#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "files/files.hpp"

namespace nightjar::editor {
namespace {

using Question = FileController::Question;

void ask_about_unsaved(FileController& files, Document& document) {
    gui::text("This level has edits that are not saved.");
    if (gui::default_button("Save them")) {
        files.save(document);
    } else if (gui::other_button("Discard them")) {
        files.discard();
    } else if (gui::cancel_button("Keep editing")) {
        files.cancel();
    }
}

void ask_about_outside_change(FileController& files, Document& document) {
    gui::text(fmt::format(
        "{} has been changed outside the editor. If you load it, Undo brings your version back.",
        files::to_utf8(files.file().path())));
    if (gui::default_button("Save mine as…")) {
        files.ask_for_a_name(document);
    } else if (gui::other_button("Overwrite it")) {
        files.overwrite(document);
    } else if (gui::other_button("Load it")) {
        files.load_theirs(document);
    } else if (gui::cancel_button("Cancel")) {
        files.cancel();
    }
}

void ask_about_recovery(FileController& files, Document& document) {
    gui::text("The editor last stopped with edits to this level that were not saved.");
    if (files.file().is_newer_than_recovery()) {
        gui::text("The file has changed since. Undo brings its version back.",
                  render::palette::accent);
    }
    if (gui::default_button("Recover them")) {
        files.answer_recovery(document, true);
    } else if (gui::button("Discard them")) {
        files.answer_recovery(document, false);
    }
}

void ask_for_name(FileController& files, Document& document) {
    gui::text("Give the file a name, or a whole path.");
    if (ImGui::IsWindowAppearing()) {
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    gui::line_field("file", files.name);
    gui::text(files::to_utf8(path_typed(files.name, files.folders().own_levels)),
              render::palette::quiet_text);
    if (gui::default_button("Save here") && !files.name.empty()) {
        files.save_as_named(document, false);
    } else if (gui::cancel_button("Cancel")) {
        files.cancel();
    }
}

void ask_about_replacing(FileController& files, Document& document) {
    gui::text(files::to_utf8(path_typed(files.name, files.folders().own_levels)) +
              " exists already.");
    if (gui::default_button("Choose another name")) {
        files.question = Question::name;
    } else if (gui::other_button("Replace it")) {
        files.save_as_named(document, true);
    } else if (gui::cancel_button("Cancel")) {
        files.cancel();
    }
}

void show_problem(FileController& files, Document& /*document*/) {
    gui::text(files.problem);
    if (gui::default_button("Carry on") || gui::was_pressed(SDLK_ESCAPE)) {
        files.cancel();
    }
}

std::optional<LevelToOpen> pick_level(std::span<const LevelToOpen> known) {
    std::optional<LevelToOpen> picked;
    ImGui::BeginChild("levels", {0, ImGui::GetIO().DisplaySize.y / 2}, true);
    for (const bool are_models : {false, true}) {
        gui::text(are_models ? "Start from one of the game's" : "Your levels",
                  render::palette::quiet_text);
        for (const LevelToOpen& opening : known) {
            if (opening.is_template == are_models &&
                gui::choice(files::to_utf8((are_models ? opening.file.filename() : opening.file)),
                            false)) {
                picked = opening;
            }
        }
    }
    ImGui::EndChild();
    return picked;
}

}  // namespace

void show_file_dialog(FileController& files, Document& document) {
    struct Dialog {
        Question question;
        const char* title;
        void (*show)(FileController&, Document&);
    };
    constexpr std::array dialogs{
        Dialog{Question::unsaved, "Save your edits?", ask_about_unsaved},
        Dialog{Question::changed_outside, "The file has changed", ask_about_outside_change},
        Dialog{Question::recover, "Recover your edits?", ask_about_recovery},
        Dialog{Question::name, "Save as", ask_for_name},
        Dialog{Question::replace, "Replace the file?", ask_about_replacing},
        Dialog{Question::problem, "A problem with a file", show_problem}};
    // One answer may raise the next question, which the same key press must not answer.
    const Question asked = files.question;
    for (const Dialog& dialog : dialogs) {
        if (gui::begin_dialog(dialog.title, asked == dialog.question,
                              gui::scaled(gui::dialog_width))) {
            dialog.show(files, document);
            ImGui::EndPopup();
        }
    }
}

void show_open_dialog(const CommandContext& context, std::span<const LevelToOpen> known,
                      std::string& typed) {
    bool& is_open = context.requests.browses;
    if (!gui::begin_dialog("Open a level", is_open, gui::scaled(gui::dialog_width))) {
        return;
    }
    std::optional<LevelToOpen> picked = pick_level(known);
    ImGui::SetNextItemWidth(-FLT_MIN);
    gui::line_field("path", typed, "Or the path of any other");
    if (gui::default_button("Open") && !typed.empty()) {
        picked = {path_typed(typed, context.files.folders().own_levels)};
    }
    is_open = !gui::cancel_button("Cancel") && !picked;
    if (std::error_code unreadable; picked && !exists(picked->file, unreadable)) {
        context.files.show_error("There is no file " + files::to_utf8(picked->file));
    } else if (picked) {
        context.files.request_close(context.workspace.document,
                                    {CloseRequest::Kind::open, *picked});
    }
    ImGui::EndPopup();
}

void show_help_dialog(bool& is_open) {
    constexpr auto topics = std::to_array<std::pair<const char*, const char*>>({
        {"Place", "Choose a picture on the left, then click or drag on the map. Ctrl+F searches."},
        {"Select", "Click, or drag a box. Shift adds. The List tab has everything by name."},
        {"Move", "Drag, or use the arrows. Ctrl ignores the grid."},
        {"Reshape", "Drag a square. A small one adds a point; right-click a point to remove it."},
        {"Turn", "Drag the ring, or press R or Shift+R."},
        {"Properties", "On the right. Point at a name to see what it means."},
        {"Look about",
         "Drag with the right or middle button. The wheel, + and - zoom; Home shows it all."},
        {"Patrols", "Select a guard, press T, and click the way. Space runs the clock."},
        {"Waypoints",
         "Click one, drag its ring for a heading, and type a Wait. Shift+T draws a wary route."},
        {"Triggers",
         "Place one, then choose When and Do on the right. Click its pin to come back."},
        {"Prefabs", "Select some pieces and press Ctrl+B. Stamp them from the Prefabs tab."},
        {"Layers", "The Layers tab hides or locks walls, roofs, enemies and the rest."},
        {"Tracing", "Drop a PNG, JPEG or SVG on the window. B moves it and sizes it."},
        {"Try it", "F2 plays, and comes back. P plays from the mouse."},
        {"The rest", "The menus show every other key."},
    });
    if (!gui::begin_dialog("Keys and mouse", is_open, gui::scaled(740))) {
        return;
    }
    for (const auto& [topic, words] : topics) {
        gui::text(topic, render::palette::accent);
        ImGui::SameLine(gui::scaled(110));
        gui::text(words);
    }
    is_open = !gui::default_button("Close") && !gui::was_pressed(SDLK_ESCAPE);
    ImGui::EndPopup();
}

}  // namespace nightjar::editor
