#include "render/world/chunk_painter.hpp"

#include "platform/process.hpp"

namespace nightjar::render {

void ChunkPainter::store_painted() {
    for (const auto& [job, picture] : std::exchange(painted_, {})) {
        job.cache->store(job.key, picture);
    }
}

void ChunkPainter::paint_next(const std::vector<Job>& jobs) {
    const std::scoped_lock lock(mutex_);
    store_painted();
    waiting_.clear();
    for (const Job& job : jobs) {
        if (job.cache->needs_painting(job.key) && job != under_way_ &&
            std::ranges::count(waiting_, job) == 0) {
            waiting_.push_back(job);
        }
    }
    if (!waiting_.empty() && !thread_.joinable()) {
        thread_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
    }
    changed_.notify_all();
}

void ChunkPainter::stop() {
    std::unique_lock lock(mutex_);
    waiting_.clear();
    changed_.wait(lock, [this] { return !under_way_; });
    store_painted();
}

void ChunkPainter::work(const std::stop_token& stop) {
    platform::yield_to_frames();
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [this] { return !waiting_.empty(); }) &&
           !stop.stop_requested()) {
        const Job job = under_way_.emplace(waiting_.front());
        waiting_.pop_front();
        lock.unlock();
        scenery::Picture picture = job.cache->paint(job.key);
        lock.lock();
        painted_.emplace_back(job, std::move(picture));
        under_way_.reset();
        changed_.notify_all();
    }
}

}  // namespace nightjar::render
