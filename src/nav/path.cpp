#include "nav/path.hpp"

namespace nightjar::nav {

Vec2 advance_along(Path& path, Vec2 at, float stride) {
    while (!path.empty()) {
        const float to_corner = distance(at, path.front());
        if (to_corner > stride) {
            return lerp(at, path.front(), stride / to_corner);
        }
        stride -= to_corner;
        at = path.front();
        path.erase(path.begin());
    }
    return at;
}

}  // namespace nightjar::nav
