#include "presentation/things.hpp"

namespace nightjar::presentation {

ThingPresentation presentation_of(const level::ThingSetup& thing) {
    using Drawing = ThingPresentation::Drawing;
    const bool is_powered = thing.circuit != none;
    switch (thing.type.kind) {
        case level::ThingKind::door:
            return {.drawing = Drawing::door,
                    .use_when_off = "Open {}",
                    .use_when_on = "Shut {}",
                    .on_sound = is_powered ? "gate" : "door_open",
                    .off_sound = is_powered ? "gate" : "door_close",
                    .timer_icon = "door"};
        case level::ThingKind::power_source:
            return {.use_when_off = "Turn on {}",
                    .use_when_on = "Turn off {}",
                    .on_sound = "switch",
                    .status_icon = "power"};
        case level::ThingKind::target:
        case level::ThingKind::crate:
            return {};
        case level::ThingKind::vehicle:
            return {.use_when_off = "Board {}",
                    .on_sound = "let_go",
                    .destroyed_sound = "explosion",
                    .boarding_sound = thing.floats() ? "boat_knock" : "cab_door",
                    .crew_icon = thing.floats() ? "boat" : "wheel"};
        case level::ThingKind::hazard:
            return {.use_when_off = "Let {} go: it will look like an accident",
                    .on_sound = "let_go"};
        case level::ThingKind::pickup:
            return {.drawing = Drawing::item, .use_when_off = "Take {}", .on_sound = "pickup"};
        case level::ThingKind::hideout:
            return {.drawing = Drawing::entrance,
                    .use_when_off = "Hide inside",
                    .use_with_body = "Hide the body inside"};
        case level::ThingKind::alarm:
            return {.timer_icon = "bell", .timer_tone = Tone::danger, .is_siren = true};
        case level::ThingKind::lamp:
            return {.drawing = Drawing::lamp,
                    .use_when_off = "Light {}",
                    .use_when_on = "Put out {}",
                    .on_sound = "switch",
                    .off_sound = "snuff",
                    .destroyed_sound = "glass"};
    }
    return {};
}

}  // namespace nightjar::presentation
