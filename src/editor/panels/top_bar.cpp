#include <fmt/format.h>

#include "core/enum.hpp"
#include "core/text.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "files/files.hpp"

namespace nightjar::editor {
namespace {

/// Undo and Redo say what they would do.
std::string label_in_menu(const EditorCommand& command, const Document& document) {
    std::string step = command.label == "Undo" ? document.undo_label() : "";
    step = command.label == "Redo" ? document.redo_label() : step;
    return step.empty() ? std::string(command.label)
                        : fmt::format("{} {}", command.label, lower_case(step));
}

void show_menu(const CommandContext& context, const char* menu) {
    if (!gui::begin_menu(menu)) {
        return;
    }
    for (const EditorCommand& command : editor_commands()) {
        if (command.menu == menu &&
            gui::menu_item(label_in_menu(command, context.workspace.document),
                           text_of(command.shortcut), command.is_on && command.is_on(context),
                           !command.is_enabled || command.is_enabled(context))) {
            run_command(command, context);
        }
    }
    ImGui::EndMenu();
}

void show_file_name(const CommandContext& context) {
    const FileController& files = context.files;
    const bool is_saved = files.is_saved(context.workspace.document);
    ImGui::Dummy({gui::scaled(20), 0});
    gui::text(fmt::format("{}{}",
                          files.has_a_name() ? files::to_utf8(files.file().path().filename())
                                             : "No file yet",
                          is_saved ? "" : "  •  not saved"),
              is_saved ? render::palette::quiet_text : render::palette::accent);
    gui::tip(files.has_a_name() ? files::to_utf8(files.file().path()) : "Save asks for a name.");
}

/// A layer that was hidden and forgotten would look like lost work.
void show_layer_reminder(const Layers& layers) {
    for (const auto& [which, state] :
         {std::pair(&layers.hidden, "hidden"), std::pair(&layers.locked, "locked")}) {
        if (!which->empty()) {
            ImGui::Dummy({gui::scaled(10), 0});
            gui::text(which->size() == 1
                          ? fmt::format("{} {}", as_label(name_of(*which->begin())), state)
                          : fmt::format("{} layers {}", which->size(), state),
                      render::palette::friendly);
            gui::tip("The Layers tab, on the left, changes this.");
        }
    }
}

void show_grid_choice(Workspace& workspace) {
    ImGui::SetNextItemWidth(gui::scaled(82));
    if (gui::begin_combo("grid", tidy_json(workspace.grid) + " m")) {
        for (const float grid : {0.1F, 0.25F, 0.5F, 1.0F, 2.0F}) {
            if (gui::choice(tidy_json(grid) + " m", grid == workspace.grid)) {
                workspace.grid = grid;
                workspace.is_snapping = true;
            }
        }
        ImGui::EndCombo();
    }
}

}  // namespace

void command_button(const CommandContext& context, std::string_view label,
                    std::string_view meaning) {
    const EditorCommand& command = command_labelled(label);
    ImGui::BeginDisabled(command.is_enabled && !command.is_enabled(context));
    if (gui::button(label, command.is_on && command.is_on(context))) {
        run_command(command, context);
    }
    ImGui::EndDisabled();
    gui::tip(fmt::format("{} ({})", meaning, text_of(command.shortcut)));
}

void show_top_bar(const CommandContext& context, Rect pixels) {
    gui::begin_panel("top", pixels,
                     ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar |
                         ImGuiWindowFlags_NoScrollWithMouse);
    if (ImGui::BeginMenuBar()) {
        for (const char* menu : {"File", "Edit", "Tools", "View", "Test", "Help"}) {
            show_menu(context, menu);
        }
        show_file_name(context);
        show_layer_reminder(context.workspace.document.layers());
        ImGui::EndMenuBar();
    }
    const auto button = [&](std::string_view label, std::string_view meaning, float gap = 4) {
        command_button(context, label, meaning);
        ImGui::SameLine(0, gui::scaled(gap));
    };
    constexpr float between_groups = 18;
    button("Save", "Write the level's file");
    button("Undo", "Take back the last edit");
    button("Redo", "Make it again", between_groups);
    button("Select", "Select, move, turn and reshape");
    button("Route", "Draw the round of a guard, a car or a flock");
    button("Wire", "Link a switch to what it powers, or a key to its door");
    button("Trace", "Lay a sketch or a map over the level, to trace it", between_groups);
    button("Snap", "Keep to the grid. Hold Ctrl to ignore it");
    show_grid_choice(context.workspace);
    ImGui::SameLine(0, gui::scaled(between_groups));
    button("Heat map", "Tint the ground by how much of the time it is watched");
    button("Work light", "Lift the darkness and the roofs while you work", between_groups);
    button("Prove", "Search for a win in which nobody is seen");
    button("Play", "Play it as it is now, saved or not. The same key comes back");
    ImGui::End();
}

}  // namespace nightjar::editor
