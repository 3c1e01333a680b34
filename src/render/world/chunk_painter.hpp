#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

#include "render/world/chunk_cache.hpp"

namespace nightjar::render {

/// Paints chunks on a thread of its own, since one takes about as long as a whole frame.
class ChunkPainter {
public:
    struct Job {
        ChunkCache* cache;
        ChunkCache::Key key;

        bool operator==(const Job&) const = default;
    };

    /// Stores what has been painted in its cache. Then paints whichever of these jobs need it, in
    /// order, in place of those that were waiting.
    void paint_next(const std::vector<Job>& jobs);

    /// Drops the jobs that wait, and stores the rest. Until `paint_next`, the scenery's painter is
    /// then free for the caller to use or change.
    void stop();

private:
    void work(const std::stop_token& stop);
    void store_painted();

    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::deque<Job> waiting_;
    std::optional<Job> under_way_;
    std::vector<std::pair<Job, scenery::Picture>> painted_;
    /// Started by the first job. Declared last, so that it ends while the other members exist.
    std::jthread thread_;
};

}  // namespace nightjar::render
