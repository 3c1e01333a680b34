#include "editor/preview/piece_pictures.hpp"

#include <fmt/format.h>

#include "editor/preview/preview.hpp"
#include "formats/poses.hpp"
#include "json/text.hpp"
#include "solver/budget.hpp"

namespace nightjar::editor {
namespace {

constexpr double seconds_of_painting = 0.03;
/// In UI units. Twice the height that is shown, which smooths the picture.
constexpr float picture_height = 100;
constexpr Vec2 sample_place{16, 16};

platform::TexturePtr blank_picture(render::RenderContext& gfx) {
    const float height = std::round(picture_height * gfx.scale());
    return gfx.canvas.renderer().make_target(static_cast<int>(height * PiecePictures::aspect),
                                             static_cast<int>(height));
}

platform::TexturePtr painted(render::RenderContext& gfx, const std::function<void()>& paint) {
    platform::TexturePtr picture = blank_picture(gfx);
    gfx.canvas.renderer().set_target(picture.get());
    gfx.canvas.clear(render::palette::lit_button);
    paint();
    gfx.canvas.renderer().set_target(nullptr);
    return picture;
}

platform::TexturePtr picture_of_level(render::RenderContext& gfx, level::Level level, Rect metres,
                                      float daylight) {
    const sim::Mission mission(std::move(level));
    const sim::State state = starting_state(mission);
    return painted(gfx, [&] {
        render::Camera camera(mission.level.terrain.bounds(), gfx.canvas.size());
        camera.fit(metres, {{}, gfx.canvas.size()});
        render::Scene scene{mission, state, camera};
        scene.daylight = daylight;
        scene.decoration = 0;
        render::WorldView view(gfx, mission);
        // A lone enemy's cone would wash out the picture, but a prefab's cones say what it is for.
        view.hidden.cones = mission.level.enemies.size() == 1;
        view.draw(scene, {}, false);
    });
}

/// The item's geometry in the middle of the sample, with points for a kind that has none yet.
Geometry sample_geometry(const PaletteItem& item) {
    Geometry geometry = *item.geometry;
    if (geometry.kind == GeometryKind::polygon) {
        geometry.points = {{-4, 0}, {-1, -3}, {3, -2.5F}, {4, 1}, {0, 3}};
    } else if (geometry.kind == GeometryKind::link) {
        geometry.points = {{-0.7F, 0}, {0.7F, 0}};
    } else if (geometry.kind == GeometryKind::line) {
        const float reach = item.is_straight() ? 1 : std::max(1.5F, 3 * geometry.radius);
        geometry.points = {{-reach, reach / 3}, {reach, -reach / 3}};
    }
    return moved(geometry, sample_place);
}

/// A level that holds only the item. `definitions` is a level with no pieces, to start from.
std::string sample_level(const PaletteItem& item, json::EditableJson definitions) {
    json::EditableJson piece(item.json);
    if (!item.id.empty()) {
        piece.set({"id"}, json::to_json(item.id));
    }
    if (item.list == "enemies") {
        // The type's own brain may name places and objectives, which the sample lacks.
        piece.set({"brain"}, R"("turret")");
    }
    if (item.list == "flocks") {
        piece.set({"count"}, "1");
        piece.set({"radius"}, "0");
        piece.erase({"roost"});
    }
    if (item.list == "links") {
        definitions.add_items("platforms", {R"({"rect": [16, 10, 8, 12], "style": "stone"})"}, {});
    }
    if (item.geometry->kind == GeometryKind::spot) {
        definitions.set({"ground"}, R"("concrete")");
    }
    write_geometry(piece, keys_of(item.list), sample_geometry(item), nullptr);
    definitions.add_items(item.list, {piece.text()}, {});
    return definitions.text();
}

/// The sprite, or the folder of them, that draws a sample's one piece. Empty if it has none.
std::string sprite_in(const level::Level& sample) {
    if (!sample.operatives.empty() || !sample.enemies.empty()) {
        return sample.enemies.empty() ? sample.operatives[0].type.sprite
                                      : sample.enemies[0].type.sprite;
    }
    if (!sample.flocks.empty()) {
        return sample.flocks[0].species.sprite;
    }
    if (!sample.terrain.props.empty()) {
        return "props/" + sample.terrain.props[0].sprite;
    }
    return sample.things.empty() ? "" : sample.things[0].type.sprite;
}

/// The part of a sample that the picture shows.
Rect view_of(const PaletteItem& item, const level::Level& sample, render::Sprites& sprites) {
    const Geometry geometry = sample_geometry(item);
    if (geometry.kind != GeometryKind::spot) {
        const Rect bounds = bounds_of(geometry);
        const float margin = geometry.kind == GeometryKind::link ? 1 : 0.2F;
        return grown(bounds, margin + 0.08F * bounds.size().y);
    }
    const std::string sprite = sprite_in(sample);
    std::vector<std::string> names{sprite, sprite + "_off"};
    for (const std::string_view pose : formats::main_poses) {
        names.push_back(fmt::format("{}/{}", sprite, pose));
    }
    const auto name =
        std::ranges::find_if(names, [&](const auto& one) { return sprites.has(one); });
    const Vec2 size =
        name == names.end() || item.list == "lamps" ? Vec2{4, 4} : sprites.size_of(*name);
    // Figures and pickups are drawn larger than life.
    return rect_at(sample_place - size * 0.62F, size * 1.24F);
}

platform::TexturePtr picture_of_item(render::RenderContext& gfx, const PaletteItem& item,
                                     const std::string& definitions,
                                     const formats::AssetDatabase& library) {
    if (!item.icon.empty()) {
        return painted(gfx, [&] {
            const Vec2 size = gfx.canvas.size();
            gfx.sprites.draw_icon(
                fmt::format("icons/{}", item.icon), size / 2, 0.65F * size.y,
                item.list == "objectives" ? render::palette::good : render::palette::friendly);
        });
    }
    std::optional<level::Level> sample =
        level_from(sample_level(item, json::EditableJson(definitions)), "", library);
    if (!sample) {
        return nullptr;
    }
    const Rect view = view_of(item, *sample, gfx.sprites);
    return picture_of_level(gfx, std::move(*sample), view, item.list == "lamps" ? 0 : 1);
}

/// A level with no pieces, and as much of `level` as decides how the item looks.
std::string definitions_for(const PaletteItem& item, const LevelSnapshot& level) {
    std::string keys =
        fmt::format(R"("format": {}, "size": {})", level.format(), json::to_json(sample_place * 2));
    const bool is_own_type = item.list == "enemies" && level.json().at({"units", item.id});
    for (const std::string_view key : {"brains", "units"}) {
        if (const json::Value own = level.json().at({key}); own && is_own_type) {
            keys += fmt::format(R"(, "{}": {})", key, own.source_text());
        }
    }
    return "{" + keys + "}";
}

}  // namespace

platform::Texture* PiecePictures::of_item(const PaletteItem& item, const LevelSnapshot& level) {
    const std::string definitions = definitions_for(item, level);
    const std::string key =
        fmt::format("{} {} {} {}", item.label, item.list, item.json, definitions);
    if (const auto found = pictures_.find(key); found != pictures_.end()) {
        return found->second.get();
    }
    wanted_.emplace_back(key, [=, this](render::RenderContext& gfx) {
        return picture_of_item(gfx, item, definitions, library_);
    });
    return nullptr;
}

platform::Texture* PiecePictures::of_prefab(const json::EditableJson& prefab) {
    if (const auto found = pictures_.find(prefab.text()); found != pictures_.end()) {
        return found->second.get();
    }
    wanted_.emplace_back(prefab.text(), [=, this](render::RenderContext& gfx) {
        std::optional<level::Level> level = level_from(prefab.text(), "", library_);
        const Rect view = grown(LevelSnapshot(prefab, library_).extent(), 1);
        return level ? picture_of_level(gfx, std::move(*level), view, 1) : nullptr;
    });
    return nullptr;
}

void PiecePictures::paint_wanted(render::RenderContext& gfx) {
    is_painting_ = !wanted_.empty();
    const solver::WorkMeter stopwatch;
    for (const auto& [key, paint] : wanted_) {
        if (!pictures_.contains(key)) {
            pictures_[key] = paint(gfx);
        }
        if (stopwatch.seconds() > seconds_of_painting) {
            break;
        }
    }
    wanted_.clear();
}

}  // namespace nightjar::editor
