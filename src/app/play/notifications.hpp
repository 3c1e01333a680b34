#pragma once

#include <deque>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "ui/hud/hud.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::app {

double seconds_to_read(const std::string& text);

/// Keeps each notice, and each of the level's own messages, for long enough to read it.
class Notifications {
public:
    void notify(ui::Notice notice);
    void react(const level::Level& level, const sim::Event& event);

    /// Runs the timers. A message's timer stops during a pause, but a notice's does not.
    void age(double seconds, bool is_paused);

    [[nodiscard]] std::vector<ui::Notice> notices(const ui::Prompts& prompts) const;
    /// The trigger message to show now, or empty.
    [[nodiscard]] std::string message() const { return messages_.empty() ? "" : messages_.front(); }

private:
    struct TimedNotice {
        ui::Notice notice;
        double seconds_left = 0;
    };

    std::vector<TimedNotice> notices_;
    /// The queue of messages. The first has been showing for `message_age_` seconds.
    std::deque<std::string> messages_;
    double message_age_ = 0;
};

}  // namespace nightjar::app
