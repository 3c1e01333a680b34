#include "app/save_queue.hpp"

#include <iostream>

#include "core/parallel.hpp"
#include "platform/process.hpp"
#include "platform/thumbnail.hpp"

namespace nightjar::app {

SaveQueue::~SaveQueue() {
    wait();
    while (const std::optional<Outcome> outcome = take_outcome()) {
        if (!outcome->fault.empty()) {
            std::cerr << "nightjar: " << outcome->fault << '\n';
        }
    }
}

int SaveQueue::add(Request request) {
    const auto write = [this, number = saves_added_](const Request& save,
                                                     std::shared_future<Outcome>&& earlier) {
        platform::yield_to_frames();
        // A future holds its job's arguments, so a chain of them would hold every level.
        if (const std::shared_future<Outcome> turn = std::move(earlier); turn.valid()) {
            turn.wait();
        }
        try {
            store_.save(save.kind, save.name, save.level, save.snapshot,
                        platform::encode_thumbnail(save.picture.get()));
        } catch (const std::exception& error) {
            return Outcome{number, save.kind, error.what()};
        }
        return Outcome{number, save.kind, ""};
    };
    jobs_.push_back(std::async(std::launch::async, write, std::move(request),
                               jobs_.empty() ? std::shared_future<Outcome>() : jobs_.back()));
    return saves_added_++;
}

std::optional<SaveQueue::Outcome> SaveQueue::take_outcome() {
    if (jobs_.empty() || !is_ready(jobs_.front())) {
        return std::nullopt;
    }
    Outcome outcome = jobs_.front().get();
    jobs_.pop_front();
    return outcome;
}

void SaveQueue::wait() const {
    if (!jobs_.empty()) {
        jobs_.back().wait();
    }
}

const replay::SaveStore& SaveQueue::store() const {
    wait();
    return store_;
}

}  // namespace nightjar::app
