// The keys of walls, patches, props and lamps.

#include "formats/keys/object_formats.hpp"

namespace nightjar::as {
namespace {

WallStyle default_style(const Wall& wall) {
    switch (wall.type) {
        case WallType::low:
            return WallStyle::sandbags;
        case WallType::fence:
            return WallStyle::wire;
        case WallType::deep_water:
            return WallStyle::sea;
        case WallType::wall:
            break;
    }
    return wall.shape.kind == ShapeKind::circle ? WallStyle::tank : WallStyle::stone;
}

}  // namespace

ValueFormat<Wall> wall() {
    const WordMeanings types{
        {"wall", "Stops movement, sight and bullets."},
        {"low", "Stops movement, and hides someone crawling behind it."},
        {"fence", "Stops movement only, until it is cut."},
        {"deep_water", "Stops movement only, and cannot be cut."},
    };
    const std::vector<BoundKey<Wall>> keys{
        {"type", &Wall::type, choice<WallType>("wall type", types),
         "All stop movement. A wall also stops sight and bullets, a low one hides a crawler, "
         "and a fence can be cut."},
        {"style", &Wall::style, choice<WallStyle>("style"),
         "Its look alone. The default follows its type.", default_style},
    };
    return shaped_object("wall", &Wall::shape, keys);
}

ValueFormat<Patch> patch() {
    const std::vector<BoundKey<Patch>> keys{
        {"surface", &Patch::surface, choice<Surface>("surface").required(),
         "Gravel and water are loud, snow and mud keep footprints, and crops hide a crawler."},
    };
    return shaped_object("patch", &Patch::shape, keys);
}

ValueFormat<Prop> prop() {
    const std::vector<BoundKey<Prop>> keys{
        {"sprite", &Prop::sprite, asset("prop", Vocabulary::props).required(R"("pallet")"),
         "What it is."},
        {"at", &Prop::at, place().required()},
        {"angle", &Prop::angle, number(heading_range), "Degrees clockwise."},
        {"scale", &Prop::scale, number({0.1, 10}), "Times its usual size."},
    };
    return object("prop", keys);
}

ValueFormat<Lamp> lamp() {
    const std::vector<BoundKey<Lamp>> keys{
        {"at", &Lamp::at, place().required()},
        {"radius", &Lamp::radius, number({0.5, 50}), "How far it shines, in metres."},
        {"color", &Lamp::color, color(), "The colour of its light."},
        {"circuit", &Lamp::circuit, circuit(), "It goes out while this circuit has no power."},
    };
    return object("lamp", keys);
}

}  // namespace nightjar::as
