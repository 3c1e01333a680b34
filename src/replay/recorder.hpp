#pragma once

#include <filesystem>
#include <future>

#include "formats/scenario.hpp"
#include "replay/session.hpp"

namespace nightjar {

/// The attempt so far, expecting only the hash that it has reached.
Scenario replay_of(const Session& session);

/// The same, but expecting its story and where everyone ends up, which hold in any build.
Scenario regression_test_of(const Session& session);

/// Keeps a file of each attempt up to date as it is played, so that a killed game loses at most
/// the last second.
class Recorder {
public:
    /// `level_file` is where the level is as it is being played. If that is empty, each file holds
    /// the level. With no folder for replays, it records nothing.
    Recorder(std::filesystem::path replays, std::filesystem::path level_file)
        : replays_(std::move(replays)), level_file_(std::move(level_file)) {}

    /// What the session holds already has been recorded before, if it ever will be.
    void begin(const Session& session) { written_tick_ = session.state_of_play().tick; }

    /// Call once a frame.
    void update(const Session& session, double seconds);

    /// Writes what is left of this attempt. What follows goes in another file.
    void finish(const Session& session);

    /// Why a file could not be written, the first time that it happens; or empty.
    std::string take_fault();

    /// Returns the new file. Throws `WriteError`.
    [[nodiscard]] std::filesystem::path export_test(const Session& session,
                                                    const std::filesystem::path& folder) const;

private:
    void write(const Session& session);
    void wait_for_the_disk();

    std::filesystem::path replays_;
    std::filesystem::path level_file_;
    /// Empty until there is something to record.
    std::filesystem::path file_;
    int written_tick_ = none;
    double seconds_unwritten_ = 0;
    std::string fault_;
    bool has_failed_ = false;
    /// Gives the file that it wrote.
    std::future<std::filesystem::path> writing_;
};

}  // namespace nightjar
