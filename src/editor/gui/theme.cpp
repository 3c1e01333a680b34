#include "editor/gui/theme.hpp"

#include <initializer_list>

namespace nightjar {

void apply_theme(float scale) {
    ImGuiStyle style;
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 3};
    style.ItemSpacing = {6, 5};
    style.ItemInnerSpacing = {3, 4};
    style.CellPadding = {2, 2};
    style.IndentSpacing = 10;
    style.ScrollbarSize = 11;
    style.FrameRounding = 4;
    style.GrabRounding = 3;
    style.PopupRounding = 6;
    style.ScaleAllSizes(scale);

    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = to_imgui(color);
        }
    };
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::quiet_text, {ImGuiCol_TextDisabled});
    paint(rgb(0x0c121e), {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(palette::button, {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_Tab});
    paint(palette::lit_button, {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(rgb(0x232e45), {ImGuiCol_Button, ImGuiCol_Header});
    paint(palette::panel_edge,
          {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
           ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive,
           ImGuiCol_ScrollbarGrab});
    paint(rgb(0x4a5a7a), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(rgb(0x000000, 0.55F), {ImGuiCol_ModalWindowDimBg});
    ImGui::GetStyle() = style;
}

}  // namespace nightjar
