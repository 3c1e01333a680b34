#include "app/play/barks.hpp"

#include <algorithm>

#include "presentation/idling.hpp"
#include "presentation/staging.hpp"

namespace nightjar::app {
namespace {

constexpr double seconds_of_a_bark = 2.9;
constexpr double seconds_between_answers = 5;
/// Any more at once could not be read, and would hide the people.
constexpr int most_enemies_speaking = 2;
/// Idle talk is heard within this many metres of an operative.
constexpr float idle_earshot = 18;

}  // namespace

void Barks::say(level::Target speaker, const std::string& text, const std::string& sound) {
    std::erase_if(lines_, [&](const Line& line) { return line.speech.speaker == speaker; });
    const auto is_the_same = [&](const Line& line) { return line.speech.text == text; };
    if (text.empty() || std::ranges::any_of(lines_, is_the_same)) {
        return;
    }
    lines_.push_back({{speaker, text}, seconds_of_a_bark});
    if (!sound.empty()) {
        voices_.push_back({speaker, sound});
    }
}

void Barks::bark(const level::Level& level, level::Target speaker, std::string_view cue) {
    if (const level::Bark* line = presentation::bark_for(level, speaker, cue, barks_so_far_)) {
        ++barks_so_far_;
        say(speaker, line->text, line->sound);
    }
}

void Barks::react(const level::Level& level, const sim::Event& event) {
    const auto after_takedown = [&](level::Target victim, level::Target by) {
        if (by.is_operative() && victim.is_enemy() && !is_machine(level, victim)) {
            bark(level, by, name_of(level::BarkCue::takedown));
        }
    };
    event.handle(
        [&](const sim::StateChanged& change) {
            const auto has_just_cried_out = [&](const Line& line) {
                return line.speech.speaker == change.enemy &&
                       line.seconds_left == seconds_of_a_bark;
            };
            if (change.from != change.to && std::ranges::none_of(lines_, has_just_cried_out)) {
                // What he was saying no longer fits his mood.
                say(change.enemy, "", "");
                bark(level, change.enemy,
                     level.brain_of(change.enemy.index).states[change.to].name);
            }
        },
        [&](const sim::BodyFound& found) {
            bark(level, found.enemy, name_of(level::BarkCue::body_found));
        },
        [&](const sim::Wounded& wound) {
            if (wound.health_left > 0) {
                bark(level, wound.victim, name_of(level::BarkCue::hurt));
            }
        },
        [&](const sim::OrderRefused& refused) {
            say(level::Target::operative(refused.order.who), "", "");
        },
        [&](const sim::KnockedOut& blow) { after_takedown(blow.victim, blow.by); },
        [&](const sim::Died& death) { after_takedown(death.victim, death.by); });
}

void Barks::acknowledge(const level::Level& level, int operative) {
    if (seconds_until_next_answer_ <= 0) {
        seconds_until_next_answer_ = seconds_between_answers;
        bark(level, level::Target::operative(operative), name_of(level::BarkCue::order));
    }
}

void Barks::start_small_talk(const render::Scene& scene) {
    using Says = presentation::Idling::Says;
    const level::Level& level = scene.mission.level;
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        const auto can_hear = [&](const sim::Operative& operative) {
            return !operative.captive &&
                   distance(operative.at, scene.state.enemies[enemy].at) < idle_earshot;
        };
        const presentation::Idling idling =
            std::ranges::any_of(scene.state.operatives, can_hear)
                ? presentation::idling_of(scene.mission, scene.state, enemy)
                : presentation::Idling{};
        if (idling.says == Says::nothing) {
            talkers_.erase(enemy);
            continue;
        }
        if (!talkers_.insert(enemy).second) {
            continue;
        }
        const level::Target speaker = level::Target::enemy(enemy);
        const level::Bark* line =
            idling.says == Says::remark
                ? presentation::bark_for(level, speaker, name_of(level::BarkCue::idle),
                                         idling.round)
                : presentation::bark_for(level, level::Target::enemy(idling.opener),
                                         name_of(level::BarkCue::small_talk), idling.round);
        if (line != nullptr) {
            const bool replies = idling.says == Says::reply;
            say(speaker, replies ? line->reply : line->text,
                replies ? line->reply_sound : line->sound);
        }
    }
}

void Barks::update(const render::Scene& scene, double seconds, bool is_paused,
                   bool has_small_talk) {
    seconds_until_next_answer_ -= seconds;
    for (Line& line : lines_) {
        // A guard's words wait in a pause, to be read. The squad answers a plan as it is made.
        line.seconds_left -= is_paused && line.speech.speaker.is_enemy() ? 0 : seconds;
    }
    std::erase_if(lines_, [&](const Line& line) {
        const level::Target speaker = line.speech.speaker;
        return line.seconds_left <= 0 ||
               (speaker.is_enemy() ? !scene.state.enemies[speaker.index].is_active()
                                   : !scene.state.operatives[speaker.index].alive());
    });
    if (has_small_talk && !is_paused) {
        start_small_talk(scene);
    }
}

std::vector<ui::Speech> Barks::speech(const render::Scene& scene) const {
    std::vector<ui::Speech> speech;
    int enemies = 0;
    for (int index = count_of(lines_) - 1; index >= 0; --index) {
        const level::Target speaker = lines_[index].speech.speaker;
        if (speaker.is_operative() ||
            (scene.camera.shows(scene.state.enemies[speaker.index].at, 0) &&
             ++enemies <= most_enemies_speaking)) {
            speech.push_back(lines_[index].speech);
        }
    }
    return speech;
}

}  // namespace nightjar::app
