#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "editor/document/references.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/fields.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/argument_tool.hpp"
#include "editor/tools/link_tools.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

const formats::KeyRow note_row{"note", formats::KeyKind::text,
                               "For you alone. The game ignores it."};

/// The stat's value in the type of the selected piece, or in the unit that a new unit is `like`.
float default_stat(const formats::AssetDatabase& library, const PieceInfo& info,
                   const json::Words& path, const formats::KeyRow& row) {
    const std::vector<formats::Named<float>> values = row.value_by_type(library);
    if (info.piece.list.empty()) {
        return formats::read_named(info.value.peek("units").peek(path[1]).peek("like"), "", values);
    }
    if (info.piece.list == "flocks") {
        return formats::read_named(info.value.peek("species"), "", values,
                                   formats::default_species);
    }
    return formats::read_named(
        info.value.peek("type"), "", values,
        info.piece.list == "operatives" ? formats::default_operative_type : "");
}

/// The default, as JSON, of a key that a piece leaves out. Empty if it has none, or it is not
/// known.
std::string default_of(const LevelSnapshot& level, const PieceInfo& info, const json::Words& path,
                       const formats::KeyRow& row) {
    if (row.value_by_type) {
        return json::to_json(default_stat(level.library(), info, path, row));
    }
    if (row.name == "abilities") {
        const level::OperativeType type =
            formats::read_named(info.value.peek("type"), "", level.library().operatives,
                                formats::default_operative_type);
        std::vector<std::string> names;
        names.reserve(type.abilities.size());
        for (const level::Ability ability : type.abilities) {
            names.push_back(json::to_json(name_of(ability)));
        }
        return fmt::format("[{}]", fmt::join(names, ", "));
    }
    if (row.name == "locked") {
        return info.value.peek("key") ? "true" : "false";
    }
    return row.fallback;
}

/// The value that `path` leads to. Empty if a key is missing.
json::Value value_under(json::Value value, const json::Words& path) {
    for (const std::string_view key : path) {
        value = value.peek(key);
    }
    return value;
}

bool is_script(const formats::KeyRow& row) {
    return row.kind == formats::KeyKind::condition || row.kind == formats::KeyKind::actions;
}

class PropertyGrid {
public:
    PropertyGrid(Workspace& workspace, json::Words path)
        : workspace_(workspace),
          level_(workspace.document.level()),
          pieces_(workspace.document.selection),
          first_(level_->at(pieces_.empty() ? Piece{} : *pieces_.begin())),
          path_(std::move(path)),
          object_(value_under(first_.value, path_)) {}

    void show(const formats::KeyRows& rows) {
        show_rows(rows);
        for (const formats::KeyRow& row : rows) {
            if (row.kind == formats::KeyKind::object && is_offered(row)) {
                show_object(row);
            }
        }
    }

private:
    /// A stat that is 0 in the piece's type is seldom wanted, so those come last.
    [[nodiscard]] bool is_unused_stat(const formats::KeyRow& row) const {
        return row.value_by_type && default_stat(level_->library(), first_, path_to(row), row) == 0;
    }

    void show_rows(const formats::KeyRows& rows) {
        for (const bool unused : {false, true}) {
            for (const formats::KeyRow& row : rows) {
                if (is_offered(row) && !row.holds_objects() && is_unused_stat(row) == unused) {
                    show_row(row);
                }
            }
        }
        if (path_.empty()) {
            show_row(note_row);
        }
        // Keys that the game does not know are shown so that they can be removed.
        const std::vector<json::Value> parts =
            object_.is_object() ? object_.children() : std::vector<json::Value>{};
        for (std::size_t index = 0; index < parts.size(); index += 2) {
            const std::string key = parts[index].text();
            if (formats::row_named(rows, key) == nullptr && !same_word(key, "note")) {
                show_row({key, formats::KeyKind::list, "This key is unknown."});
            }
        }
    }

    [[nodiscard]] bool is_offered(const formats::KeyRow& row) const {
        const bool is_written = static_cast<bool>(object_.peek(row.name));
        const bool is_never_shared = row.name == "id" || !parts_of(row).empty() || is_script(row) ||
                                     row.kind == formats::KeyKind::points;
        if (row.name == "$schema" || (row.name == "format" && !path_.empty()) ||
            (pieces_.size() > 1 && (is_never_shared || row.name == "area" || row.name == "zone"))) {
            return false;
        }
        if (is_written && pieces_.size() <= 1) {
            return true;
        }
        if (!path_.empty()) {
            return !row.is_shape() && (row.only_with.empty() || object_.peek(row.only_with));
        }
        const auto can_use = [&](Piece piece) { return level_->at(piece).can_use(row); };
        return row.first_format <= level_->format() && std::ranges::all_of(pieces_, can_use) &&
               (!row.is_shape() || row.is_required) && has_effect(row);
    }

    /// Some keys are allowed where they would add nothing, such as a route for a turret.
    [[nodiscard]] bool has_effect(const formats::KeyRow& row) const {
        if (first_.piece.list == "triggers") {
            // The short keys of format 1 are all in the menus too. A Message keeps its Text, which
            // must not vanish as it is retyped.
            return (row.name == "text" && !object_.peek("do")) ||
                   row.first_format >= std::min(level_->format(), formats::format_with_scripts);
        }
        if (first_.piece.list != "enemies") {
            return true;
        }
        if (row.name == "radius") {
            return !first_.geometries.empty() && first_.geometries[0].radius > 0;
        }
        if (row.name == "route_mode") {
            return object_.peek("route") || object_.peek("wary_route");
        }
        const bool is_for_travellers = row.name.ends_with("route") || row.name == "leader" ||
                                       row.name == "partner" || row.name == "reserve";
        return !is_for_travellers || can_have_route(*level_, first_.piece);
    }

    [[nodiscard]] json::Words path_to(const formats::KeyRow& row) const {
        json::Words path = path_;
        path.push_back(row.name);
        return path;
    }

    /// Whether the selected pieces disagree. The field then shows the value of the first.
    [[nodiscard]] bool is_mixed(const formats::KeyRow& row) const {
        std::set<std::string> values;
        for (const Piece piece : pieces_) {
            const json::Value value = value_under(level_->at(piece).value, path_to(row));
            values.insert(value ? value.source_text() : "");
        }
        return values.size() > 1;
    }

    /// Empty JSON removes the key.
    void set(const formats::KeyRow& row, const std::string& json) {
        Document& document = workspace_.document;
        const std::string label = fmt::format("Change {}", row.name);
        if (row.name == "id") {
            // Renames from the last settled id, so that a refused id leaves no half-typed one.
            const std::string id = json.empty() ? "" : json::EditableJson(json).root().text();
            document.draft(label, rename_piece(*document.committed(), first_.piece, id));
        } else {
            document.draft(label, set_piece_key(*document.level(), pieces_, path_to(row),
                                                json.empty() ? std::nullopt : std::optional(json)));
        }
    }

    [[nodiscard]] Color label_color(const formats::KeyRow& row) const {
        for (const Finding& finding : workspace_.analysis.findings()) {
            if (finding.piece == first_.piece && same_word(finding.key, row.name)) {
                return color_of(finding.severity);
            }
        }
        return object_.peek(row.name) ? render::palette::text : render::palette::quiet_text;
    }

    void show_row(const formats::KeyRow& row) {
        if (is_script(row)) {
            (row.kind == formats::KeyKind::condition ? show_condition : show_actions)(workspace_,
                                                                                      row);
            return;
        }
        const json::Value written = object_.peek(row.name);
        const FieldRow layout{.row = row,
                              .label = as_label(row.name) + (is_mixed(row) ? " (mixed)" : ""),
                              .color = label_color(row),
                              .can_clear = written && !row.is_required && !row.is_shape()};
        const bool is_cleared = show_field_row(layout, [&] {
            show_value(row, written);
            if (ImGui::IsItemActivated()) {
                workspace_.document.commit();
            }
        });
        if (is_cleared) {
            set(row, "");
        }
    }

    void show_value(const formats::KeyRow& row, json::Value written) {
        constexpr float half_of_a_new_arc = 45;
        if (row.kind == formats::KeyKind::points && row.name.ends_with("route")) {
            show_route_field(workspace_, row.name);
        } else if (!written && row.kind == formats::KeyKind::arc) {
            const float facing = object_.peek("facing").number(json::heading_range);
            if (gui::button("Add an arc")) {
                set(row, tidy_json(std::array{wrap_heading(facing - half_of_a_new_arc),
                                              wrap_heading(facing + half_of_a_new_arc)}));
            }
        } else {
            const std::string usual = default_of(*level_, first_, path_to(row), row);
            const auto parsed =
                usual.empty() ? std::nullopt : std::optional<json::EditableJson>(usual);
            const json::Value fallback = parsed ? parsed->root() : json::Value();
            if (const FieldChange change =
                    show_field({*level_, row, written, fallback, std::nullopt, pieces_})) {
                set(row, *change);
            }
        }
    }

    void show_object(const formats::KeyRow& row) {
        const bool is_an_area = row.name != "stats";
        if (is_an_area && !object_.peek(row.name)) {
            constexpr Vec2 size{10, 10};
            const Vec2 corner = workspace_.snap().point(
                level_->place_of(first_.piece).value_or(workspace_.viewport.centre) - size / 2);
            if (gui::button(fmt::format("Give it its own {}", row.name))) {
                set(row, area_json(rect_at(corner, size)));
            }
            gui::tip(row.meaning);
        } else if (gui::begin_tree(as_label(row.name))) {
            PropertyGrid(workspace_, path_to(row)).show(row.members);
            if (is_an_area && gui::button(fmt::format("Remove the {}", row.name))) {
                set(row, "");
            }
            ImGui::TreePop();
        }
    }

    Workspace& workspace_;
    std::shared_ptr<const LevelSnapshot> level_;
    Selection pieces_;
    const PieceInfo& first_;
    json::Words path_;
    json::Value object_;
};

}  // namespace

void show_properties(Workspace& workspace, const json::Words& path, const formats::KeyRows& rows) {
    PropertyGrid(workspace, path).show(rows);
}

}  // namespace nightjar::editor
