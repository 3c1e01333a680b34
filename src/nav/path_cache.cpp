#include "nav/path_cache.hpp"

#include <array>
#include <bit>
#include <mutex>

#include "core/random.hpp"

namespace nightjar::nav {

Path cached_path(const NavMesh& mesh, std::uint64_t links_hash, Vec2 from, Vec2 to,
                 const std::function<Path()>& plan) {
    using Key = std::array<std::uint64_t, 4>;
    // About 2 MB. A path replaces whichever had its slot, so no tick has to clear them all.
    constexpr std::size_t slot_count = 16'384;
    static std::vector<std::pair<Key, Path>> slots(slot_count);
    static std::mutex mutex;

    const Key key{mesh.serial(), links_hash, std::bit_cast<std::uint64_t>(from),
                  std::bit_cast<std::uint64_t>(to)};
    std::uint64_t hash = 0;
    for (const std::uint64_t part : key) {
        hash = Random{hash ^ part}.next();
    }
    std::pair<Key, Path>& slot = slots[hash % slot_count];
    if (const std::scoped_lock lock(mutex); slot.first == key) {
        return slot.second;
    }
    Path path = plan();
    const std::scoped_lock lock(mutex);
    slot = {key, path};
    return path;
}

}  // namespace nightjar::nav
