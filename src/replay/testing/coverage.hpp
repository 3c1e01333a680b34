#pragma once

#include <set>
#include <string>
#include <tuple>

#include "formats/asset_database.hpp"
#include "sim/event.hpp"

namespace nightjar::replay {

/// Which transitions of the shipped brains have been taken. `then` and `else` count separately.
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
        int total = 0;
        std::vector<std::string> missed;
    };

    [[nodiscard]] Tally tally(const level::Brain& brain) const;

    const formats::AssetDatabase& library_;
    /// Each transition taken: the brain's name, the transition's number and the state reached.
    std::set<std::tuple<std::string, int, std::string>> taken_;
};

}  // namespace nightjar::replay
