#pragma once

#include <filesystem>
#include <future>

#include "formats/scenarios/scenario.hpp"
#include "replay/session.hpp"

namespace nightjar::replay {

/// The attempt so far as a scenario, which expects only the hash of its final state.
formats::Scenario replay_of(const Session& session);

/// The attempt as a scenario that expects milestones and final positions, which hold in any build.
formats::Scenario regression_test_of(const Session& session);

/// Keeps a file of each attempt up to date as it is played, so that a killed game loses at most
/// the last second.
class Recorder {
public:
    /// `level_file` is the path of the level being played. If it is empty, each replay embeds the
    /// level. If `replays` is empty, nothing is recorded.
    Recorder(std::filesystem::path replays, std::filesystem::path level_file)
        : replays_(std::move(replays)), level_file_(std::move(level_file)) {}

    /// Starts recording. Nothing is written until the session has moved on from its current tick.
    void begin(const Session& session) { written_tick_ = session.state_of_play().tick; }

    /// Rewrites the replay file about once a second. Call once a frame.
    void update(const Session& session, double seconds);

    /// Writes the rest of this attempt. Later play goes in a new file.
    void finish(const Session& session);

    /// The message for the first write that failed, returned only once. Otherwise empty.
    std::string take_fault();

    /// For a recorder that was made with no folder, as while a replay is only being watched.
    void record_to(std::filesystem::path replays) { replays_ = std::move(replays); }

    /// Writes a test of this level to a new file, and returns that. Throws `WriteError`.
    [[nodiscard]] std::filesystem::path export_test(const formats::Scenario& test,
                                                    const std::filesystem::path& folder) const;

private:
    void write(const Session& session);
    void wait_for_the_disk();

    std::filesystem::path replays_;
    std::filesystem::path level_file_;
    /// The replay file of this attempt. Empty until there is something to record.
    std::filesystem::path file_;
    int written_tick_ = none;
    double seconds_unwritten_ = 0;
    std::string fault_;
    bool has_failed_ = false;
    /// The write in progress, whose result is the file that it wrote.
    std::future<std::filesystem::path> writing_;
};

}  // namespace nightjar::replay
