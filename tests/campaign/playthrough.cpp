#include "campaign/playthrough.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "replay/playback.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/task_rules.hpp"
#include "sim/story/badges.hpp"
#include "sim/things/alarm.hpp"

namespace nightjar::test {
namespace {

constexpr float square_side = 4;

bool is_squad_waiting(const State& state) {
    return std::ranges::all_of(state.operatives, [](const Operative& operative) {
        return is_idle(operative) && length(operative.velocity) < 0.1F;
    });
}

bool is_specialist_work(const Level& level, const Order& task) {
    return std::ranges::count_if(level.operatives, [&](const OperativeSetup& one) {
               return is_able(one.type, task.kind);
           }) == 1;
}

void note_event(Playthrough& played, const Level& level, const Event& event) {
    if (const auto* met = event.as<ObjectiveDone>();
        met != nullptr && !level.objectives[met->objective].is_optional) {
        played.objectives.push_back(met->objective);
    }
    if (const auto* done = event.as<TaskDone>();
        done != nullptr && is_specialist_work(level, done->order)) {
        played.specialists.insert(done->order.who);
    }
    played.checkpoints += event.as<CheckpointRequested>() != nullptr ? 1 : 0;
}

}  // namespace

Playthrough play_through(const Scenario& scenario) {
    const Mission mission(scenario.level);
    Playthrough played{.name = std::filesystem::path(scenario.file).stem(),
                       .end = without_birds(starting_state(mission, scenario))};
    State& state = played.end;
    int wait_ticks = 0;
    for (Events events; !has_ended(scenario, state); events.clear()) {
        tick_with(mission, state, scenario, events);
        for (const Operative& operative : state.operatives) {
            played.squares.emplace(static_cast<int>(operative.at.x / square_side),
                                   static_cast<int>(operative.at.y / square_side));
        }
        wait_ticks = is_squad_waiting(state) ? wait_ticks + 1 : 0;
        played.idle_ticks += wait_ticks > 0 ? 1 : 0;
        played.longest_wait_ticks = std::max(played.longest_wait_ticks, wait_ticks);
        if (played.ticks_after_alarm > 0 || is_any_alarm_ringing(mission, state)) {
            ++played.ticks_after_alarm;
        }
        for (const Event& event : events) {
            note_event(played, mission.level, event);
        }
    }
    return played;
}

State stand_for(const Level& level, int seconds) {
    Scenario standing;
    standing.level = level;
    standing.ticks = to_ticks(seconds);
    return play_through(standing).end;
}

double shared_ground(const Playthrough& first, const Playthrough& second) {
    const auto shared = std::ranges::count_if(
        first.squares, [&](const auto& square) { return second.squares.contains(square); });
    return static_cast<double>(shared) /
           static_cast<double>(std::min(first.squares.size(), second.squares.size()));
}

std::string summary_of(const Playthrough& played, const Level& level) {
    std::vector<std::string> objectives;
    objectives.reserve(played.objectives.size());
    for (const int objective : played.objectives) {
        objectives.push_back(level.objectives[objective].id);
    }
    std::vector<std::string> badges;
    for (const Badge& badge : badges_of(level)) {
        if (is_earned(badge, level, played.end)) {
            badges.push_back(id_of(level, badge));
        }
    }
    return fmt::format(
        "{}: {:.0f} s, {:.0f}% idle, longest wait {:.1f} s, {} squares, {} checkpoints; does {}; "
        "earns {}",
        played.name, to_seconds(played.end.tick), 100.0 * played.idle_ticks / played.end.tick,
        to_seconds(played.longest_wait_ticks), played.squares.size(), played.checkpoints,
        fmt::join(objectives, ", "), fmt::join(badges, ", "));
}

}  // namespace nightjar::test
