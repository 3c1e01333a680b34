#pragma once

#include "presentation/orders.hpp"

namespace nightjar {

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
    };

    Drawing drawing = Drawing::device;
    /// What the cursor says that using it would do, while it is off and while it is on. `{}` stands
    /// for its title.
    std::string_view use_when_off = {};
    std::string_view use_when_on = use_when_off;
    /// Replaces those for an operative who carries a body, unless it is empty.
    std::string_view use_with_body = {};
    /// Played as it is turned on or taken, and as it is turned off.
    std::string_view on_sound = {};
    std::string_view off_sound = on_sound;
    /// An icon over a device, which is lit while the device is on.
    std::string_view status_icon = {};
    /// Shown with the time left until it switches back.
    std::string_view timer_icon = "power";
    Tone timer_tone = Tone::neutral;
    /// While it is on, it glows red and sounds the siren.
    bool is_siren = false;
};

ThingPresentation presentation_of(const ThingSetup& thing);

}  // namespace nightjar
