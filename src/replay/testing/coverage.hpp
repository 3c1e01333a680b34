#pragma once

#include <set>
#include <string>
#include <tuple>

#include "formats/asset_database.hpp"
#include "sim/event.hpp"

namespace nightjar::replay {

/// Which transitions of the shipped brains have been taken. `then` and `else` count separately.
/// Each level format has its own brains, which count only if some run used that format.
class Coverage {
public:
    /// The asset database must outlive this object.
    explicit Coverage(const formats::AssetDatabase& library) : library_(library) {}

    void add_run(const level::Level& level, const sim::Events& events);

    [[nodiscard]] bool is_complete() const;

    /// A line for each brain, and one for each transition that was never taken.
    [[nodiscard]] std::string report() const;

private:
    struct Tally {
        std::string brain;
        int total = 0;
        std::vector<std::string> missed = {};
    };

    [[nodiscard]] Tally tally(int format, const level::Brain& brain) const;
    [[nodiscard]] std::vector<Tally> tallies() const;

    const formats::AssetDatabase& library_;
    std::set<int> formats_;
    /// Each transition taken: the level format, the brain's name, its number, and whether it held.
    std::set<std::tuple<int, std::string, int, bool>> taken_;
};

}  // namespace nightjar::replay
