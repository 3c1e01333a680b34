#include "formats/keys/level_keys.hpp"
#include "formats/keys/row_makers.hpp"

namespace nightjar {

const KeyRows& shape_keys() {
    using namespace rows;
    static const KeyRows keys{
        {"rect", KeyKind::rect, "[x, y, width, height] in metres."},
        {"polygon", KeyKind::points, "Corners in either order. It may not cross itself."},
        {"line", KeyKind::points, "Points along it. Repeat the first one last for a closed ring."},
        {"circle", KeyKind::circle, "[x, y, radius] in metres."},
        only_with("rect",
                  number("angle", heading_range, "Degrees clockwise about its centre.", "0")),
        only_with("line", number("thickness", thickness_range, "Metres across the line.", "0.3")),
    };
    return keys;
}

KeyRows with_shape(const KeyRows& others) {
    KeyRows keys = shape_keys();
    keys.insert(keys.end(), others.begin(), others.end());
    return keys;
}

const KeyRows& wall_keys() {
    using namespace rows;
    static const KeyRows keys = with_shape({
        word("type", Vocabulary::wall_types,
             "All stop movement. A wall also stops sight and bullets, a low one hides a crawler, "
             "and a fence can be cut.",
             R"("wall")"),
        word("style", Vocabulary::wall_styles, "Its look alone. The default follows its type."),
    });
    return keys;
}

const KeyRows& patch_keys() {
    using namespace rows;
    static const KeyRows keys = with_shape({
        required(word("surface", Vocabulary::surfaces,
                      "Gravel and water are loud, snow and mud keep footprints, and crops hide a "
                      "crawler.")),
    });
    return keys;
}

const KeyRows& prop_keys() {
    using namespace rows;
    static const KeyRows keys{
        required(word("sprite", Vocabulary::props, "What it is.")),
        place(),
        number("angle", heading_range, "Degrees clockwise.", "0"),
        number("scale", prop_scale_range, "Times its usual size.", "1"),
    };
    return keys;
}

const KeyRows& lamp_keys() {
    using namespace rows;
    static const KeyRows keys{
        place(),
        number("radius", lamp_radius_range, "How far it shines, in metres.", "6"),
        {"color", KeyKind::color, "The colour of its light.", R"("#ffb060")"},
        {"circuit", KeyKind::circuit, "It goes out while this circuit has no power."},
    };
    return keys;
}

}  // namespace nightjar
