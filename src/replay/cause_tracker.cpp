#include "replay/cause_tracker.hpp"

#include <fmt/format.h>

#include "presentation/orders.hpp"

namespace nightjar::replay {
namespace {

/// Looks up a key that may be missing, as for anything that happened before tracking began.
template <class Key, class Item>
Item value_or(const std::map<Key, Item>& map, const std::type_identity_t<Key>& key, Item fallback) {
    const auto found = map.find(key);
    return found == map.end() ? fallback : found->second;
}

bool is_roused(const level::BrainState& state) {
    return state.alerted || !state.icon.empty();
}

std::string loud_ground_at(const level::Level& level, Vec2 place) {
    const level::Surface surface = surface_at(level.terrain, place);
    if (!is_loud(surface)) {
        return "";
    }
    return surface == level::Surface::water ? " through water" : " on gravel";
}

}  // namespace

int CauseTracker::add(std::string text, Vec2 at, int cause) {
    links_.push_back({tick_, std::move(text), at, cause});
    return count_of(links_) - 1;
}

int CauseTracker::link_of_noise(const sim::Stimulus& noise) const {
    return value_or(noises_, {noise.at.x, noise.at.y, noise.radius}, none);
}

int CauseTracker::add_noise(const sim::NoiseMade& noise) {
    const auto add_deed = [&](std::string_view deed) {
        return add(fmt::format("{} {}", name_(level_, noise.source), deed), noise.at);
    };
    switch (noise.cause) {
        case sim::NoiseMade::Cause::walking:
            return add_deed("walked" + loud_ground_at(level_, noise.at));
        case sim::NoiseMade::Cause::running:
            return add_deed("ran" + loud_ground_at(level_, noise.at));
        case sim::NoiseMade::Cause::task:
            return attacks_[noise.source] =
                       add_deed(presentation::presentation_of(noise.task).noise_cause);
        case sim::NoiseMade::Cause::blast:
            return attacks_[noise.source] = siren_ = add("there was a blast", noise.at);
        case sim::NoiseMade::Cause::birds_calling:
            return add("crows called over a body", noise.at);
        case sim::NoiseMade::Cause::birds_rising:
            break;
    }
    return value_or(latest_, noise.source, none);
}

void CauseTracker::add_flush(const sim::MoodChanged& change) {
    const int cause = change.cause.kind == sim::Stimulus::Kind::contact
                          ? add("someone stayed upright among roosting birds", change.cause.at)
                          : link_of_noise(change.cause);
    latest_[change.flock] = add("birds rose", change.at, cause);
}

void CauseTracker::add_call(level::Target caller, std::string_view deed, Vec2 at) {
    calls_[caller] =
        add(fmt::format("{} {}", name_(level_, caller), deed), at, value_or(latest_, caller, none));
}

std::pair<std::string, int> CauseTracker::reaction_to(const sim::StateChanged& change) const {
    const level::Target source = change.cause.source;
    switch (change.cause.kind) {
        case sim::Stimulus::Kind::glimpse:
            return {"caught a glimpse of " + name_(level_, source), none};
        case sim::Stimulus::Kind::sighting:
            return {"saw " + name_(level_, source), none};
        case sim::Stimulus::Kind::wound:
            return {"was hit",
                    value_or(attacks_, value_or(attackers_, change.enemy, level::Target{}), none)};
        case sim::Stimulus::Kind::body:
            return {"found a body", value_or(latest_, source, none)};
        case sim::Stimulus::Kind::footprints:
            return {"found footprints", none};
        case sim::Stimulus::Kind::call:
            return {"answered the call", value_or(calls_, source, siren_)};
        case sim::Stimulus::Kind::birds_rising:
            return {"turned to the birds", value_or(latest_, source, none)};
        case sim::Stimulus::Kind::noise:
            return {"heard it and turned", link_of_noise(change.cause)};
        case sim::Stimulus::Kind::contact:
            return {"was brushed against", none};
        case sim::Stimulus::Kind::nothing:
            break;
    }
    return {"was roused", none};
}

void CauseTracker::add_change_of_state(const sim::StateChanged& change, Vec2 at) {
    const level::Brain& brain = level_.brain_of(change.enemy.index);
    if (!is_roused(brain.states[change.to])) {
        latest_.erase(change.enemy);
    } else if (!is_roused(brain.states[change.from])) {
        const auto [text, cause] = reaction_to(change);
        latest_[change.enemy] =
            add(fmt::format("{} {}", name_(level_, change.enemy), text), at, cause);
    }
}

void CauseTracker::observe(const sim::State& state, const sim::Events& events) {
    for (const sim::Event& event : events) {
        tick_ = event.tick;
        event.handle(
            [&](const sim::NoiseMade& noise) {
                noises_[{noise.at.x, noise.at.y, noise.radius}] = add_noise(noise);
            },
            [&](const sim::MoodChanged& change) {
                if (change.to == sim::Mood::flush) {
                    add_flush(change);
                }
            },
            [&](const sim::StateChanged& change) {
                add_change_of_state(change, state.enemies[change.enemy.index].at);
            },
            [&](const sim::Shouted& shout) { add_call(shout.enemy, "called others", shout.at); },
            [&](const sim::AlarmRaised& alarm) {
                add_call(alarm.enemy, "raised the alarm", alarm.at);
                siren_ = calls_[alarm.enemy];
            },
            [&](const sim::Wounded& wound) { attackers_[wound.victim] = wound.by; },
            [&](const sim::Died& death) {
                latest_[death.victim] = add(name_(level_, death.victim) + " was killed", death.at);
            });
    }
}

std::vector<CausalLink> CauseTracker::chain_behind(level::Target subject) const {
    std::vector<CausalLink> chain;
    for (int link = value_or(latest_, subject, none); link != none; link = links_[link].cause) {
        chain.insert(chain.begin(), links_[link]);
    }
    return chain;
}

}  // namespace nightjar::replay
