#pragma once

#include "presentation/orders.hpp"

namespace nightjar::presentation {

/// How one kind of thing looks and sounds.
struct ThingPresentation {
    enum class Drawing {
        /// A sprite that stands up, with `_on`, `_off` and `_wreck` variants.
        device,
        /// A leaf along the thing's body, which slides away when it is open.
        door,
        /// A sprite that lies flat against a wall.
        entrance,
        /// A small sprite in a pulsing ring, until it is taken.
        item,
        /// A lantern, which is drawn with the lights.
        lamp,
    };

    Drawing drawing = Drawing::device;
    /// The cursor's text for using the thing, while it is off and while it is on. `{}` stands for
    /// the thing's title.
    std::string_view use_when_off = {};
    std::string_view use_when_on = use_when_off;
    /// The cursor's text for an operative who carries a body. Empty to use the usual text.
    std::string_view use_with_body = {};
    /// The sounds of the thing being turned on or taken, and being turned off.
    std::string_view on_sound = {};
    std::string_view off_sound = on_sound;
    std::string_view destroyed_sound = "clang";
    /// The sound of someone getting in or out.
    std::string_view boarding_sound = {};
    /// The icon for being aboard, and for the orders that board and steer.
    const char* crew_icon = "";
    /// An icon over a device, which is lit while the device is on.
    std::string_view status_icon = {};
    /// The icon shown with the time left until the thing switches back.
    std::string_view timer_icon = "power";
    Tone timer_tone = Tone::neutral;
    /// Whether the thing glows red and sounds the siren while it is on.
    bool is_siren = false;
};

ThingPresentation presentation_of(const level::ThingSetup& thing);

/// The metres from a thing's edge to the middle of its badge.
constexpr float badge_clearance = 0.55F;

/// Where the badge that lets a lorry's brake off is drawn and clicked: just behind the lorry.
inline Vec2 brake_badge_place(const level::ThingSetup& lorry) {
    return lorry.at - direction_of(lorry.facing) * (lorry.type.stats.length / 2 + badge_clearance);
}

/// Where a device's `status_icon` is drawn and clicked: just above it.
inline Vec2 status_badge_place(const level::ThingSetup& device) {
    return device.at - Vec2{0, device.type.stats.body_radius + badge_clearance};
}

}  // namespace nightjar::presentation
