#include "editor/panels/fields.hpp"

#include <charconv>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "editor/gui/gui.hpp"
#include "editor/gui/widgets.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

constexpr json::Range any_finite_number{-1e300, 1e300};
constexpr std::string_view no_choice = "(none)";

FieldChange text_change(const formats::KeyRow& row, const std::string& text) {
    return text.empty() && !row.is_required ? "" : json::to_json(text);
}

FieldChange line_widget(const FieldSubject& subject) {
    std::string text = subject.written.text();
    const bool is_changed = gui::line_field(subject.row.name, text, subject.fallback.text());
    return is_changed ? text_change(subject.row, text) : std::nullopt;
}

FieldChange prose_widget(const FieldSubject& subject, gui::LineBreaks line_breaks) {
    std::string text = subject.written.text();
    const bool is_changed = gui::wrapped_field(subject.row.name, text, line_breaks);
    return is_changed ? text_change(subject.row, text) : std::nullopt;
}

/// A comma is a decimal point, unless it may mark thousands.
std::optional<double> typed_number(std::string text, json::Range range) {
    constexpr std::size_t length_of_thousands = std::string_view(",000").size();
    if (const std::size_t comma = text.find(',');
        comma != std::string::npos && text.size() - comma != length_of_thousands) {
        text[comma] = '.';
    }
    double number = 0;
    const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_valid = fault == std::errc{} && end == text.data() + text.size() &&
                          number >= range.lowest && number <= range.highest;
    return is_valid ? std::optional(number) : std::nullopt;
}

FieldChange number_widget(const FieldSubject& subject) {
    const json::Value value = subject.effective();
    auto number =
        value.is_number() ? std::optional(value.precise_number(any_finite_number)) : std::nullopt;
    if (!number_box(std::string(subject.row.name), number, subject.row.range)) {
        return std::nullopt;
    }
    const bool is_whole = subject.row.kind == formats::KeyKind::whole;
    return number ? json::to_json(is_whole ? std::round(*number) : *number) : "";
}

/// A box for each number, two to a line.
FieldChange tuple_widget(const formats::KeyRow& row, json::Value value) {
    const std::vector<formats::Named<json::Range>> ranges = parts_of(row);
    const std::vector<json::Value> parts = value.tuple(count_of(ranges), "");
    const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
    const float width = (ImGui::GetContentRegionAvail().x - gap) / 2;
    std::vector<std::string> numbers;
    bool is_changed = false;
    for (int index = 0; index < count_of(parts); ++index) {
        if (index % 2 == 1) {
            ImGui::SameLine(0, gap);
        }
        ImGui::SetNextItemWidth(width);
        std::optional number = parts[index].precise_number(any_finite_number, 1);
        is_changed |=
            number_box(fmt::format("{} {}", row.name, index + 1), number, ranges[index].value);
        if (!ImGui::IsItemActive()) {
            const std::string& name = ranges[index].name;
            gui::tip(name.size() == 1 ? name : as_label(name));
        }
        numbers.push_back(json::to_json(number.value_or(0)));
    }
    return is_changed ? FieldChange(fmt::format("[{}]", fmt::join(numbers, ", "))) : std::nullopt;
}

FieldChange points_widget(const FieldSubject& subject) {
    const std::vector<json::Value> points = subject.written.items();
    if (!gui::begin_tree(fmt::format("{} points", points.size()))) {
        return std::nullopt;
    }
    std::vector<std::string> texts;
    bool is_changed = false;
    for (const json::Value point : points) {
        ImGui::PushID(count_of(texts));
        const FieldChange change = tuple_widget(subject.row, point);
        ImGui::PopID();
        is_changed = is_changed || change;
        texts.push_back(change.value_or(point.source_text()));
    }
    ImGui::TreePop();
    return is_changed ? FieldChange(fmt::format("[{}]", fmt::join(texts, ", "))) : std::nullopt;
}

FieldChange color_widget(const FieldSubject& subject) {
    const Color color = subject.effective().color({});
    std::array channels{color.red, color.green, color.blue};
    if (!ImGui::ColorEdit3("##color", channels.data(), ImGuiColorEditFlags_DisplayHex)) {
        return std::nullopt;
    }
    return formats::color_json({channels[0], channels[1], channels[2]});
}

/// A drop-down list. Returns the word that was chosen in this frame, if any.
std::optional<std::string> pick_one(const FieldSubject& subject,
                                    const std::vector<std::string>& choices,
                                    std::string_view current, ImGuiComboFlags flags = 0) {
    std::optional<std::string> picked;
    if (gui::begin_combo(fmt::format("{}{}", subject.row.name, flags == 0 ? "" : " list"), current,
                         flags)) {
        for (const std::string& choice : choices) {
            picked = gui::choice(choice, same_word(choice, current)) ? choice : picked;
        }
        ImGui::EndCombo();
    }
    return picked;
}

FieldChange flag_widget(const FieldSubject& subject) {
    bool is_set = subject.effective().flag();
    if (!subject.fallback) {
        const char* current = is_set ? "true" : "false";
        return pick_one(subject, {"true", "false"}, subject.written ? current : "(default)");
    }
    const bool is_changed = gui::checkbox(subject.row.name, is_set);
    if (!is_changed) {
        return std::nullopt;
    }
    return is_set == subject.fallback.flag() ? "" : fmt::format("{}", is_set);
}

FieldChange word_widget(const FieldSubject& subject) {
    const std::string_view unset =
        subject.row.kind == formats::KeyKind::id ? no_choice : "(default)";
    const auto picked = pick_one(subject, subject.offered(), subject.effective().text(unset));
    return picked ? FieldChange(json::to_json(*picked)) : std::nullopt;
}

FieldChange multiple_choice_widget(const FieldSubject& subject) {
    std::vector<std::string> chosen = ids_in(subject.effective());
    const std::string current = fmt::format("{}", fmt::join(chosen, ", "));
    if (!gui::begin_combo(subject.row.name, chosen.empty() ? no_choice : current)) {
        return std::nullopt;
    }
    bool is_changed = false;
    for (const std::string& choice : subject.offered()) {
        if (gui::choice(choice, std::ranges::count(chosen, choice) > 0,
                        ImGuiSelectableFlags_DontClosePopups)) {
            is_changed = true;
            if (std::erase(chosen, choice) == 0) {
                chosen.push_back(choice);
            }
        }
    }
    ImGui::EndCombo();
    if (!is_changed) {
        return std::nullopt;
    }
    if (subject.row.kind == formats::KeyKind::words) {
        return chosen.size() == 1 ? "[" + ids_json(chosen) + "]" : ids_json(chosen);
    }
    return chosen.empty() ? "" : ids_json(chosen);
}

FieldChange circuit_widget(const FieldSubject& subject) {
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - 1);
    const FieldChange typed = line_widget(subject);
    ImGui::SameLine(0, 1);
    const auto picked =
        pick_one(subject, subject.offered(), subject.written.text(), ImGuiComboFlags_NoPreview);
    return picked ? json::to_json(*picked) : typed;
}

}  // namespace

bool number_box(const std::string& name, std::optional<double>& number, json::Range range) {
    std::string text = number ? json::to_json(*number) : "";
    const bool is_edited = gui::line_field(name, text);
    std::optional<double>& before = Gui::current().number_before_typing;
    if (ImGui::IsItemActivated()) {
        before = number;
    }
    if (!is_edited) {
        return false;
    }
    const std::optional<double> typed = typed_number(text, range);
    if (!typed && !text.empty()) {
        // At the mouse, it would cover what is being typed.
        ImGui::SetNextWindowPos(ImGui::GetItemRectMax(), ImGuiCond_Always, {1, 0});
        ImGui::SetTooltip("A number from %.10g to %.10g, such as 2.5", range.lowest, range.highest);
    }
    const std::optional<double> old = std::exchange(number, typed ? typed : before);
    return typed || number != old;
}

FieldChange show_field(const FieldSubject& subject) {
    ImGui::SetNextItemWidth(-FLT_MIN);
    switch (subject.row.kind) {
        case formats::KeyKind::text:
            return subject.row.name == "text" || subject.row.name == "note"
                       ? prose_widget(subject, gui::LineBreaks::refused)
                       : line_widget(subject);
        case formats::KeyKind::paragraph:
            return prose_widget(subject, gui::LineBreaks::allowed);
        case formats::KeyKind::number:
        case formats::KeyKind::whole:
            return number_widget(subject);
        case formats::KeyKind::flag:
            return flag_widget(subject);
        case formats::KeyKind::color:
            return color_widget(subject);
        case formats::KeyKind::point:
        case formats::KeyKind::size:
        case formats::KeyKind::arc:
        case formats::KeyKind::rect:
        case formats::KeyKind::circle:
            return tuple_widget(subject.row, subject.written);
        case formats::KeyKind::points:
            return points_widget(subject);
        case formats::KeyKind::word:
        case formats::KeyKind::id:
            return word_widget(subject);
        case formats::KeyKind::words:
        case formats::KeyKind::ids:
            return multiple_choice_widget(subject);
        case formats::KeyKind::circuit:
            return circuit_widget(subject);
        default:
            return std::nullopt;
    }
}

}  // namespace nightjar::editor
