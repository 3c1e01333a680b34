#include "editor/tools/stamp_tool.hpp"

#include "editor/prefabs/prefab.hpp"

namespace nightjar::editor {
namespace {

/// Keeps a prefab whole at the map's edge, where its guards would stop and its walls go on.
Vec2 offset_within(Rect map, Rect extent, const Pointer& pointer) {
    const Vec2 wanted = pointer.snap.point(pointer.at - extent.centre());
    const Rect room{map.low - extent.low, map.high - extent.high};
    const bool fits = room.low.x <= room.high.x && room.low.y <= room.high.y;
    return fits ? pointer.snap.point(nearest_point(room, wanted)) : wanted;
}

}  // namespace

ToolOverlay StampTool::update(Document& document, const Pointer& pointer) {
    constexpr float standing_room = 1;
    const auto level = document.level();
    const Vec2 offset =
        offset_within(level->map(), grown(prefab_.extent(), standing_room), pointer);
    if (pointer.is_pressed) {
        document.apply("Stamp a prefab", stamp_prefab(*level, prefab_, offset));
    }
    ToolOverlay overlay;
    for (const auto& [piece, info] : prefab_.pieces()) {
        for (const Geometry& geometry : info.geometries) {
            overlay.outlines.push_back(moved(geometry, offset));
        }
    }
    return overlay;
}

std::string StampTool::instructions(const Document& /*document*/) const {
    return "Click to stamp the prefab. R and Shift+R turn the one that you have just stamped. Esc "
           "stops.";
}

}  // namespace nightjar::editor
