#include "editor/gui/tile_grid.hpp"

#include <bit>

#include "core/index.hpp"
#include "core/text.hpp"
#include "editor/gui/gui.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/gui/wrapping.hpp"

namespace nightjar::editor::gui {
namespace {

constexpr float gap_between_tiles = 4;

/// The share of the usual text size at which no word of a label has to be broken, within reason.
float scale_to_fit(std::string_view label, float width) {
    constexpr float usual = 0.85F;
    constexpr float smallest = 0.7F;
    float longest = 1;
    while (!label.empty()) {
        longest = std::max(longest, width_of_text(take_item(label, " ")));
    }
    return std::clamp((width - 1) / longest, smallest, usual);
}

}  // namespace

TileGrid::TileGrid(int columns, float aspect)
    : columns_(columns),
      width_(std::floor((ImGui::GetContentRegionAvail().x + scaled(gap_between_tiles)) /
                        static_cast<float>(columns)) -
             scaled(gap_between_tiles)),
      picture_height_(std::round(width_ / aspect)) {}

bool TileGrid::tile(std::string_view label, bool is_lit,
                    const std::function<platform::Texture*()>& picture) {
    constexpr std::size_t most_rows = 3;
    if (count_ % columns_ != 0) {
        ImGui::SameLine(0, scaled(gap_between_tiles));
    }
    const std::string shown = Gui::current().font.to_shown(label);
    const float label_scale = scale_to_fit(shown, width_);
    std::vector<TextRow> rows = wrapped_rows(shown, width_ / label_scale, width_of_text);
    rows.resize(std::min(rows.size(), most_rows));
    const float row_height = std::round(label_scale * ImGui::GetFontSize());
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const float height = picture_height_ + static_cast<float>(rows.size()) * row_height + scaled(3);
    ImGui::PushID(count_++);
    const bool is_clicked = ImGui::InvisibleButton("tile", {width_, height});
    ImGui::PopID();
    name_last(label);
    if (!ImGui::IsItemVisible()) {
        return is_clicked;
    }
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImGuiCol resting = ImGui::IsItemHovered() ? ImGuiCol_ButtonActive : ImGuiCol_Button;
    list.AddRectFilled(low, {low.x + width_, low.y + height},
                       ImGui::GetColorU32(is_lit ? ImGuiCol_CheckMark : resting), scaled(3));
    if (platform::Texture* texture = picture()) {
        const float edge = scaled(2);
        list.AddImage(std::bit_cast<ImTextureID>(texture), {low.x + edge, low.y + edge},
                      {low.x + width_ - edge, low.y + picture_height_});
    }
    const ImU32 ink =
        ImGui::GetColorU32(to_imgui(is_lit ? render::palette::on_accent : render::palette::text));
    float top = low.y + picture_height_ + 1;
    for (const auto [begin, end] : rows) {
        const std::string_view row = trimmed(std::string_view(shown).substr(begin, end - begin));
        list.AddText(ImGui::GetFont(), label_scale * ImGui::GetFontSize(),
                     {low.x + (width_ - label_scale * width_of_text(row)) / 2, top}, ink,
                     std::string(row).c_str());
        top += row_height;
    }
    return is_clicked;
}

}  // namespace nightjar::editor::gui
