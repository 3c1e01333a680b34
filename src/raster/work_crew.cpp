#include "raster/work_crew.hpp"

#include "core/index.hpp"

namespace nightjar::raster {

WorkCrew::~WorkCrew() {
    unclaimed_ = dismissed;
    unclaimed_.notify_all();
}

void WorkCrew::start(int pieces, int helpers) {
    unfinished_ = pieces;
    unclaimed_ = pieces;
    unclaimed_.notify_all();
    while (count_of(helpers_) < helpers) {
        helpers_.emplace_back([this] {
            while (unclaimed_ != dismissed) {
                take_pieces();
                unclaimed_.wait(0);
            }
        });
    }
}

void WorkCrew::take_pieces() {
    for (int left = unclaimed_; left > 0;) {
        if (unclaimed_.compare_exchange_weak(left, left - 1)) {
            work_(left - 1);
            --unfinished_;
            left = unclaimed_;
        }
    }
}

void WorkCrew::finish() {
    take_pieces();
    // What is left is a fraction of a millisecond, which is less than it takes to sleep and wake.
    while (!is_idle()) {
        std::this_thread::yield();
    }
}

}  // namespace nightjar::raster
