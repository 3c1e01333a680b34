#pragma once

#include <deque>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "ui/hud/hud.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar {

double seconds_to_read(const std::string& text);

/// Keeps each notice, and each of the level's own messages, for long enough to read it.
class News {
public:
    void notify(Notice notice);
    void react(const Level& level, const Event& event);

    /// A message waits out a pause, but notices do not.
    void age(double seconds, bool is_paused);

    [[nodiscard]] std::vector<Notice> notices(const Prompts& prompts) const;
    /// Empty if there is none.
    [[nodiscard]] std::string message() const { return messages_.empty() ? "" : messages_.front(); }

private:
    struct TimedNotice {
        Notice notice;
        double seconds_left = 0;
    };

    std::vector<TimedNotice> notices_;
    /// The first is showing, and has been for `message_age_`.
    std::deque<std::string> messages_;
    double message_age_ = 0;
};

}  // namespace nightjar
