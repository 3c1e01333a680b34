#include "app/play/notifications.hpp"

#include <fmt/format.h>

#include "presentation/orders.hpp"
#include "presentation/sentences.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

constexpr std::size_t most_notices = 3;

ui::Notice bad_news(std::string icon, std::string_view text) {
    return {std::move(icon), as_sentence(text), false};
}

ui::Notice notice_of(const level::Level& level, const sim::Noticed& noticed) {
    const std::string who = title_of(level, noticed.enemy);
    const std::string target = title_of(level, noticed.target);
    switch (noticed.what) {
        case sim::Noticed::What::missing:
            return bad_news("missing", who + " has missed a comrade");
        case sim::Noticed::What::sabotage:
            return bad_news("wrench", target.empty()
                                          ? who + " has seen the cut fence"
                                          : fmt::format("{} knows that {} is off", who, target));
        case sim::Noticed::What::accident:
            return {"body", as_sentence(who + " takes it for an accident")};
        case sim::Noticed::What::lure:
            break;
    }
    return bad_news("question", fmt::format("{} has seen through {}'s trick", who, target));
}

}  // namespace

double seconds_to_read(const std::string& text) {
    constexpr double characters_per_second = 16;
    return 2.5 + static_cast<double>(text.size()) / characters_per_second;
}

void Notifications::notify(ui::Notice notice) {
    std::erase_if(notices_, [&](const TimedNotice& old) { return old.notice.text == notice.text; });
    if (notices_.size() == most_notices) {
        notices_.erase(notices_.begin());
    }
    const double seconds = seconds_to_read(notice.text);
    notices_.push_back({std::move(notice), seconds});
}

void Notifications::react(const level::Level& level, const sim::Event& event) {
    const auto title = [&](level::Target target) { return title_of(level, target); };
    event.handle(
        [&](const sim::MessageShown& message) {
            messages_.push_back(presentation::describe(level, message));
        },
        [&](const sim::ObjectiveDone& done) {
            notify({"check", level.objectives[done.objective].text});
        },
        [&](const sim::ObjectiveUnlocked& unlocked) {
            notify({"flag", "New objective: " + level.objectives[unlocked.objective].text});
        },
        [&](const sim::ObjectiveFailed& failed) {
            notify(bad_news("cross", presentation::describe(level, failed.why)));
        },
        [&](const sim::OrderRefused& refused) {
            const std::string name = title(level::Target::operative(refused.order.who));
            notify(bad_news("cross",
                            fmt::format("{}: {}", name, presentation::describe(refused.why))));
        },
        [&](const sim::AlarmRaised& alarm) {
            notify(bad_news("bell", alarm.enemy.is_nothing()
                                        ? "the alarm has been raised"
                                        : title(alarm.enemy) + " has raised the alarm"));
        },
        [&](const sim::BodyFound& found) {
            notify(bad_news("body", title(found.enemy) + " has found a body"));
        },
        [&](const sim::Woke& woke) {
            notify(bad_news("sleep",
                            title(woke.enemy) +
                                (woke.by.is_nothing() ? " has come round" : " has been freed")));
        },
        [&](const sim::Trapped& trap) {
            notify({"trap", as_sentence(title(trap.victim) + " is in the trap")});
        },
        [&](const sim::Noticed& noticed) { notify(notice_of(level, noticed)); },
        [&](const sim::BecameWary&) {
            notify(bad_news("shield", "the guards are wary now, and will stay so"));
        },
        [&](const sim::Unmasked& unmasked) {
            notify(bad_news("uniform", title(unmasked.by) + " has seen through the disguise"));
        },
        [&](const sim::BodyHidden&) { notify({"hide", "The body is hidden"}); },
        [&](const sim::PowerChanged& power) {
            notify({"power",
                    fmt::format("Power {}: {}", name_of(power.to), level.circuits[power.circuit])});
        },
        [&](const sim::ThingChanged& change) {
            if (change.to == sim::ThingChange::taken) {
                notify({"hand", fmt::format("{} has {}", title(change.by), title(change.thing))});
            }
        });
}

void Notifications::age(double seconds, bool is_paused) {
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

std::vector<ui::Notice> Notifications::notices(const ui::Prompts& prompts) const {
    std::vector<ui::Notice> shown;
    shown.reserve(notices_.size());
    for (const TimedNotice& timed : notices_) {
        shown.push_back(timed.notice);
        shown.back().text = prompts.fill_in(timed.notice.text);
    }
    return shown;
}

}  // namespace nightjar::app
