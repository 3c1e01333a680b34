#include "editor/gui/gui.hpp"

#include <bit>

#include <imgui.h>

#include "editor/gui/imgui_versions.hpp"
#include "editor/gui/widgets.hpp"
#include "raster/primitives.hpp"

namespace nightjar::editor {
namespace {

constexpr float text_height = 17;

/// Styles ImGui like the game's own menus.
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
            style.Colors[part] = gui::to_imgui(color);
        }
    };
    paint(render::palette::text, {ImGuiCol_Text});
    paint(render::palette::quiet_text, {ImGuiCol_TextDisabled});
    paint(rgb(0x0c121e), {ImGuiCol_WindowBg, ImGuiCol_ScrollbarBg});
    paint(render::palette::button, {ImGuiCol_PopupBg, ImGuiCol_MenuBarBg, ImGuiCol_Tab});
    paint(render::palette::lit_button,
          {ImGuiCol_FrameBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive});
    paint(rgb(0x232e45), {ImGuiCol_Button, ImGuiCol_Header});
    paint(render::palette::panel_edge,
          {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive,
           ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered, ImGuiCol_TabActive,
           ImGuiCol_ScrollbarGrab});
    paint(rgb(0x4a5a7a), {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(render::palette::accent,
          {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive});
    paint(rgb(0x000000, 0.55F), {ImGuiCol_ModalWindowDimBg});
    ImGui::GetStyle() = style;
}

void draw_triangles(platform::Renderer& renderer, const ImDrawList& list,
                    const ImDrawCmd& command) {
    const ImVec4 clip = command.ClipRect;
    if (clip.z - clip.x < 1 || clip.w - clip.y < 1) {
        return;
    }
    renderer.set_clip(raster::PixelBox{static_cast<int>(clip.x), static_cast<int>(clip.y),
                                       static_cast<int>(clip.z), static_cast<int>(clip.w)});
    const auto corner_at = [&](unsigned index) {
        const unsigned number = list.IdxBuffer[static_cast<int>(command.IdxOffset + index)];
        const ImDrawVert& vertex = list.VtxBuffer[static_cast<int>(command.VtxOffset + number)];
        return raster::Corner{{vertex.pos.x, vertex.pos.y},
                              std::bit_cast<raster::Rgba>(vertex.col),
                              {vertex.uv.x, vertex.uv.y}};
    };
    for (unsigned first = 0; first < command.ElemCount; first += 3) {
        renderer.draw({corner_at(first), corner_at(first + 1), corner_at(first + 2)},
                      std::bit_cast<platform::Texture*>(command.GetTexID()), raster::Blend::alpha);
    }
}

/// Draws an input method's uncommitted text over the field, underlined.
void draw_composition(const std::string& text, ImVec2 caret) {
    if (text.empty()) {
        return;
    }
    const ImVec2 size = ImGui::CalcTextSize(text.c_str());
    const ImVec2 low{std::min(caret.x, ImGui::GetIO().DisplaySize.x - size.x), caret.y};
    const ImVec2 high{low.x + size.x, low.y + size.y};
    const ImU32 ink = ImGui::GetColorU32(ImGuiCol_Text);
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(low, high, ImGui::GetColorU32(ImGuiCol_PopupBg));
    list.AddText(low, ink, text.c_str());
    list.AddLine({low.x, high.y}, high, ink);
    Gui::current().name_area(text, {{low.x, low.y}, {high.x, high.y}});
}

}  // namespace

Gui::Gui(platform::Window& window)
    : input(window), window_(window), context_(ImGui::CreateContext()) {
    ImGuiIO& io = ImGui::GetIO();
    io.UserData = this;
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    gui::set_clipboard_functions(
        [](auto* /*owner*/) {
            current().clipboard_ = current().font.to_shown(clipboard_text());
            return current().clipboard_.c_str();
        },
        [](auto* /*owner*/, const char* text) {
            SDL_SetClipboardText(current().font.from_shown(text).c_str());
        });
}

Gui::~Gui() {
    ImGui::DestroyContext(context_);
}

Gui& Gui::current() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

void Gui::begin_frame(const render::RenderContext& gfx, double seconds) {
    if (scale_ != gfx.scale()) {
        scale_ = gfx.scale();
        apply_theme(scale_);
    }
    font.prepare(gfx.canvas.renderer(), std::round(text_height * scale_));
    constexpr double shortest_frame = 1e-4;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = {gfx.canvas.size().x, gfx.canvas.size().y};
    io.DeltaTime = static_cast<float>(std::max(seconds, shortest_frame));
    input.feed(font, io.DeltaTime);
    widgets_.clear();
    wrapped_caret.reset();
    ImGui::NewFrame();
}

void Gui::end_frame() {
    if (const std::optional<ImVec2> caret =
            wrapped_caret ? ImVec2(wrapped_caret->x, wrapped_caret->y) : gui::caret_position()) {
        const Rect line = rect_at({caret->x, caret->y}, {1, ImGui::GetTextLineHeight()});
        window_.place_input_method(line);
        draw_composition(font.to_shown(input.composition()), *caret);
    }
    ImGui::Render();
    has_a_frame_ = true;
    // Text input is on only while a field has focus, or an input method would swallow shortcuts.
    if (const bool wanted = ImGui::GetIO().WantTextInput;
        wanted != (SDL_IsTextInputActive() == SDL_TRUE)) {
        wanted ? SDL_StartTextInput() : SDL_StopTextInput();
    }
}

void Gui::draw(render::RenderContext& gfx) const {
    if (!has_a_frame_ || !font.is_ready()) {
        return;
    }
    const ImDrawData& data = *ImGui::GetDrawData();
    for (int index = 0; index < data.CmdListsCount; ++index) {
        const ImDrawList& list = *data.CmdLists[index];
        for (const ImDrawCmd& command : list.CmdBuffer) {
            draw_triangles(gfx.canvas.renderer(), list, command);
        }
    }
    gfx.canvas.set_clip(std::nullopt);
}

}  // namespace nightjar::editor
