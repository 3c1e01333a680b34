#include "editor/findings/finding.hpp"

#include <fmt/format.h>

#include "authoring/check.hpp"
#include "core/text.hpp"
#include "editor/document/piece_names.hpp"
#include "editor/findings/rewording.hpp"

namespace nightjar::editor {
namespace {

std::vector<std::string> steps_of(std::string_view json_path) {
    std::vector<std::string> steps;
    while (!json_path.empty()) {
        if (const std::string_view step = take_item(json_path, "/"); !step.empty()) {
            steps.emplace_back(step);
        }
    }
    return steps;
}

std::optional<int> index_in(std::string_view step) {
    const std::optional<double> number = parse_number(step);
    return number && *number >= 0 && *number < json::most_values_in_a_file
               ? std::optional(static_cast<int>(*number))
               : std::nullopt;
}

/// What lies at the end of the steps, or else the last value on the way there.
json::Value value_along(json::Value value, std::span<const std::string> steps) {
    for (const std::string& step : steps) {
        const std::vector<json::Value> items =
            value.is_list() ? value.children() : std::vector<json::Value>{};
        const int index = index_in(step).value_or(count_of(items));
        const json::Value next = index < count_of(items) ? items[index] : value.peek(step);
        value = next ? next : value;
    }
    return value;
}

/// Narrows a subject to the waypoint or the action that the steps lead into, if they do.
std::string with_part(std::string subject, std::span<const std::string> steps) {
    static const std::map<std::string, std::string_view> nouns{
        {"route", "waypoint"}, {"wary_route", "wary waypoint"}, {"do", "action"}};
    for (std::size_t at = 0; at + 1 < steps.size(); ++at) {
        const auto noun = nouns.find(lower_case(steps[at]));
        if (const std::optional<int> index = index_in(steps[at + 1]);
            index && noun != nouns.end()) {
            subject = fmt::format("the {} {} of {}", ordinal_of(*index), noun->second, subject);
        }
    }
    return subject;
}

Finding finding_from(const LevelSnapshot& level, const files::Diagnostic& fault) {
    const PieceInfo& info = level.at(level.holding(fault.json_path));
    const std::vector<std::string> steps = steps_of(fault.json_path);
    const auto last_key = std::find_if_not(steps.rbegin(), steps.rend(), index_in);
    const bool is_whole_piece = !info.piece.list.empty() && steps.size() == 2;
    Finding finding{fault.severity, info.piece,
                    is_whole_piece || last_key == steps.rend() ? "" : *last_key,
                    fault.place ? fault.place : level.place_of(info.piece), ""};
    if (steps.size() > 1 && same_word(steps[0], "brains")) {
        // A brain is edited as text, so the loader's own words suit it.
        finding.words = fmt::format("The brain {}: {}. Edit its text, under Your own brains.",
                                    steps[1], fault.message);
        return finding;
    }
    const bool is_a_unit = steps.size() > 1 && same_word(steps[0], "units");
    const std::string owner = is_a_unit ? "your enemy type " + steps[1] : name_in_words(info);
    const std::string subject = with_part(owner, steps);
    if (const json::Value value = value_along(level.json().root(), steps);
        subject != owner && finding.key.ends_with("route") && !fault.place) {
        finding.place = (value.is_object() ? value.peek("at") : value).point();
    }
    finding.words = reworded(fault.message, subject, finding.key);
    return finding;
}

}  // namespace

std::vector<Finding> findings_in(const std::string& text, const formats::AssetDatabase& library) {
    files::Diagnostics diagnostics;
    if (const auto document = json::parse_json(text, "", diagnostics)) {
        authoring::check_document(*document, library);
    }
    const LevelSnapshot level(json::EditableJson(text), library);
    std::vector<Finding> findings;
    for (const files::Diagnostic& fault : diagnostics.sorted()) {
        findings.push_back(finding_from(level, fault));
    }
    std::ranges::stable_partition(findings, [](const Finding& finding) {
        return finding.severity == files::Severity::error;
    });
    return findings;
}

}  // namespace nightjar::editor
