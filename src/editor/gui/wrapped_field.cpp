// ImGui's text field cannot wrap. So an invisible one holds the text, and handles typing, the
// clipboard and undo, while this file draws the rows and moves the caret among them. No wrap is
// ever in the text, and so none can be saved or copied.

#include <utility>

#include <imgui_stdlib.h>

#include "core/index.hpp"
#include "editor/gui/gui.hpp"
#include "editor/gui/imgui_versions.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/gui/wrapping.hpp"

namespace nightjar::editor::gui {
namespace {

/// Offsets in the text. Whatever lies between them is selected.
struct Caret {
    int at = 0;
    int anchor = 0;
};

/// A text laid out in rows, from a corner on the screen.
class WrappedText {
public:
    WrappedText(std::string_view text, Vec2 corner, float width)
        : text_(text), corner_(corner), rows_(wrapped_rows(text, width, width_of_text)) {}

    [[nodiscard]] int row_count() const { return count_of(rows_); }

    [[nodiscard]] Vec2 pixel_of(int offset) const {
        offset = std::min(offset, count_of(text_));
        const auto row = std::ranges::upper_bound(rows_, offset, {}, &TextRow::begin) - 1;
        return corner_ + Vec2{width_of_text(text_.substr(row->begin, offset - row->begin)),
                              static_cast<float>(row - rows_.begin()) * ImGui::GetTextLineHeight()};
    }

    [[nodiscard]] int offset_at(Vec2 pixel) const {
        const float row = std::floor((pixel.y - corner_.y) / ImGui::GetTextLineHeight());
        if (row < 0 || row >= static_cast<float>(row_count())) {
            return row < 0 ? 0 : count_of(text_);
        }
        const auto [begin, end] = rows_[static_cast<int>(row)];
        // The very end of a row that wraps is the start of the next.
        const bool wraps = end < count_of(text_) && text_[end] != '\n';
        int offset = begin;
        for (float left = corner_.x; offset < end;) {
            const int next = next_character(text_, offset);
            const float width = width_of_text(text_.substr(offset, next - offset));
            if (pixel.x < left + width / 2 || (wraps && next == end)) {
                break;
            }
            left += width;
            offset = next;
        }
        return offset;
    }

    [[nodiscard]] Caret word_at(int offset) const {
        const std::size_t before = text_.substr(0, offset).find_last_of(" \n");
        const std::size_t after = std::min(text_.find_first_of(" \n", offset), text_.size());
        return {static_cast<int>(after), static_cast<int>(before + 1)};
    }

    void draw(Caret caret) const {
        ImDrawList& list = *ImGui::GetWindowDrawList();
        const auto [first, last] = std::minmax(caret.at, caret.anchor);
        for (const auto [begin, end] : rows_) {
            const Vec2 start = pixel_of(begin);
            if (const int from = std::max(first, begin), to = std::min(last, end); from < to) {
                const float left = pixel_of(from).x;
                list.AddRectFilled({left, start.y},
                                   {left + width_of_text(text_.substr(from, to - from)),
                                    start.y + ImGui::GetTextLineHeight()},
                                   ImGui::GetColorU32(ImGuiCol_TextSelectedBg));
            }
            list.AddText({start.x, start.y}, ImGui::GetColorU32(ImGuiCol_Text),
                         text_.data() + begin, text_.data() + end);
        }
    }

private:
    std::string_view text_;
    Vec2 corner_;
    std::vector<TextRow> rows_;
};

/// What the field's callback needs, and the caret that it leaves.
struct WrappedBox {
    Vec2 corner;
    float width = 0;
    Caret caret;
};

/// Where the mouse or a key puts the caret. Empty if the wraps make no difference to that.
std::optional<Caret> caret_among_rows(const WrappedText& text, Caret old) {
    const ImGuiIO& io = ImGui::GetIO();
    const auto go_to = [&](Vec2 pixel, bool selects) {
        const int offset = text.offset_at(pixel);
        return Caret{offset, selects ? old.anchor : offset};
    };
    const Vec2 mouse{io.MousePos.x, io.MousePos.y};
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
        return text.word_at(text.offset_at(mouse));
    }
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        return go_to(mouse, io.KeyShift);
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        return ImGui::IsMouseDragging(ImGuiMouseButton_Left) ? go_to(mouse, true) : old;
    }
    constexpr float beyond_any_row = 1e6F;
    const float row = ImGui::GetTextLineHeight();
    const Vec2 middle = text.pixel_of(old.at) + Vec2{0, row / 2};
    for (const auto& [key, step] : {std::pair{ImGuiKey_UpArrow, Vec2{0, -row}},
                                    {ImGuiKey_DownArrow, {0, row}},
                                    {ImGuiKey_Home, {-beyond_any_row, 0}},
                                    {ImGuiKey_End, {beyond_any_row, 0}}}) {
        if (is_field_key_pressed(key) && (!io.KeyCtrl || step.x == 0)) {
            return go_to(middle + step, io.KeyShift);
        }
    }
    return std::nullopt;
}

int follow_caret(ImGuiInputTextCallbackData* field) {
    WrappedBox& box = *static_cast<WrappedBox*>(field->UserData);
    const WrappedText text({field->Buf, static_cast<std::size_t>(field->BufTextLen)}, box.corner,
                           box.width);
    const Caret old{std::min(box.caret.at, field->BufTextLen),
                    std::min(box.caret.anchor, field->BufTextLen)};
    if (const std::optional<Caret> caret = caret_among_rows(text, old)) {
        field->CursorPos = field->SelectionEnd = caret->at;
        field->SelectionStart = caret->anchor;
    }
    box.caret = field->HasSelection() ? Caret{field->SelectionEnd, field->SelectionStart}
                                      : Caret{field->CursorPos, field->CursorPos};
    return 0;
}

bool invisible_field(const std::string& label, std::string& typed, ImVec2 size,
                     ImGuiInputTextFlags flags, WrappedBox& box) {
    const std::vector<ImGuiCol> parts = colors_of_a_field();
    for (const ImGuiCol part : parts) {
        ImGui::PushStyleColor(part, ImVec4());
    }
    const bool is_edited =
        ImGui::InputTextMultiline(label.c_str(), &typed, size,
                                  flags | ImGuiInputTextFlags_CallbackAlways, follow_caret, &box);
    ImGui::PopStyleColor(count_of(parts));
    return is_edited;
}

void show_caret(Vec2 top, bool has_moved) {
    const float bottom = top.y + ImGui::GetTextLineHeight();
    ImGui::GetWindowDrawList()->AddLine({top.x, top.y}, {top.x, bottom},
                                        ImGui::GetColorU32(ImGuiCol_Text));
    Gui::current().wrapped_caret = top;
    const float panel_top = ImGui::GetWindowPos().y;
    if (has_moved && (top.y < panel_top || bottom > panel_top + ImGui::GetWindowHeight())) {
        ImGui::SetScrollFromPosY(top.y - panel_top);
    }
}

}  // namespace

bool wrapped_field(std::string_view name, std::string& value, LineBreaks line_breaks) {
    const bool is_paragraph = line_breaks == LineBreaks::allowed;
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 low = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    const std::string label = "##" + std::string(name);
    const ImGuiID caret_key = ImGui::GetID((label + " caret").c_str());
    const ImGuiID anchor_key = ImGui::GetID((label + " anchor").c_str());
    WrappedBox box{{low.x + style.FramePadding.x, low.y + style.FramePadding.y},
                   width - 2 * style.FramePadding.x,
                   {memory.GetInt(caret_key), memory.GetInt(anchor_key)}};

    std::string typed = Gui::current().font.to_shown(value);
    const int rows =
        std::max(WrappedText(typed, box.corner, box.width).row_count(), is_paragraph ? 2 : 1);
    const ImVec2 size{
        width, static_cast<float>(rows) * ImGui::GetTextLineHeight() + 2 * style.FramePadding.y};
    const bool is_edited = invisible_field(
        label, typed, size, is_paragraph ? 0 : ImGuiInputTextFlags_CtrlEnterForNewLine, box);
    name_last(name);

    const bool is_active = ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddRectFilled(low, {low.x + size.x, low.y + size.y},
                                              ImGui::GetColorU32(ImGuiCol_FrameBg),
                                              style.FrameRounding);
    const WrappedText text(typed, box.corner, box.width);
    text.draw(is_active ? box.caret : Caret{});
    if (is_active) {
        const Vec2 top = text.pixel_of(box.caret.at);
        show_caret({std::min(top.x, low.x + size.x - 1), top.y},
                   box.caret.at != memory.GetInt(caret_key));
        memory.SetInt(caret_key, box.caret.at);
        memory.SetInt(anchor_key, box.caret.anchor);
    }
    return is_edited && store_typed_text(value, typed);
}

}  // namespace nightjar::editor::gui
