#include "editor/prefabs/prefab.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/references.hpp"
#include "editor/document/wiring.hpp"
#include "editor/findings/finding.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

/// Copies one of a level's own brains or units, and first any that it is built on.
void copy_definition(const json::EditableJson& from, json::EditableJson& to, std::string_view key,
                     const std::string& name, int depth = 0) {
    constexpr int longest_chain = 64;
    const json::Value definition = from.at({key, name});
    if (!definition || to.at({key, name}) || depth > longest_chain) {
        return;
    }
    if (key == "units") {
        copy_definition(from, to, "units", definition.peek("like").text(), depth + 1);
        copy_definition(from, to, "brains", definition.peek("brain").text());
    }
    to.set({key, name}, definition.source_text(), json::names_of(formats::level_keys()));
}

void copy_definitions_used(const LevelSnapshot& from, json::EditableJson& to) {
    for (const json::Value enemy : from.json().at({"enemies"}).items()) {
        copy_definition(from.json(), to, "units", enemy.peek("type").text());
        copy_definition(from.json(), to, "brains", enemy.peek("brain").text());
    }
}

/// The level with only these pieces, and only the wiring that runs among them.
LevelSnapshot with_only(const LevelSnapshot& level, const Selection& pieces) {
    Selection others = level.everything();
    std::erase_if(others, [&](Piece piece) { return pieces.contains(piece); });
    LevelSnapshot alone(delete_pieces(level, others).json, level.library());
    const std::set<std::string> whole = whole_circuits_in(alone);
    const Selection loose_ends = alone.pieces_where([&](const PieceInfo& info) {
        return !circuit_of(info).empty() && !whole.contains(lower_case(circuit_of(info)));
    });
    if (loose_ends.empty()) {
        return alone;
    }
    return {set_piece_key(alone, loose_ends, {"circuit"}, std::nullopt).json, level.library()};
}

}  // namespace

std::string prefab_text(const LevelSnapshot& level, const Selection& pieces,
                        const std::string& name) {
    constexpr float margin = 2;
    const LevelSnapshot alone = with_only(level, pieces);
    const Rect extent = grown(alone.extent(), margin);
    // A move by whole metres keeps the pieces on the grid.
    const Vec2 corner{std::floor(extent.low.x), std::floor(extent.low.y)};
    const auto side = [](float metres) {
        return std::min<double>(std::ceil(metres), formats::side_range.highest);
    };
    const std::string empty = fmt::format(
        "{{\n  \"format\": {},\n  \"name\": {},\n  \"size\": [{}, {}]\n}}\n", level.format(),
        json::to_json(name), side(extent.high.x - corner.x), side(extent.high.y - corner.y));
    json::EditableJson text =
        stamp_prefab({json::EditableJson(empty), level.library()}, alone, -corner).json;
    if (const auto& pack = level.library().pack) {
        text.set({"note"}, json::to_json("It was made in the pack " + pack->name + "."));
    }
    return text.text();
}

std::string why_prefab_misfits(const json::EditableJson& prefab, const LevelSnapshot& level) {
    json::EditableJson in_this_format = prefab;
    in_this_format.set({"format"}, std::to_string(level.format()));
    const std::vector<Finding> findings = findings_in(in_this_format.text(), level.library());
    if (findings.empty() || findings[0].severity != files::Severity::error) {
        return "";
    }
    const int format = formats::level_format_of(prefab.root());
    return format > level.format()
               ? fmt::format(
                     "This prefab needs format {0}. Select nothing, and set Format to {0} "
                     "on the right.",
                     format)
               : findings[0].words;
}

Edit stamp_prefab(const LevelSnapshot& level, const LevelSnapshot& prefab, Vec2 offset) {
    Edit edit = paste_pieces(level, prefab, offset);
    copy_definitions_used(prefab, edit.json);
    return edit;
}

}  // namespace nightjar::editor
