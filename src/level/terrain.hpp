#pragma once

// The parts of a level that never move.

#include <span>
#include <string>
#include <vector>

#include "core/color.hpp"
#include "core/enum.hpp"
#include "core/index.hpp"
#include "level/shape.hpp"

namespace nightjar::level {

enum class WallType {
    wall,        ///< Stops movement, sight and bullets.
    low,         ///< Stops movement, and hides someone crawling behind it.
    fence,       ///< Stops movement only, until it is cut.
    deep_water,  ///< Stops movement only.
    window,      ///< A low wall that operatives can climb through.
};
constexpr auto wall_type_names = enum_names<WallType>;

/// How a wall looks. It has no effect on play.
enum class WallStyle {
    stone,
    concrete,
    tile_roof,
    slate_roof,
    tin_roof,
    crate,
    container,
    tank,
    truck,
    rock,
    hedge,
    tree,
    sandbags,
    hay,
    logs,
    barrel,
    wire,
    rails,
    pine,
    sea,
    boat,
    bollard,
    lighthouse,
    windmill,
    heap,
    conveyor,
    excavator,
    keep,
    hangar,
    tent,
    spire,
    gravestone,
    locomotive,
    wagon,
    aircraft,
    dish,
    brick,
    window,
    table,
    bed,
    sofa,
    shelves,
    stove,
};
constexpr auto wall_style_names = enum_names<WallStyle>;

struct Wall {
    Shape shape;
    WallType type = WallType::wall;
    WallStyle style = WallStyle::stone;
    /// How far the wall rises above the floor under it.
    int storeys = 1;
    /// Whether a window starts open.
    bool is_open = false;
};

/// The ground is storey 0.
constexpr int top_storey = 2;

enum class PlatformStyle { concrete, stone, timber, rampart };
constexpr auto platform_style_names = enum_names<PlatformStyle>;

/// A solid block whose top is a floor.
struct Platform {
    Shape shape;
    int storey = 1;
    PlatformStyle style = PlatformStyle::concrete;
};

/// A level lists the first four. A `window` link is derived from each wall of that type.
enum class LinkType { stairs, ladder, ivy, drop, window };

/// A way between two floors, or through a window.
struct Link {
    LinkType type = LinkType::ladder;
    Vec2 from;
    Vec2 to;
    /// For a window: its index in `Terrain::walls`.
    int wall = none;
};

enum class Surface {
    grass,
    dirt,
    road,
    gravel,
    concrete,
    crops,
    mud,
    snow,
    water,
    planks,
    cobbles
};
constexpr auto surface_names = enum_names<Surface>;

/// Whether enemies can hear even walking on the surface.
constexpr bool is_loud(Surface surface) {
    return surface == Surface::gravel || surface == Surface::water;
}

constexpr bool keeps_footprints(Surface surface) {
    return surface == Surface::snow || surface == Surface::mud;
}

struct Patch {
    /// `lay_floors` adds the patches that are floors, and finds those that lie on them.
    enum class Lies { on_the_ground, as_a_floor, on_a_floor };

    Shape shape;
    Surface surface = Surface::dirt;
    Lies lies = Lies::on_the_ground;
};

enum class RoofStyle { tile_roof, slate_roof, tin_roof };
constexpr auto roof_style_names = enum_names<RoofStyle>;

/// A cover over rooms, which hides them from flyers and from higher floors.
struct Roof {
    Shape shape;
    RoofStyle style = RoofStyle::tile_roof;
    Surface floor = Surface::planks;
};

/// A decorative sprite that lies flat on the ground.
struct Prop {
    /// The name of a sprite in `assets/sprites/props/`.
    std::string sprite;
    Vec2 at;
    float angle = 0;
    float scale = 1;
};

struct Lamp {
    Vec2 at;
    float radius = 6;
    Color color = rgb(0xffb060);
    /// An index into `Level::circuits`.
    int circuit = none;
    /// The thing that is the lamp's switch and glass. With `none`, the lamp is only decoration.
    int thing = none;
};

enum class TimeOfDay { night, dawn, day };

/// `Setting` and `Weather` change only the picture and the sound, never the rules.
enum class Setting { farmland, snow, harbour };
constexpr auto setting_names = enum_names<Setting>;

enum class Weather { clear, mist, rain, snow };
constexpr auto weather_names = enum_names<Weather>;

struct Terrain {
    Vec2 size;
    Setting setting = Setting::farmland;
    Weather weather = Weather::clear;
    TimeOfDay time = TimeOfDay::night;
    /// The surface wherever no patch covers the ground.
    Surface ground = Surface::grass;
    /// Later patches lie over earlier ones. They include the floors that `lay_floors` adds.
    std::vector<Patch> patches;
    std::vector<Wall> walls;
    std::vector<Platform> platforms;
    std::vector<Link> links;
    std::vector<Roof> roofs;
    /// Nets that can be walked under, which hide from flyers.
    std::vector<Shape> shelters;
    /// Undergrowth that can be walked through, and hides whoever crawls in it.
    std::vector<Shape> bushes;
    std::vector<Prop> props;
    std::vector<Lamp> lamps;
    /// The side in metres of the squares in which sight and paths are built, and built again when
    /// a door moves. It can decide between two paths that are nearly as long as each other.
    float tile_size = 10;

    [[nodiscard]] Rect bounds() const { return {{0, 0}, size}; }
    /// Whether lamps mean anything.
    [[nodiscard]] bool is_dark() const { return time != TimeOfDay::day; }
};

Surface surface_of(PlatformStyle style);

/// Adds a patch for the top of each platform and the floor under each roof. A patch that fits
/// within one of those lies on it, and any other passes beneath it.
void lay_floors(Terrain& terrain);

/// Adds a link through the middle of each window.
void link_windows(Terrain& terrain);

bool is_under_roof(const Terrain& terrain, Vec2 point);

Surface surface_at(const Terrain& terrain, Vec2 point);

/// Where a surface is the top one. The outlines may overlap each other and the edge of the map.
std::vector<Polygon> outlines_of(const Terrain& terrain, Surface surface);

/// The bushes, and the crops that no later patch covers, merged.
std::vector<Polygon> thickets_of(const Terrain& terrain);

}  // namespace nightjar::level
