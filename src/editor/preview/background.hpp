#pragma once

#include <functional>
#include <future>
#include <memory>
#include <thread>

#include "editor/document/blueprint.hpp"

namespace nightjar {

/// Works something out about a level on another thread, so that no frame waits for it.
template <class Answer>
class Background {
public:
    using Subject = std::shared_ptr<const Blueprint>;
    /// It is given the level's text, and must touch nothing that another thread may change.
    using Work = std::function<Answer(const std::string& text, const std::stop_token& stop)>;

    explicit Background(Work work) : work_(std::move(work)) {}

    /// Call once a frame with the level that an answer is wanted for, or null for none.
    void follow(const Subject& wanted) {
        if (job_.valid() && job_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
            Answer answer = job_.get();
            if (!thread_.get_stop_token().stop_requested()) {
                answer_ = std::move(answer);
                answered_ = asked_;
            }
        }
        if (job_.valid() && wanted != asked_) {
            thread_.request_stop();
        } else if (!job_.valid() && wanted && wanted != answered_) {
            asked_ = wanted;
            std::packaged_task<Answer(const std::stop_token&)> task(
                std::bind_front(work_, wanted->json().text()));
            job_ = task.get_future();
            thread_ = std::jthread(std::move(task));
        }
    }

    /// The latest, which may be about an earlier version of the level.
    [[nodiscard]] const Answer& answer() const { return answer_; }
    [[nodiscard]] bool is_about(const Subject& level) const { return level && level == answered_; }

private:
    Work work_;
    Subject asked_;
    Subject answered_;
    Answer answer_ = {};
    std::future<Answer> job_;
    /// Last, so that it is stopped and waited for before anything that it uses goes.
    std::jthread thread_;
};

}  // namespace nightjar
