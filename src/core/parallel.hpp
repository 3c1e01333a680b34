#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace nightjar {

inline int core_count() {
    return std::max(static_cast<int>(std::thread::hardware_concurrency()), 1);
}

// Where g++ 12 does not inline this constructor, it takes the source itself for uninitialised.
#pragma GCC diagnostic push
#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif
inline std::stop_source new_stop_source() {
    return {};
}
#pragma GCC diagnostic pop

/// Whether a job has been started, and its result is not ready yet.
template <class Future>
bool is_running(const Future& job) {
    return job.valid() && job.wait_for(std::chrono::seconds(0)) != std::future_status::ready;
}

/// Whether a job has a result that has not been taken yet.
template <class Future>
bool is_ready(const Future& job) {
    return job.valid() && !is_running(job);
}

/// Calls `work(index)` for each index below `count`, on up to `threads` threads. Each result is
/// passed to `take` on the calling thread, in order of index, as soon as it is ready.
template <class Work, class Take>
void map_in_parallel(int count, int threads, Work work, Take take) {
    using Result = std::invoke_result_t<Work, int>;
    std::vector<std::packaged_task<Result()>> tasks;
    std::vector<std::future<Result>> results;
    results.reserve(count);
    for (int index = 0; index < count; ++index) {
        results.push_back(tasks.emplace_back([&work, index] { return work(index); }).get_future());
    }
    std::atomic<int> next = 0;
    std::vector<std::jthread> workers(std::min(threads, count));
    for (std::jthread& worker : workers) {
        worker = std::jthread([&](const std::stop_token& stop) {
            for (int index = next++; index < count && !stop.stop_requested(); index = next++) {
                tasks[index]();
            }
        });
    }
    for (std::future<Result>& result : results) {
        take(result.get());
    }
}

}  // namespace nightjar
