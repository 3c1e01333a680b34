#pragma once

#include <functional>
#include <vector>

#include "support/namespaces.hpp"

namespace nightjar::benchmarks {

using Work = std::function<void()>;

/// Of this thread's time on a processor, so that other programs disturb it less.
double seconds_of(const Work& work);

/// The median time of each. They take turns, which spreads any disturbance over all of them.
std::vector<double> median_seconds(const std::vector<Work>& rivals, int rounds);

/// The value that a share, from 0 to 1, of them do not exceed.
double percentile(std::vector<double> values, double share);

/// The most memory that this process has had resident.
double peak_megabytes();

struct Cost {
    double seconds = 0;
    /// The peak of resident memory, with whatever the benchmark held before.
    double megabytes = 0;
};

/// Does the work in a child process, which has its own peak of memory. Throws if the work does.
Cost cost_apart(const Work& work);

}  // namespace nightjar::benchmarks
