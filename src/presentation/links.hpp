#pragma once

#include <string_view>

#include "level/terrain.hpp"

namespace nightjar::presentation {

/// How one type of link is marked, and what the cursor says of a way that takes it.
struct LinkPresentation {
    std::string_view icon;
    std::string_view way;
};

constexpr LinkPresentation presentation_of(level::LinkType type) {
    switch (type) {
        case level::LinkType::ladder:
            return {"ladder", "By the ladder, in full view"};
        case level::LinkType::ivy:
            return {"ivy", "By the ivy, in full view"};
        case level::LinkType::drop:
            return {"jump", "Drops down, with no way back"};
        case level::LinkType::window:
            return {"window", "Through the open window"};
        case level::LinkType::stairs:
            break;
    }
    return {"stairs", {}};
}

}  // namespace nightjar::presentation
