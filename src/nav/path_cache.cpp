#include "nav/path_cache.hpp"

#include <array>
#include <bit>
#include <map>

namespace nightjar::nav {

Path cached_path_towards(const NavMesh& mesh, Vec2 from, Vec2 to) {
    // About 3 MB. Each thread has its own, so that the forecast never holds up a frame.
    constexpr std::size_t most_paths = 16'384;
    thread_local std::map<std::array<std::uint64_t, 3>, Path> paths;

    const std::array key{mesh.serial(), std::bit_cast<std::uint64_t>(from),
                         std::bit_cast<std::uint64_t>(to)};
    if (const auto known = paths.find(key); known != paths.end()) {
        return known->second;
    }
    if (paths.size() == most_paths) {
        paths.clear();
    }
    return paths.emplace(key, mesh.path_towards(from, to)).first->second;
}

}  // namespace nightjar::nav
