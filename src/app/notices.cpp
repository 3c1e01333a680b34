#include "app/notices.hpp"

#include <fmt/core.h>

#include "view/hud/slots.hpp"

namespace nightjar {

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

}  // namespace nightjar
