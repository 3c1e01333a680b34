#pragma once

#include <memory>
#include <optional>

#include "core/parallel.hpp"
#include "sim/mission.hpp"

namespace nightjar::replay {

/// Runs one job at a time on another thread. A mission keeps a cache, so the job is given a twin.
template <class Result>
class MissionWorker {
public:
    /// The mission must outlive the worker.
    explicit MissionWorker(const sim::Mission& mission) : original_(mission) {}
    ~MissionWorker() { cancel(); }
    MissionWorker(const MissionWorker&) = delete;
    MissionWorker& operator=(const MissionWorker&) = delete;

    /// Whether there is a job whose result has yet to be taken.
    [[nodiscard]] bool is_busy() const { return job_.valid(); }

    /// Starts `work(twin, stop_token)`. The worker must not be busy.
    template <class Work>
    void start(Work work) {
        stop_ = new_stop_source();
        job_ =
            std::async(std::launch::async, [this, job = std::move(work), stop = stop_.get_token()] {
                if (!twin_) {
                    twin_ = original_.twin();
                }
                return job(*twin_, stop);
            });
    }

    /// Asks the job to stop, and drops its result.
    void cancel() { stop_.request_stop(); }

    /// The job's result, if it has finished and was not cancelled.
    std::optional<Result> take_result() {
        if (!is_ready(job_)) {
            return std::nullopt;
        }
        Result result = job_.get();
        return stop_.stop_requested() ? std::nullopt : std::optional(std::move(result));
    }

    std::optional<Result> wait_for_result() {
        wait();
        return take_result();
    }

    /// The worker must be busy.
    void wait_for(std::chrono::microseconds longest) const { job_.wait_for(longest); }

    void wait() const {
        if (job_.valid()) {
            job_.wait();
        }
    }

private:
    const sim::Mission& original_;
    /// Only a running job touches it.
    std::unique_ptr<sim::Mission> twin_;
    std::stop_source stop_ = new_stop_source();
    /// Declared last, so that its destructor waits for the job while the other members still exist.
    std::future<Result> job_;
};

}  // namespace nightjar::replay
