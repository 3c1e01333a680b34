#include "app/play/news.hpp"

#include <fmt/format.h>

#include "ui/hud/slots.hpp"

namespace nightjar {
namespace {

constexpr std::size_t most_notices = 3;

/// The few words that the HUD has for an event, if it has any.
std::optional<Notice> notice_of(const Level& level, const Event& event) {
    const auto title = [&](const std::string& id) {
        return title_of(level, target_named(level, id));
    };
    const auto objective = [&] {
        return level.objectives[index_of_id(level.objectives, event.name)].text;
    };
    const auto bad_news = [](std::string icon, std::string_view text) {
        return Notice{std::move(icon), as_sentence(text), false};
    };
    switch (event.kind) {
        case EventKind::objective:
            return Notice{"check", objective()};
        case EventKind::unlocked:
            return Notice{"flag", "New objective: " + objective()};
        case EventKind::failed:
            return bad_news("cross", event.why);
        case EventKind::refused:
            return bad_news("cross", fmt::format("{}: {}", title(event.who), event.why));
        case EventKind::alarm:
            return bad_news("bell", title(event.who) + " has raised the alarm");
        case EventKind::found:
            return bad_news("body", title(event.who) + " has found a body");
        case EventKind::unmasked:
            return bad_news("uniform", title(event.by) + " has seen through the disguise");
        case EventKind::hidden:
            return Notice{"hide", "The body is hidden"};
        case EventKind::power:
            return Notice{"power", fmt::format("Power {}: {}", event.to, event.name)};
        case EventKind::thing:
            if (event.to == "taken") {
                return Notice{"hand", fmt::format("{} has {}", title(event.by), title(event.who))};
            }
            return std::nullopt;
        default:
            return std::nullopt;
    }
}

}  // namespace

double seconds_to_read(const std::string& text) {
    constexpr double characters_per_second = 16;
    return 2.5 + static_cast<double>(text.size()) / characters_per_second;
}

void News::notify(Notice notice) {
    std::erase_if(notices_, [&](const TimedNotice& old) { return old.notice.text == notice.text; });
    if (notices_.size() == most_notices) {
        notices_.erase(notices_.begin());
    }
    const double seconds = seconds_to_read(notice.text);
    notices_.push_back({std::move(notice), seconds});
}

void News::react(const Level& level, const Event& event) {
    if (std::optional<Notice> notice = notice_of(level, event)) {
        notify(std::move(*notice));
    } else if (event.kind == EventKind::message) {
        messages_.push_back(event.why);
    }
}

void News::age(double seconds, bool is_paused) {
    for (TimedNotice& timed : notices_) {
        timed.seconds_left -= seconds;
    }
    std::erase_if(notices_, [](const TimedNotice& timed) { return timed.seconds_left <= 0; });
    if (messages_.empty() || is_paused) {
        return;
    }
    message_age_ += seconds;
    if (message_age_ > seconds_to_read(messages_.front())) {
        messages_.pop_front();
        message_age_ = 0;
    }
}

std::vector<Notice> News::notices(const Prompts& prompts) const {
    std::vector<Notice> shown;
    shown.reserve(notices_.size());
    for (const TimedNotice& timed : notices_) {
        shown.push_back(timed.notice);
        shown.back().text = prompts.fill_in(timed.notice.text);
    }
    return shown;
}

}  // namespace nightjar
