#pragma once

#include <string_view>

#include "level/floors.hpp"

namespace nightjar::presentation {

/// How one type of link is marked, and what the cursor says of a way that takes it.
struct LinkPresentation {
    std::string_view icon;
    std::string_view way;
};

constexpr LinkPresentation presentation_of(level::LinkType type) {
    switch (type) {
        case level::LinkType::ladder:
            return {"ladder", "By the ladder, upright"};
        case level::LinkType::ivy:
            return {"ivy", "By the ivy, upright"};
        case level::LinkType::drop:
            return {"jump", "Drops down, with no way back"};
        case level::LinkType::window:
            return {"window", "Through the open window"};
        case level::LinkType::stairs:
            break;
    }
    return {"stairs", {}};
}

/// Where a usable link's badge is drawn and clicked. A window's is on it. Any other stands beside
/// the link, so that it hides neither the link nor a climber.
inline Vec2 badge_place(const level::Floors& floors, const level::Link& link) {
    constexpr float clearance = 0.45F;
    if (link.type == level::LinkType::window) {
        return lerp(link.from, link.to, 0.5F);
    }
    const float half_width = link.type == level::LinkType::stairs ? level::stairs_width / 2 : 0.35F;
    return floors.edge_on(link) +
           right_of(normalised(link.to - link.from)) * (half_width + clearance);
}

}  // namespace nightjar::presentation
