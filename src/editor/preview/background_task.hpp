#pragma once

#include <functional>
#include <future>
#include <memory>
#include <thread>

#include "core/parallel.hpp"
#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

/// Computes a result for a level on another thread, so that no frame waits for it.
template <class Result>
class BackgroundTask {
public:
    using LevelPointer = std::shared_ptr<const LevelSnapshot>;
    /// Runs on the worker thread, so it must touch nothing that another thread may change.
    using Work = std::function<Result(const std::string& text, const std::stop_token& stop)>;

    explicit BackgroundTask(Work work) : work_(std::move(work)) {}

    /// Call once a frame with the level to analyse, or null. Work on any other level is cancelled.
    void follow(const LevelPointer& wanted) {
        if (is_ready(future_)) {
            Result result = future_.get();
            if (!thread_.get_stop_token().stop_requested()) {
                result_ = std::move(result);
                finished_for_ = started_for_;
            }
        }
        if (future_.valid() && wanted != started_for_) {
            thread_.request_stop();
        } else if (!future_.valid() && wanted && wanted != finished_for_) {
            started_for_ = wanted;
            std::packaged_task<Result(const std::stop_token&)> task(
                std::bind_front(work_, wanted->json().text()));
            future_ = task.get_future();
            thread_ = std::jthread(std::move(task));
        }
    }

    /// Cancels any work, and returns once the thread has ended.
    void stop_and_wait() {
        thread_ = {};
        future_ = {};
    }

    /// The latest result, which may be for an earlier version of the level.
    [[nodiscard]] const Result& result() const { return result_; }
    [[nodiscard]] bool is_result_for(const LevelPointer& level) const {
        return level && level == finished_for_;
    }

private:
    Work work_;
    LevelPointer started_for_;
    LevelPointer finished_for_;
    Result result_ = {};
    std::future<Result> future_;
    /// Declared last, so that the thread is joined before the members that it uses are destroyed.
    std::jthread thread_;
};

}  // namespace nightjar::editor
