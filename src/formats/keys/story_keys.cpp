#include "formats/keys/level_keys.hpp"
#include "formats/keys/row_makers.hpp"

namespace nightjar {

const KeyRows& objective_keys() {
    using namespace rows;
    static const KeyRows keys{
        new_id(),
        required(word("type", Vocabulary::objective_types, "What has to be done.")),
        {"text", KeyKind::text, "What the HUD says. The default is made from its type and target."},
        {"optional", KeyKind::flag, "The level can be won without it.", "false"},
        {.name = "after",
         .kind = KeyKind::ids,
         .meaning = "Earlier objectives that unlock it.",
         .vocabulary = Vocabulary::objectives},
        only_with("optional", {"badge", KeyKind::text, "The name of the badge that it earns."}),
        only_for({"reach", "escort"},
                 required({"rect", KeyKind::rect, "The area to be in: [x, y, width, height]."})),
        only_for({"take", "destroy", "eliminate", "switch", "rescue", "escort"},
                 required({.name = "target",
                           .kind = KeyKind::ids,
                           .meaning = "What it is done to: one id, or a list.",
                           .vocabulary = Vocabulary::targets})),
        only_for({"switch"}, {"on", KeyKind::flag,
                              "Whether it must be on or open. The default is the opposite of how "
                              "it starts."}),
    };
    return keys;
}

const KeyRows& hint_keys() {
    using namespace rows;
    static const KeyRows keys = with_shape({
        required({"text", KeyKind::paragraph, "The advice. {crawl} and the like name controls."}),
        id("who", Vocabulary::operatives, "The only operative that it is for."),
        id("after", Vocabulary::objectives, "It shows only once this objective is done."),
        id("until", Vocabulary::objectives, "It stops showing once this objective is done."),
        id("until_gone", Vocabulary::targets, "It stops showing once this enemy or thing is gone."),
    });
    return keys;
}

const KeyRows& trigger_keys() {
    using namespace rows;
    static const KeyRows keys{
        holding("area", KeyKind::object, shape_keys(), "Some operative must be in this shape."),
        id("after", Vocabulary::objectives, "This objective must be done."),
        id("gone", Vocabulary::targets, "This enemy or thing must be dead, destroyed or taken."),
        id("alarm", Vocabulary::alarms, "This alarm must be ringing."),
        number("seconds", time_range, "The mission must have run this long.", "0"),
        {"text", KeyKind::paragraph, "The message that it shows."},
        {"checkpoint", KeyKind::flag, "It saves at the next safe moment.", "false"},
    };
    return keys;
}

}  // namespace nightjar
