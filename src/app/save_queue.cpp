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

void SaveQueue::add(Request request) {
    const auto write = [this](const Request& save, const std::shared_future<Outcome>& earlier) {
        platform::yield_to_frames();
        if (earlier.valid()) {
            earlier.wait();
        }
        try {
            store_.save(save.kind, save.name, save.level, save.snapshot,
                        platform::encode_thumbnail(save.picture.get()));
        } catch (const std::exception& error) {
            return Outcome{save.kind, error.what()};
        }
        return Outcome{save.kind, ""};
    };
    jobs_.push_back(std::async(std::launch::async, write, std::move(request),
                               jobs_.empty() ? std::shared_future<Outcome>() : jobs_.back()));
}

std::optional<SaveQueue::Outcome> SaveQueue::take_outcome() {
    if (jobs_.empty() || is_running(jobs_.front())) {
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
