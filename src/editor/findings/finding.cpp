#include "editor/findings/finding.hpp"

#include <fmt/format.h>

#include "authoring/check.hpp"
#include "core/text.hpp"
#include "editor/document/piece_names.hpp"
#include "editor/findings/rewording.hpp"

namespace nightjar::editor {
namespace {

JsonPath steps_of(std::string_view json_path) {
    JsonPath steps;
    while (!json_path.empty()) {
        if (const std::string_view step = take_item(json_path, "/"); !step.empty()) {
            steps.emplace_back(step);
        }
    }
    return steps;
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
    const JsonPath steps = steps_of(fault.json_path);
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
    if (const json::Value value = value_at(level.json().root(), steps);
        value && !fault.place && finding.key.ends_with("route") && index_in(steps.back())) {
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
