#include "editor/gui/widgets.hpp"

#include <utility>

#include <imgui_stdlib.h>

#include "editor/gui/gui.hpp"

namespace nightjar::editor::gui {
namespace {

std::string shown(std::string_view words) {
    return Gui::current().font.to_shown(words);
}

/// ImGui hides whatever follows `##` in a label.
std::string label_for(std::string_view words) {
    std::string label = shown(words);
    for (std::size_t at = label.find("##"); at != std::string::npos; at = label.find("##", at)) {
        label.insert(at + 1, " ");
    }
    return label;
}

/// An ImGui label that identifies a widget without being shown.
std::string unseen_label(std::string_view name) {
    return "##" + std::string(name);
}

bool named(std::string_view name, bool result) {
    name_last(name);
    return result;
}

}  // namespace

bool store_typed_text(std::string& value, const std::string& typed) {
    const std::string text = Gui::current().font.from_shown(typed);
    return std::exchange(value, text) != text;
}

float scaled(float units) {
    return std::round(units * Gui::current().scale());
}

float width_of_text(std::string_view text) {
    return ImGui::GetFont()
        ->CalcTextSizeA(ImGui::GetFontSize(), FLT_MAX, 0, text.data(), text.data() + text.size())
        .x;
}

void name_last(std::string_view name) {
    if (ImGui::IsItemVisible()) {
        const ImVec2 low = ImGui::GetItemRectMin();
        const ImVec2 high = ImGui::GetItemRectMax();
        Gui::current().name_area(std::string(name), {{low.x, low.y}, {high.x, high.y}});
    }
}

bool was_pressed(SDL_Keycode key, bool repeats) {
    return Gui::current().input.was_pressed(key, repeats);
}

bool was_enter_pressed() {
    return was_pressed(SDLK_RETURN) || was_pressed(SDLK_KP_ENTER);
}

void begin_panel(const char* name, Rect pixels, ImGuiWindowFlags flags) {
    ImGui::SetNextWindowPos({pixels.low.x, pixels.low.y});
    ImGui::SetNextWindowSize({pixels.size().x, pixels.size().y});
    ImGui::Begin(name, nullptr,
                 flags | ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBringToFrontOnFocus |
                     ImGuiWindowFlags_NoFocusOnAppearing);
}

bool begin_dialog(const char* title, bool is_wanted, float width) {
    if (is_wanted && !ImGui::IsPopupOpen(title)) {
        ImGui::OpenPopup(title);
    }
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, ImGuiCond_Always, {0.5F, 0.5F});
    ImGui::SetNextWindowSize({std::min(width, screen.x), 0});
    if (!ImGui::BeginPopupModal(title, nullptr,
                                ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove)) {
        return false;
    }
    if (!is_wanted) {
        ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    return is_wanted;
}

void text(std::string_view words, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(color));
    ImGui::PushTextWrapPos();
    ImGui::TextUnformatted(shown(words).c_str());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
    name_last(words);
}

void tip(std::string_view words) {
    constexpr float widest_tip = 320;
    if (!words.empty() && ImGui::IsItemHovered() && !ImGui::IsItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(scaled(widest_tip));
        ImGui::TextUnformatted(shown(words).c_str());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
}

bool button(std::string_view label, bool is_lit, float width) {
    if (is_lit) {
        for (const ImGuiCol part :
             {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive}) {
            ImGui::PushStyleColor(part, to_imgui(render::palette::accent));
        }
        ImGui::PushStyleColor(ImGuiCol_Text, to_imgui(render::palette::on_accent));
    }
    const bool is_pressed = named(label, ImGui::Button(label_for(label).c_str(), {width, 0}));
    ImGui::PopStyleColor(is_lit ? 4 : 0);
    return is_pressed;
}

bool checkbox(std::string_view name, bool& is_set) {
    return named(name, ImGui::Checkbox(unseen_label(name).c_str(), &is_set));
}

bool choice(std::string_view label, bool is_chosen, ImGuiSelectableFlags flags) {
    return named(label, ImGui::Selectable(label_for(label).c_str(), is_chosen, flags));
}

bool menu_item(std::string_view label, const std::string& shortcut, bool is_ticked,
               bool is_enabled) {
    return named(
        label, ImGui::MenuItem(label_for(label).c_str(), shortcut.c_str(), is_ticked, is_enabled));
}

bool begin_menu(const char* label) {
    return ImGui::BeginMenu(label) || named(label, false);
}

bool begin_tab(const char* label, bool is_wanted) {
    return named(
        label, ImGui::BeginTabItem(label, nullptr, is_wanted ? ImGuiTabItemFlags_SetSelected : 0));
}

bool begin_tree(std::string_view label) {
    return named(label,
                 ImGui::TreeNodeEx(label_for(label).c_str(), ImGuiTreeNodeFlags_SpanAvailWidth));
}

bool begin_combo(std::string_view name, std::string_view current, ImGuiComboFlags flags) {
    if (!ImGui::BeginCombo(unseen_label(name).c_str(), label_for(current).c_str(),
                           flags | ImGuiComboFlags_HeightLarge)) {
        return named(name, false);
    }
    if (was_pressed(SDLK_ESCAPE)) {
        ImGui::CloseCurrentPopup();
    }
    return true;
}

bool header(std::string_view label, ImGuiTreeNodeFlags flags) {
    return named(label, ImGui::CollapsingHeader(label_for(label).c_str(), flags));
}

bool line_field(std::string_view name, std::string& value, std::string_view placeholder) {
    std::string typed = shown(value);
    const bool is_edited =
        ImGui::InputTextWithHint(unseen_label(name).c_str(), shown(placeholder).c_str(), &typed,
                                 ImGuiInputTextFlags_AutoSelectAll);
    return named(name, is_edited) && store_typed_text(value, typed);
}

bool page_field(std::string_view name, std::string& value, float height) {
    std::string typed = shown(value);
    const bool is_edited =
        ImGui::InputTextMultiline(unseen_label(name).c_str(), &typed, {-1, height});
    return named(name, is_edited) && store_typed_text(value, typed);
}

bool other_button(std::string_view label, bool is_lit) {
    const bool is_pressed = button(label, is_lit);
    ImGui::SameLine();
    return is_pressed;
}

bool default_button(std::string_view label) {
    ImGui::Spacing();
    return other_button(label, true) || (was_enter_pressed() && !ImGui::IsWindowAppearing());
}

bool cancel_button(std::string_view label) {
    return button(label) || was_pressed(SDLK_ESCAPE);
}

}  // namespace nightjar::editor::gui
