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

/// Whether a stimulus explains an enemy better than whatever had roused it already.
bool is_fresh_cause(sim::Stimulus::Kind kind) {
    using enum sim::Stimulus::Kind;
    return kind == takedown || kind == lure;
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
        case sim::NoiseMade::Cause::gunfire:
            return add_act(noise.source, "opened fire", noise.at);
        case sim::NoiseMade::Cause::scream:
            return add_act(noise.source, "screamed", noise.at);
        case sim::NoiseMade::Cause::window:
            return add_deed("forced a window");
        case sim::NoiseMade::Cause::landing:
            return add_deed("landed from a drop");
        case sim::NoiseMade::Cause::engine:
            return add_deed("ran an engine");
        case sim::NoiseMade::Cause::oars:
            return add_deed("splashed with the oars");
        case sim::NoiseMade::Cause::splash:
            return add_deed("went into the water upright");
        case sim::NoiseMade::Cause::gasp:
            return add_deed("ran out of breath");
        case sim::NoiseMade::Cause::scrape:
            return add_deed("pushed a crate");
        case sim::NoiseMade::Cause::crash:
            return add("there was a crash", noise.at);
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

int CauseTracker::add_act(level::Target enemy, std::string_view deed, Vec2 at) {
    return add(fmt::format("{} {}", name_(level_, enemy), deed), at,
               value_or(latest_, enemy, none));
}

void CauseTracker::add_fate(level::Target subject, std::string_view fate, Vec2 at, int cause) {
    latest_[subject] = add(fmt::format("{} {}", name_(level_, subject), fate), at, cause);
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
        case sim::Stimulus::Kind::takedown:
            return {"saw him fall", value_or(latest_, source, none)};
        case sim::Stimulus::Kind::threat:
            return {"was shot at", value_or(attacks_, source, none)};
        case sim::Stimulus::Kind::waking:
            return {"got up", value_or(latest_, change.enemy, none)};
        case sim::Stimulus::Kind::missing_comrade:
            return {"missed " + name_(level_, source), value_or(latest_, source, none)};
        case sim::Stimulus::Kind::sabotage:
            return {source.is_nothing() ? "saw the cut fence" : "noticed the power go",
                    value_or(latest_, source, none)};
        case sim::Stimulus::Kind::lure:
            return {"had heard one stone too many, and looked for the thrower",
                    link_of_noise(change.cause)};
        case sim::Stimulus::Kind::trail:
            return {"picked up the trail", none};
        case sim::Stimulus::Kind::chat:
            return {"turned to chat", none};
        case sim::Stimulus::Kind::nothing:
            break;
    }
    return {"was roused", none};
}

void CauseTracker::add_change_of_state(const sim::StateChanged& change, Vec2 at) {
    const level::Brain& brain = level_.brain_of(change.enemy.index);
    if (!is_roused(brain.states[change.to])) {
        latest_.erase(change.enemy);
    } else if (!is_roused(brain.states[change.from]) || is_fresh_cause(change.cause.kind)) {
        const auto [text, cause] = reaction_to(change);
        add_fate(change.enemy, text, at, cause);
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
            [&](const sim::Shouted& shout) {
                calls_[shout.enemy] = add_act(shout.enemy, "called others", shout.at);
            },
            [&](const sim::AlarmRaised& alarm) {
                siren_ = calls_[alarm.enemy] =
                    alarm.enemy.is_nothing() ? add("the alarm was raised", alarm.at)
                                             : add_act(alarm.enemy, "raised the alarm", alarm.at);
            },
            [&](const sim::Wounded& wound) { attackers_[wound.victim] = wound.by; },
            [&](const sim::Died& death) { add_fate(death.victim, "was killed", death.at); },
            [&](const sim::KnockedOut& blow) { add_fate(blow.victim, "was knocked out", blow.at); },
            [&](const sim::Trapped& trap) { add_fate(trap.victim, "stepped in a trap", trap.at); },
            [&](const sim::Woke& woke) {
                if (!woke.by.is_nothing()) {
                    latest_[woke.enemy] =
                        add_act(woke.by, "freed " + name_(level_, woke.enemy), woke.at);
                }
            },
            [&](const sim::ThingChanged& change) {
                if (change.to == sim::ThingChange::off ||
                    change.to == sim::ThingChange::destroyed) {
                    add_fate(change.thing, is_lamp(level_, change.thing) ? "went out" : "stopped",
                             level_.things[change.thing.index].at);
                }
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
