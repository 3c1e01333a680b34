#include "editor/shortcuts.hpp"

#include <imgui.h>
#include <imgui_internal.h>

#include "editor/gui/gui.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/tools/select_tool.hpp"

namespace nightjar {
namespace {

bool was_given(Shortcut shortcut) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool repeats = shortcut.key == SDLK_z || shortcut.key == SDLK_y || shortcut.key == SDLK_r;
    return shortcut.with_ctrl == io.KeyCtrl && shortcut.with_shift == io.KeyShift &&
           gui::was_pressed(shortcut.key, repeats);
}

bool works_while_typing(Shortcut shortcut) {
    return (shortcut.key >= SDLK_F1 && shortcut.key <= SDLK_F12) || shortcut.key == SDLK_s;
}

/// One step out at a time: of a drag, of a tool, and of the selection.
void back_out(Workbench& bench) {
    if (bench.tool->is_busy()) {
        bench.tool->reset();
        bench.document.drop_draft();
    } else if (bench.tool_as<SelectTool>() == nullptr) {
        bench.put_tool_down();
    } else {
        bench.document.selection.clear();
    }
}

/// These go by the character typed, since layouts keep them on different keys, some behind Shift.
void take_zoom_keys(Viewport& viewport) {
    constexpr float zoom_in_a_step = 1.25F;
    const GuiInput& input = Gui::current().input;
    if (input.was_typed("+") || input.was_typed("=")) {
        viewport.zoom(zoom_in_a_step, viewport.pixels.centre());
    } else if (input.was_typed("-")) {
        viewport.zoom(1 / zoom_in_a_step, viewport.pixels.centre());
    }
}

/// The arrows move the selection, or with none the view.
void take_arrows(Workbench& bench) {
    constexpr float pixels_in_a_step = 40;
    constexpr float finest_nudge = 0.1F;
    const auto step_of = [](SDL_Keycode key) { return gui::was_pressed(key, true) ? 1.0F : 0.0F; };
    const Vec2 way{step_of(SDLK_RIGHT) - step_of(SDLK_LEFT), step_of(SDLK_DOWN) - step_of(SDLK_UP)};
    Document& document = bench.document;
    if (document.selection.empty() || bench.tool->is_busy()) {
        bench.viewport.centre += way * (pixels_in_a_step / bench.viewport.pixels_per_metre);
    } else if (way != Vec2{}) {
        const float step =
            ImGui::GetIO().KeyCtrl ? finest_nudge : std::max(bench.snap().grid, finest_nudge);
        document.make("Move", moving(*document.level(), document.selection, way * step));
    }
}

}  // namespace

void take_shortcuts(const Desk& desk, bool is_typing) {
    for (const EditorCommand& command : editor_commands()) {
        if (was_given(command.shortcut) && (!is_typing || works_while_typing(command.shortcut))) {
            ImGui::ClearActiveID();
            carry_out(command, desk);
        }
    }
    if (is_typing) {
        return;
    }
    Workbench& bench = desk.bench;
    if (gui::was_pressed(SDLK_ESCAPE)) {
        back_out(bench);
    } else if (gui::was_pressed(SDLK_RETURN) || gui::was_pressed(SDLK_KP_ENTER)) {
        bench.tool->finish(bench.document);
    }
    take_zoom_keys(bench.viewport);
    take_arrows(bench);
}

}  // namespace nightjar
