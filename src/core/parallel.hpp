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

/// Calls `work(index)` for each index below `count`, on up to `threads` threads, one of which is
/// the caller's. `work` must not throw.
template <class Work>
void for_each_in_parallel(int count, int threads, Work work) {
    std::atomic<int> next = 0;
    const auto take_turns = [&] {
        for (int index = next++; index < count; index = next++) {
            work(index);
        }
    };
    std::vector<std::jthread> helpers(std::max(std::min(threads, count) - 1, 0));
    for (std::jthread& helper : helpers) {
        helper = std::jthread(take_turns);
    }
    take_turns();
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
