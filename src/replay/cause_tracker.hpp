#pragma once

#include <map>
#include <string>
#include <vector>

#include "level/level.hpp"
#include "sim/event.hpp"

namespace nightjar::replay {

/// One step in a chain of causes, in words for the player.
struct CausalLink {
    int tick = 0;
    std::string text;
    Vec2 at;
    /// The earlier link that led to this one, or `none`.
    int cause = none;
};

/// Watches a run tick by tick, and joins each event to the one that it names as its cause: which
/// noise flushed which flock, and what roused each enemy. It works for any brain.
class CauseTracker {
public:
    /// `title_of` for players, or `id_of` for those who read the level's file.
    using Namer = std::string (*)(const level::Level&, level::Target);

    CauseTracker(const level::Level& level, Namer name_of) : level_(level), name_(name_of) {}

    /// Takes in one tick's events. `state` is the state after that tick.
    void observe(const sim::State& state, const sim::Events& events);

    /// The chain of events that roused or killed an enemy, or flushed a flock, from the first cause
    /// to the last.
    [[nodiscard]] std::vector<CausalLink> chain_behind(level::Target subject) const;

private:
    using LinkMap = std::map<level::Target, int>;

    int add(std::string text, Vec2 at, int cause = none);
    int add_noise(const sim::NoiseMade& noise);
    void add_flush(const sim::MoodChanged& change);
    void add_change_of_state(const sim::StateChanged& change, Vec2 at);
    /// Something that an enemy does because it has been roused.
    int add_act(level::Target enemy, std::string_view deed, Vec2 at);
    /// Something that happens to the subject, and that its later links will lead back to.
    void add_fate(level::Target subject, std::string_view fate, Vec2 at, int cause = none);
    [[nodiscard]] std::pair<std::string, int> reaction_to(const sim::StateChanged& change) const;
    [[nodiscard]] int link_of_noise(const sim::Stimulus& noise) const;

    const level::Level& level_;
    Namer name_;
    int tick_ = 0;
    std::vector<CausalLink> links_;
    /// The link of the latest noise with each place and radius.
    std::map<std::tuple<float, float, float>, int> noises_;
    /// For each enemy, what roused or felled it; for each flock, what flushed it; and for each
    /// thing, what stopped it.
    LinkMap latest_;
    /// For each enemy, its latest shout or alarm.
    LinkMap calls_;
    /// For each attacker, their latest shot, stab or blast; and for each victim, the attacker.
    LinkMap attacks_;
    std::map<level::Target, level::Target> attackers_;
    /// The link of the latest alarm or blast, either of which sets off sirens.
    int siren_ = none;
};

}  // namespace nightjar::replay
