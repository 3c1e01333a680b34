#pragma once

// The seeded levels and the scenarios that the benchmarks run on.

#include "core/random.hpp"
#include "formats/asset_database.hpp"
#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"
#include "support/namespaces.hpp"

namespace nightjar::benchmarks {

/// 1,000 turned boxes, 0.5 to 3 m a side, on 128x128 m.
Level box_field();

/// Places where an operative can stand.
std::vector<Vec2> open_places(const Mission& mission, Random& random, int count);

struct Crowding {
    Vec2 size{100, 80};
    int walls = 300;
    int enemies = 40;
    int birds = 500;
    /// A site with doors, each in a length of fence, is in level format 2.
    int doors = 0;
    /// Whether each part of the site of the usual size has an alarm in its middle. Without doors,
    /// the alarms are the only things.
    bool has_alarms = false;
};

constexpr Crowding ten_times_the_usual{{320, 250}, 3000, 400, 5000};

/// The text of a level. Its enemies are of every kind, and its operative is safe in a pen.
std::string site_json(const Crowding& crowding);

/// Throws the first error, if there is one.
Level level_in(std::string json, const AssetDatabase& library);

/// The folder of the project's scenarios.
std::filesystem::path scenarios_folder();

/// A scenario with its waiting orders timed. Throws the first error, if there is one.
Scenario scenario_in(const std::filesystem::path& file, const AssetDatabase& library);

}  // namespace nightjar::benchmarks
