#pragma once

// Turns a scenario's waiting orders into timed ones, so that `tick` never sees a condition.

#include "formats/scenarios/scenario.hpp"

namespace nightjar::replay {

/// Runs the scenario, and gives each waiting order the tick at which its cue came. If the time runs
/// out first, there is a warning. Does nothing if no order waits.
void schedule_orders(formats::Scenario& scenario, files::Diagnostics& diagnostics);

/// A scenario that is ready to run: loaded, with its orders scheduled.
std::optional<formats::Scenario> load_scheduled(const std::filesystem::path& path,
                                                const formats::AssetDatabase& library,
                                                files::Diagnostics& diagnostics);

/// The first of each operative's orders that were still waiting when the run ended.
std::vector<const formats::WrittenOrder*> stuck_orders_of(const formats::Scenario& scenario);

/// Such as `heron was still waiting for a way to do it unseen`.
std::string describe_wait(const formats::WrittenOrder& stuck, const level::Level& level);

}  // namespace nightjar::replay
