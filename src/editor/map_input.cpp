#include "editor/map_input.hpp"

#include "editor/gui/gui.hpp"
#include "editor/gui/widgets.hpp"

namespace nightjar {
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

}  // namespace

void work_on_map(Workbench& bench, const Camera& camera) {
    const ImGuiIO& io = ImGui::GetIO();
    bench.marks = {};
    bench.is_pointing = !io.WantCaptureMouse && ImGui::IsMousePosValid();
    if (!bench.is_pointing) {
        return;
    }
    bench.cursor = camera.to_world({io.MousePos.x, io.MousePos.y});
    const Pointer pointer{.at = bench.cursor,
                          .unit = Gui::current().scale() / camera.pixels_per_metre(),
                          .snap = io.KeyCtrl ? Snap{0} : bench.snap(),
                          .is_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left),
                          .is_held = ImGui::IsMouseDown(ImGuiMouseButton_Left),
                          .is_right_click = ImGui::IsMouseReleased(ImGuiMouseButton_Right) &&
                                            !has_dragged(ImGuiMouseButton_Right),
                          .adds = io.KeyShift};
    if (pointer.is_pressed) {
        bench.document.remark.clear();
    }
    const bool was_busy = bench.tool->is_busy();
    bench.marks = bench.tool->update(bench.document, pointer);
    if (pointer.is_right_click && !was_busy) {
        bench.put_tool_down();
    }
    move_camera(bench.viewport, bench.document.level()->map());
}

}  // namespace nightjar
