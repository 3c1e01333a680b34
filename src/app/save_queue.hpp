#pragma once

#include <deque>
#include <future>

#include "platform/sdl.hpp"
#include "replay/save_store.hpp"

namespace nightjar::app {

/// Writes saves on another thread, one after another. Checking one and syncing it to the disk takes
/// many frames.
class SaveQueue {
public:
    struct Request {
        formats::SaveKind kind;
        /// Only a named save has a name.
        std::string name;
        level::Level level;
        formats::SaveSnapshot snapshot;
        platform::SurfacePtr picture;
    };

    struct Outcome {
        int save;
        formats::SaveKind kind;
        /// Why the game was not saved. Empty if it was.
        std::string fault;
    };

    explicit SaveQueue(replay::SaveStore store) : store_(std::move(store)) {}
    /// Waits for the disk. A fault that nobody has taken goes to stderr.
    ~SaveQueue();
    SaveQueue(const SaveQueue&) = delete;
    SaveQueue& operator=(const SaveQueue&) = delete;

    /// Returns the number by which the outcome will name this save.
    int add(Request request);

    /// The oldest save's outcome, if it is known. Each is given once.
    std::optional<Outcome> take_outcome();

    void wait() const;
    /// Waits first, so that no save is missed.
    [[nodiscard]] const replay::SaveStore& store() const;

private:
    replay::SaveStore store_;
    std::deque<std::shared_future<Outcome>> jobs_;
    int saves_added_ = 0;
};

}  // namespace nightjar::app
