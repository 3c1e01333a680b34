#pragma once

#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/event.hpp"
#include "ui/hud/hud.hpp"

namespace nightjar::app {

double seconds_to_read(const std::string& text);

/// The queue for the HUD's one message. Bad news and answers to the player come first, and what
/// they interrupt carries on afterwards.
class Notifications {
public:
    /// Shows a notice at once, or as soon as the bad news before it has been glanced at.
    void notify(const ui::Notice& notice);
    /// Shows a notice after all that is waiting.
    void mention(const ui::Notice& notice);
    /// Shows a tip at once, in place of any other, for as long as a pause lasts.
    void show_tip(const std::string& text);
    void react(const level::Level& level, const sim::Event& event);

    /// Moves on to the next message. Returns whether there was one to skip.
    bool skip();

    /// Runs the timers, and drops the lines of enemies who can no longer say them.
    /// Speech that others are waiting behind keeps up with a `game_speed` of over 1.
    void age(const sim::State& state, double seconds, bool is_paused, double game_speed);

    /// Whether the message on show will go by itself, even in a pause.
    [[nodiscard]] bool is_counting_down() const {
        return !queue_.empty() && queue_.front().is_brief();
    }
    [[nodiscard]] std::optional<ui::Message> shown() const;
    /// The text of every message, the one on show first.
    [[nodiscard]] std::vector<std::string> texts() const;

private:
    enum class Kind { notice, bad_news, speech, tip };

    struct Entry {
        ui::Message message;
        Kind kind = Kind::notice;
        double seconds_shown = 0;
        double seconds_waiting = 0;

        [[nodiscard]] bool is_brief() const {
            return kind == Kind::notice || kind == Kind::bad_news;
        }
    };

    Entry entry_for(const ui::Notice& notice);
    void add_speech(const std::string& text, level::Target speaker);

    std::deque<Entry> queue_;
};

}  // namespace nightjar::app
