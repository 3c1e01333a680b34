#include "app/play/notifications.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "presentation/orders.hpp"
#include "presentation/sentences.hpp"
#include "presentation/staging.hpp"
#include "render/palette.hpp"

namespace nightjar::app {
namespace {

/// The least time for which bad news is shown, before anything may interrupt it.
constexpr double seconds_of_a_glance = 1;
/// While others wait, a notice is shown for this share of its time.
constexpr double hurried_share = 0.5;
/// A notice that has waited this long is no longer news.
constexpr double longest_wait = 10;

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

Notifications::Entry Notifications::entry_for(const ui::Notice& notice) {
    std::erase_if(queue_, [&](const Entry& old) { return old.message.text == notice.text; });
    return {{notice.text, notice.is_good ? render::palette::good : render::palette::danger,
             notice.icon},
            notice.is_good ? Kind::notice : Kind::bad_news};
}

void Notifications::notify(const ui::Notice& notice) {
    Entry entry = entry_for(notice);
    const bool must_wait = !queue_.empty() && queue_.front().kind == Kind::bad_news &&
                           queue_.front().seconds_shown < seconds_of_a_glance;
    queue_.insert(queue_.begin() + (must_wait ? 1 : 0), std::move(entry));
}

void Notifications::mention(const ui::Notice& notice) {
    queue_.push_back(entry_for(notice));
}

void Notifications::show_tip(const std::string& text) {
    std::erase_if(queue_, [](const Entry& old) { return old.kind == Kind::tip; });
    queue_.push_front({{text, render::palette::bird, "tip", {}, true}, Kind::tip});
}

bool Notifications::skip() {
    if (queue_.empty()) {
        return false;
    }
    queue_.pop_front();
    return true;
}

void Notifications::add_speech(const std::string& text, level::Target speaker) {
    const Color color = speaker.is_enemy() ? render::palette::wary : render::palette::friendly;
    // A trigger that repeats must not fill the queue faster than it can be read.
    if (std::ranges::none_of(queue_, [&](const Entry& old) {
            return old.message.text == text && old.message.speaker == speaker;
        })) {
        queue_.push_back({{text, color, "message", speaker, true}, Kind::speech});
    }
}

void Notifications::react(const level::Level& level, const sim::Event& event) {
    const auto title = [&](level::Target target) { return title_of(level, target); };
    event.handle(
        [&](const sim::MessageShown& message) {
            const auto dialogue = presentation::quotations_in(message.text);
            if (dialogue.empty() || !message.speaker.is_nothing()) {
                add_speech(std::string(message.text), message.speaker);
                return;
            }
            for (const presentation::Quotation& line : dialogue) {
                add_speech(line.text(), {});
            }
        },
        [&](const sim::ObjectiveDone& done) {
            mention({"check", level.objectives[done.objective].text});
        },
        [&](const sim::ObjectiveUnlocked& unlocked) {
            mention({"flag", "New objective: " + level.objectives[unlocked.objective].text});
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
            mention({"trap", as_sentence(title(trap.victim) + " is in the trap")});
        },
        [&](const sim::Noticed& noticed) { notify(notice_of(level, noticed)); },
        [&](const sim::BecameWary&) {
            notify(bad_news("shield", "the guards are wary now, and will stay so"));
        },
        [&](const sim::Unmasked& unmasked) {
            notify(bad_news("uniform", title(unmasked.by) + " has seen through the disguise"));
        },
        [&](const sim::BodyHidden&) { mention({"hide", "The body is hidden"}); },
        [&](const sim::PowerChanged& power) {
            mention({"power", fmt::format("Power {}: {}", name_of(power.to),
                                          level.circuits[power.circuit])});
        },
        [&](const sim::ThingChanged& change) {
            if (change.to == sim::ThingChange::taken) {
                mention({"hand", fmt::format("{} has {}", title(change.by), title(change.thing))});
            }
        });
}

void Notifications::age(const sim::State& state, double seconds, bool is_paused,
                        double game_speed) {
    for (Entry& entry : queue_) {
        if (&entry != &queue_.front()) {
            entry.seconds_waiting += is_paused ? 0 : seconds;
        } else if (entry.is_brief() || !is_paused) {
            const bool holds_others_up = entry.kind == Kind::speech && queue_.size() > 1;
            entry.seconds_shown += seconds * (holds_others_up ? std::max(game_speed, 1.0) : 1);
        }
    }
    const double haste = queue_.size() > 1 ? hurried_share : 1;
    std::erase_if(queue_, [&](const Entry& entry) {
        const double time = seconds_to_read(entry.message.text);
        if (entry.is_brief()) {
            return entry.seconds_shown > haste * time || entry.seconds_waiting > longest_wait;
        }
        const level::Target speaker = entry.message.speaker;
        const bool is_silenced = speaker.is_enemy() && (!state.enemies[speaker.index].alive() ||
                                                        state.enemies[speaker.index].is_down());
        return is_silenced || entry.seconds_shown > (entry.kind == Kind::tip ? 2 * time : time);
    });
}

std::optional<ui::Message> Notifications::shown() const {
    return queue_.empty() ? std::nullopt : std::optional(queue_.front().message);
}

std::vector<std::string> Notifications::texts() const {
    std::vector<std::string> texts;
    texts.reserve(queue_.size());
    for (const Entry& entry : queue_) {
        texts.push_back(entry.message.text);
    }
    return texts;
}

}  // namespace nightjar::app
