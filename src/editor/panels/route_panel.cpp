#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/fields.hpp"
#include "editor/panels/panels.hpp"
#include "editor/tools/link_tools.hpp"

namespace nightjar::editor {
namespace {

/// Empty JSON removes the key.
void set_waypoint_key(Document& document, WaypointRef waypoint, std::string_view key,
                      const std::string& json) {
    const json::EditableJson parsed(json.empty() ? "null" : json);
    const json::Value value = parsed.root();
    document.draft(fmt::format("Change {}", key),
                   reshape_pieces(*document.level(), {waypoint.piece}, [&](Geometries& all) {
                       Geometry& route = all[waypoint.geometry];
                       RouteStop& stop = route.stops[waypoint.index];
                       if (key == "at") {
                           route.points[waypoint.index] = value.point();
                       } else {
                           (key == "wait" ? stop.wait : stop.face) =
                               json.empty() ? std::nullopt
                                            : std::optional(value.number(json::heading_range));
                       }
                   }));
}

}  // namespace

void show_waypoint(Workspace& workspace) {
    Document& document = workspace.document;
    const std::optional<WaypointRef> waypoint = document.waypoint();
    if (!waypoint) {
        return;
    }
    const auto level = document.level();
    const Geometry& route = level->at(waypoint->piece).geometries[waypoint->geometry];
    const json::EditableJson point(route.stops[waypoint->index].written);
    ImGui::Separator();
    ImGui::PushID(fmt::format("waypoint {} {}", waypoint->geometry, waypoint->index).c_str());
    gui::text(
        fmt::format("Waypoint {} of its {}", waypoint->index + 1, lower_case(as_label(route.key))),
        render::palette::accent);
    for (const formats::KeyRow& row : formats::row_named(keys_of("enemies"), "route")->members) {
        const bool is_place = row.name == "at";
        if (!is_place && !route.can_stop) {
            continue;
        }
        const json::Value written =
            is_place && !point.root().is_object() ? point.root() : point.at({row.name});
        FieldChange change;
        const FieldRow layout{row, as_label(row.name),
                              written ? render::palette::text : render::palette::quiet_text,
                              written && !is_place};
        if (show_field_row(layout, [&] { change = show_field({*level, row, written, {}}); })) {
            change = "";
        }
        if (change) {
            set_waypoint_key(document, *waypoint, row.name, *change);
        }
    }
    if (!route.can_stop && waypoint->piece.list == "enemies") {
        gui::text("Waits and headings need the level's Format to be 2.",
                  render::palette::quiet_text);
    }
    ImGui::PopID();
}

void show_route_field(Workspace& workspace, std::string_view key, const JsonPath& holder) {
    Document& document = workspace.document;
    const auto level = document.level();
    const PieceInfo& info = level->at(*document.selection.begin());
    const int number = find_index(info.geometries, [&](const Geometry& geometry) {
        return geometry.key == key && geometry.holder == holder;
    });
    const int points = number == none ? 0 : count_of(info.geometries[number].stops);
    const float width = gui::scaled(29);
    for (int index = 0; index < points; ++index) {
        const WaypointRef waypoint{info.piece, number, index};
        if (gui::button(std::to_string(index + 1), document.waypoint() == waypoint, width)) {
            document.pick_waypoint(waypoint);
        }
        gui::tip("Pick this waypoint, to set its wait and heading below");
        ImGui::SameLine(0, gui::scaled(3));
        if (ImGui::GetContentRegionAvail().x < (index + 1 < points ? width : 2.3F * width)) {
            ImGui::NewLine();
        }
    }
    if (gui::button(points > 0 ? "Redraw" : "Draw a " + lower_case(as_label(key)))) {
        document.pick_waypoint({});
        workspace.set_tool(std::make_unique<RouteTool>(key, holder));
    }
}

}  // namespace nightjar::editor
