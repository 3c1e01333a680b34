// The keys of walls, patches, props and lamps.

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

level::WallStyle default_style(const level::Wall& wall) {
    switch (wall.type) {
        case level::WallType::low:
            return level::WallStyle::sandbags;
        case level::WallType::fence:
            return level::WallStyle::wire;
        case level::WallType::deep_water:
            return level::WallStyle::sea;
        case level::WallType::wall:
            break;
    }
    return wall.shape.kind == level::ShapeKind::circle ? level::WallStyle::tank
                                                       : level::WallStyle::stone;
}

}  // namespace

ValueFormat<level::Wall> wall() {
    const WordMeanings types{
        {"wall", "Stops movement, sight and bullets."},
        {"low", "Stops movement, and hides someone crawling behind it."},
        {"fence", "Stops movement only, until it is cut."},
        {"deep_water", "Stops movement only, and cannot be cut."},
    };
    const std::vector<BoundKey<level::Wall>> keys{
        {"type", &level::Wall::type, choice<level::WallType>("wall type", types),
         "All stop movement. A wall also stops sight and bullets, a low one hides a crawler, "
         "and a fence can be cut."},
        {"style", &level::Wall::style, choice<level::WallStyle>("style"),
         "Its look alone. The default follows its type.", default_style},
    };
    return shaped_object("wall", &level::Wall::shape, keys);
}

ValueFormat<level::Patch> patch() {
    const std::vector<BoundKey<level::Patch>> keys{
        {"surface", &level::Patch::surface, choice<level::Surface>("surface").required(),
         "Gravel and water are loud, snow and mud keep footprints, and crops hide a crawler."},
    };
    return shaped_object("patch", &level::Patch::shape, keys);
}

ValueFormat<level::Prop> prop() {
    const std::vector<BoundKey<level::Prop>> keys{
        {"sprite", &level::Prop::sprite, asset("prop", Vocabulary::props).required(R"("pallet")"),
         "What it is."},
        {"at", &level::Prop::at, place().required()},
        {"angle", &level::Prop::angle, number(json::heading_range), "Degrees clockwise."},
        {"scale", &level::Prop::scale, number({0.1, 10}), "Times its usual size."},
    };
    return object("prop", keys);
}

ValueFormat<level::Lamp> lamp() {
    const std::vector<BoundKey<level::Lamp>> keys{
        {"at", &level::Lamp::at, place().required()},
        {"radius", &level::Lamp::radius, number({0.5, 50}), "How far it shines, in metres."},
        {"color", &level::Lamp::color, color(), "The colour of its light."},
        {"circuit", &level::Lamp::circuit, circuit(),
         "It goes out while this circuit has no power."},
    };
    return object("lamp", keys);
}

}  // namespace nightjar::formats::as
