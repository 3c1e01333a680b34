#pragma once

#include <deque>
#include <future>

#include "solver/search/workspace.hpp"

namespace nightjar::solver {

/// Runs a fixed number of jobs at once, each in a workspace of its own, and hands back their
/// results in the order that they were started. So no result depends on which thread was quicker.
template <class Result>
class JobQueue {
public:
    struct Outcome {
        Result result;
        std::int64_t work = 0;
        /// Whether the budget ran out before the job was done.
        bool is_cut_short = false;
    };

    /// With `std::launch::deferred`, each job runs on the caller's thread as its result is taken.
    JobQueue(std::vector<std::unique_ptr<Workspace>> workspaces, std::launch launch)
        : workspaces_(std::move(workspaces)), launch_(launch) {}

    [[nodiscard]] bool empty() const { return jobs_.empty(); }
    [[nodiscard]] bool is_full() const { return jobs_.size() == workspaces_.size(); }

    /// Starts `work(workspace)`, which may spend what is left on `meter`. The queue must not be
    /// full.
    template <class Work>
    void start(const WorkMeter& meter, Work work) {
        Workspace& workspace = *workspaces_[started_++ % workspaces_.size()];
        workspace.meter = WorkMeter(meter.remainder());
        jobs_.push_back(std::async(launch_, [&workspace, job = std::move(work)] {
            workspace.trim();
            Result result = job(workspace);
            return Outcome{std::move(result), workspace.meter.work(), workspace.meter.is_spent()};
        }));
    }

    /// Waits for the oldest job. The queue must not be empty.
    Outcome take() {
        Outcome outcome = jobs_.front().get();
        jobs_.pop_front();
        return outcome;
    }

private:
    std::vector<std::unique_ptr<Workspace>> workspaces_;
    std::launch launch_;
    std::size_t started_ = 0;
    /// Declared last, so that the jobs are waited for while their workspaces still exist.
    std::deque<std::future<Outcome>> jobs_;
};

}  // namespace nightjar::solver
