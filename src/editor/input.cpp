#include "editor/input.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "editor/gui/gui.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/tools/select_tool.hpp"

namespace nightjar::editor {
namespace {

constexpr float zoom_in_a_notch = 1.2F;
constexpr float pixels_that_make_a_drag = 6;

bool has_dragged(ImGuiMouseButton button) {
    return ImGui::GetIO().MouseDragMaxDistanceSqr[button] >
           pixels_that_make_a_drag * pixels_that_make_a_drag;
}

void move_camera(Viewport& viewport, Rect map) {
    const ImGuiIO& io = ImGui::GetIO();
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
        if (ImGui::IsMouseDown(button) && has_dragged(button)) {
            viewport.centre -= Vec2{io.MouseDelta.x, io.MouseDelta.y} / viewport.pixels_per_metre;
        }
    }
    if (io.MouseWheel != 0) {
        viewport.zoom(std::pow(zoom_in_a_notch, io.MouseWheel), {io.MousePos.x, io.MousePos.y});
    }
    constexpr float furthest_beyond_the_edge = 30;
    viewport.centre = nearest_point(grown(map, furthest_beyond_the_edge), viewport.centre);
}

bool is_triggered(Shortcut shortcut) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool repeats = shortcut.key == SDLK_z || shortcut.key == SDLK_y || shortcut.key == SDLK_r;
    return shortcut.with_ctrl == io.KeyCtrl && shortcut.with_shift == io.KeyShift &&
           gui::was_pressed(shortcut.key, repeats);
}

bool works_while_typing(Shortcut shortcut) {
    return (shortcut.key >= SDLK_F1 && shortcut.key <= SDLK_F12) || shortcut.key == SDLK_s ||
           shortcut.key == SDLK_f;
}

/// Escape cancels one thing at a time: the drag, then the tool, then the selection.
void handle_escape(Workspace& workspace) {
    if (workspace.tool->is_busy()) {
        workspace.tool->reset();
        workspace.document.drop_draft();
    } else if (workspace.tool_as<SelectTool>() == nullptr) {
        workspace.reset_tool();
    } else {
        workspace.document.selection.clear();
    }
}

/// Zoom keys match the typed character, as layouts put + and - on different keys, some with Shift.
void handle_zoom_keys(Viewport& viewport) {
    constexpr float zoom_in_a_step = 1.25F;
    const GuiInput& input = Gui::current().input;
    if (input.was_typed("+") || input.was_typed("=")) {
        viewport.zoom(zoom_in_a_step, viewport.pixels.centre());
    } else if (input.was_typed("-")) {
        viewport.zoom(1 / zoom_in_a_step, viewport.pixels.centre());
    }
}

/// Arrow keys move the selection, or the view if nothing is selected.
void handle_arrow_keys(Workspace& workspace) {
    constexpr float pixels_in_a_step = 40;
    constexpr float finest_nudge = 0.1F;
    const auto step_of = [](SDL_Keycode key) { return gui::was_pressed(key, true) ? 1.0F : 0.0F; };
    const Vec2 way{step_of(SDLK_RIGHT) - step_of(SDLK_LEFT), step_of(SDLK_DOWN) - step_of(SDLK_UP)};
    Document& document = workspace.document;
    if (document.selection.empty() || workspace.tool->is_busy()) {
        workspace.viewport.centre += way * (pixels_in_a_step / workspace.viewport.pixels_per_metre);
    } else if (way != Vec2{}) {
        const float step =
            ImGui::GetIO().KeyCtrl ? finest_nudge : std::max(workspace.snap().grid, finest_nudge);
        document.apply("Move", move_pieces(*document.level(), document.selection, way * step));
    }
}

}  // namespace

void handle_map_mouse(Workspace& workspace, const render::Camera& camera) {
    const ImGuiIO& io = ImGui::GetIO();
    workspace.overlay = {};
    workspace.is_pointing = !io.WantCaptureMouse && ImGui::IsMousePosValid();
    if (!workspace.is_pointing) {
        return;
    }
    workspace.cursor = camera.to_world({io.MousePos.x, io.MousePos.y});
    const Pointer pointer{.at = workspace.cursor,
                          .unit = Gui::current().scale() / camera.pixels_per_metre(),
                          .snap = io.KeyCtrl ? Snap{0} : workspace.snap(),
                          .is_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left),
                          .is_held = ImGui::IsMouseDown(ImGuiMouseButton_Left),
                          .is_right_click = ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                                            !has_dragged(ImGuiMouseButton_Right),
                          .adds = io.KeyShift};
    if (pointer.is_pressed) {
        workspace.document.status.clear();
    }
    const bool was_busy = workspace.tool->is_busy();
    workspace.overlay = workspace.tool->update(workspace.document, pointer);
    if (pointer.is_right_click && !was_busy) {
        workspace.reset_tool();
    }
    move_camera(workspace.viewport, workspace.document.level()->map());
}

void handle_shortcuts(const CommandContext& context, bool is_typing) {
    for (const EditorCommand& command : editor_commands()) {
        if (is_triggered(command.shortcut) &&
            (!is_typing || works_while_typing(command.shortcut))) {
            ImGui::ClearActiveID();
            run_command(command, context);
        }
    }
    if (is_typing) {
        return;
    }
    Workspace& workspace = context.workspace;
    if (gui::was_pressed(SDLK_ESCAPE)) {
        handle_escape(workspace);
    } else if (gui::was_enter_pressed()) {
        workspace.tool->finish(workspace.document);
    }
    handle_zoom_keys(workspace.viewport);
    handle_arrow_keys(workspace);
}

}  // namespace nightjar::editor
