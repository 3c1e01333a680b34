#include "presentation/staging.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace nightjar::presentation {
namespace {

Vec2 start_of(const level::Level& level, level::Target target) {
    if (target.is_thing()) {
        return level.things[target.index].at;
    }
    return target.is_enemy() ? level.enemies[target.index].at : level.operatives[target.index].at;
}

}  // namespace

const level::Bark* bark_for(const level::Level& level, level::Target speaker, std::string_view cue,
                            int round) {
    const std::string sprite = sprite_of(level, speaker);
    std::vector<const level::Bark*> lines;
    const auto gather = [&](const level::Staging* staging, bool by_id) {
        if (staging == nullptr || !lines.empty()) {
            return;
        }
        for (const level::Bark& bark : staging->barks) {
            if ((by_id ? bark.who == speaker : bark.sprite == sprite) && same_word(bark.on, cue)) {
                lines.push_back(&bark);
            }
        }
    };
    gather(&level.staging, true);
    gather(&level.staging, false);
    gather(level.usual_staging.get(), false);
    return lines.empty() ? nullptr : lines[round % count_of(lines)];
}

const level::Beat* beat_for(const level::Level& level, level::Moment moment) {
    for (const level::Staging* staging : {&level.staging, level.usual_staging.get()}) {
        if (staging != nullptr) {
            if (const auto found = std::ranges::find(staging->beats, moment, &level::Beat::on);
                found != staging->beats.end()) {
                return &*found;
            }
        }
    }
    return nullptr;
}

std::vector<level::CameraShot> opening_of(const level::Level& level) {
    constexpr int most_shots = 4;
    if (level.staging.opening) {
        return *level.staging.opening;
    }
    std::vector<level::CameraShot> shots;
    for (const level::Objective& objective : level.objectives) {
        const bool is_absent = !objective.area && objective.targets.front().is_enemy() &&
                               level.enemies[objective.targets.front().index].starts_absent;
        if (objective.is_optional || objective.is_hidden || is_absent) {
            continue;
        }
        // The last is usually the way out, which matters more than one in the middle.
        shots.resize(std::min(count_of(shots), most_shots - 1));
        shots.push_back({.at = objective.area ? objective.area->centre()
                                              : start_of(level, objective.targets.front()),
                         .who = {},
                         .text = objective.text});
    }
    return shots;
}

std::vector<Quotation> quotations_in(std::string_view text) {
    constexpr std::string_view opening = ": “";
    constexpr std::string_view closing = "”";
    std::vector<Quotation> quotations;
    while (!text.empty()) {
        const std::size_t colon = text.find(opening);
        const std::size_t end = text.find(closing, colon);
        if (end == std::string_view::npos) {
            return {};
        }
        const std::size_t start = colon + opening.size();
        quotations.push_back(
            {std::string(text.substr(0, colon)), std::string(text.substr(start, end - start))});
        text.remove_prefix(
            std::min(text.find_first_not_of(' ', end + closing.size()), text.size()));
    }
    return quotations;
}

}  // namespace nightjar::presentation
