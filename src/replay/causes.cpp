#include "replay/causes.hpp"

#include <fmt/format.h>

namespace nightjar {
namespace {

bool is_roused_in(const Brain& brain, const std::string& name) {
    const auto state = std::ranges::find(brain.states, name, &BrainState::name);
    return state->alerted || !state->icon.empty();
}

/// What an operative's noise was, judging by what else happened at that place in that tick.
std::string noisy_deed(const Mission& mission, const Operative& operative, const Events& events,
                       const Event& noise) {
    static const std::map<std::string, std::string> deeds{
        {"shoot", "fired the pistol"}, {"rifle", "fired the rifle"}, {"knife", "used the knife"},
        {"cut", "cut the fence"},      {"stone", "threw a stone"},   {"decoy", "played the decoy"}};
    for (const Event& event : events) {
        const bool is_theirs = event.who == noise.who && deeds.contains(event.name);
        if (is_theirs && (event.kind == EventKind::did ||
                          (event.kind == EventKind::sound && event.at == noise.at))) {
            return deeds.at(event.name);
        }
    }
    const Surface surface = surface_at(mission.level.terrain, noise.at);
    const char* ground = surface == Surface::water ? " through water" : " on gravel";
    return fmt::format("{}{}", operative.running ? "ran" : "walked",
                       is_loud(surface) ? ground : "");
}

}  // namespace

std::string Causes::title(const std::string& id) const {
    return title_of(mission_.level, target_named(mission_.level, id));
}

int Causes::link_for(const std::string& id) const {
    return latest_.contains(id) ? latest_.at(id) : none;
}

int Causes::add(const Event& event, std::string text, Vec2 at, int cause) {
    links_.push_back({event.tick, std::move(text), at, cause});
    return count_of(links_) - 1;
}

void Causes::note_noise(const State& state, const Events& events, const Event& noise) {
    const Level& level = mission_.level;
    const auto is_its_blast = [&](const Event& event) {
        return event.kind == EventKind::blast && event.at == noise.at;
    };
    int link = none;
    if (const int flock = index_of_id(level.flocks, noise.who); flock != none) {
        link = state.flocks[flock].mood == Mood::flush
                   ? link_for(noise.who)
                   : add(noise, "crows called over a body", noise.at);
    } else if (std::ranges::any_of(events, is_its_blast)) {
        last_call_ = link = add(noise, "there was a blast", noise.at);
    } else if (const int who = index_of_id(level.operatives, noise.who); who != none) {
        const std::string deed = noisy_deed(mission_, state.operatives[who], events, noise);
        link = add(noise, fmt::format("{} {}", title(noise.who), deed), noise.at);
    } else {
        link = add(noise, title(noise.who) + " made a noise", noise.at, link_for(noise.who));
    }
    if (link != none) {
        noises_.push_back(link);
    }
}

void Causes::note_flush(const State& state, const Event& event) {
    const int index = index_of_id(mission_.level.flocks, event.who);
    const Vec2 fright = state.flocks[index].fright;
    const auto noise =
        std::ranges::find_if(noises_, [&](int one) { return links_[one].at == fright; });
    const int cause = noise != noises_.end()
                          ? *noise
                          : add(event, "someone stayed upright among roosting birds", fright);
    latest_[event.who] = add(event, "birds rose", event.at, cause);
}

std::pair<std::string, int> Causes::stimulus_of(const State& state, int enemy) const {
    const Enemy& self = state.enemies[enemy];
    const Senses& senses = self.senses;
    if (senses.glimpsed != none) {
        const std::string who = title_of(mission_.level, Target::operative(senses.glimpsed));
        return {(senses.seen.empty() ? "caught a glimpse of " : "saw ") + who, none};
    }
    if (senses.hurt) {
        return {"was hit", noises_.empty() ? none : noises_.back()};
    }
    if (senses.sees_body) {
        return {"found a body", link_for(mission_.level.enemies[self.knowledge.bodies.back()].id)};
    }
    if (senses.sees_footprints) {
        return {"found footprints", none};
    }
    if (senses.called) {
        return {"answered the call", last_call_};
    }
    if (senses.sees_birds_rise) {
        return {"turned to the birds", link_for(mission_.level.flocks[self.knowledge.flock].id)};
    }
    if (!senses.heard) {
        return {"was roused", none};
    }
    // The clue is the place of the noise, or a step short of it.
    constexpr float near_the_clue = 1.5F;
    for (const int noise : noises_) {
        if (distance(links_[noise].at, self.knowledge.clue) < near_the_clue) {
            return {"heard it and turned", noise};
        }
    }
    return {"was brushed against", none};
}

void Causes::note_change_of_state(const State& state, const Event& event) {
    const int enemy = index_of_id(mission_.level.enemies, event.who);
    const Brain& brain = mission_.brain_of(enemy);
    if (!is_roused_in(brain, event.to)) {
        latest_.erase(event.who);
    } else if (!is_roused_in(brain, event.from)) {
        const auto [text, cause] = stimulus_of(state, enemy);
        latest_[event.who] = add(event, fmt::format("{} {}", title(event.who), text),
                                 state.enemies[enemy].at, cause);
    }
}

void Causes::observe(const State& state, const Events& events) {
    std::erase_if(noises_, [&](int noise) { return links_[noise].tick < state.tick - 2; });
    for (const Event& event : events) {
        if (event.kind == EventKind::noise) {
            note_noise(state, events, event);
        } else if (event.kind == EventKind::flock && event.to == "flush") {
            note_flush(state, event);
        } else if (event.kind == EventKind::state) {
            note_change_of_state(state, event);
        } else if (event.kind == EventKind::shout || event.kind == EventKind::alarm) {
            const char* deed =
                event.kind == EventKind::shout ? " called others" : " raised the alarm";
            last_call_ = add(event, title(event.who) + deed, event.at, link_for(event.who));
        } else if (event.kind == EventKind::died) {
            latest_[event.who] = add(event, title(event.who) + " was killed", event.at);
        }
    }
}

std::vector<Link> Causes::chain_behind(int enemy) const {
    std::vector<Link> chain;
    for (int link = link_for(mission_.level.enemies[enemy].id); link != none;
         link = links_[link].cause) {
        chain.insert(chain.begin(), links_[link]);
    }
    return chain;
}

}  // namespace nightjar
