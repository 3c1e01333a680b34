#include "measuring.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <iostream>

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace nightjar::benchmarks {
namespace {

double thread_clock() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

double seconds_in(timeval time) {
    return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

double megabytes_in(const rusage& usage) {
    constexpr double kilobytes_in_a_megabyte = 1024;
    return static_cast<double>(usage.ru_maxrss) / kilobytes_in_a_megabyte;
}

[[noreturn]] void work_and_exit(const Work& work) {
    int status = 0;
    try {
        work();
    } catch (const std::exception& error) {
        std::cerr << "error: " << error.what() << '\n';
        status = 1;
    }
    std::fflush(stdout);
    _exit(status);
}

}  // namespace

double seconds_of(const Work& work) {
    const double start = thread_clock();
    work();
    return thread_clock() - start;
}

std::vector<double> median_seconds(const std::vector<Work>& rivals, int rounds) {
    std::vector<std::vector<double>> times(rivals.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
            times[rival].push_back(seconds_of(rivals[rival]));
        }
    }
    std::vector<double> medians(rivals.size());
    std::ranges::transform(times, medians.begin(),
                           [](const std::vector<double>& own) { return percentile(own, 0.5); });
    return medians;
}

double percentile(std::vector<double> values, double share) {
    std::ranges::sort(values);
    return values.at(static_cast<std::size_t>(share * static_cast<double>(values.size() - 1)));
}

double peak_megabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return megabytes_in(usage);
}

Cost cost_apart(const Work& work) {
    std::fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        work_and_exit(work);
    }
    int status = 0;
    rusage usage{};
    if (child < 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
        throw std::runtime_error("a measurement failed");
    }
    return {seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime), megabytes_in(usage)};
}

}  // namespace nightjar::benchmarks
