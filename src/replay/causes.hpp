#pragma once

#include <map>
#include <string>
#include <vector>

#include "sim/world.hpp"

namespace nightjar {

/// One thing that happened, in the player's words.
struct Link {
    int tick = 0;
    std::string text;
    Vec2 at;
    /// The earlier link that led to it, or `none`.
    int cause = none;
};

/// Watches a run tick by tick, and works out what led to what: which noise flushed which flock, and
/// what roused each enemy. It goes by senses and events, so it works for any brain.
class Causes {
public:
    explicit Causes(const Mission& mission) : mission_(mission) {}

    /// With the state after the tick.
    void observe(const State& state, const Events& events);

    /// What led to an enemy being as it is now, from the first cause to the last.
    [[nodiscard]] std::vector<Link> chain_behind(int enemy) const;

private:
    int add(const Event& event, std::string text, Vec2 at, int cause = none);
    void note_noise(const State& state, const Events& events, const Event& noise);
    void note_flush(const State& state, const Event& event);
    void note_change_of_state(const State& state, const Event& event);
    [[nodiscard]] std::pair<std::string, int> stimulus_of(const State& state, int enemy) const;
    [[nodiscard]] int link_for(const std::string& id) const;
    [[nodiscard]] std::string title(const std::string& id) const;

    const Mission& mission_;
    std::vector<Link> links_;
    /// The links of the noises of this tick and the one before, which are all that can still be
    /// heard.
    std::vector<int> noises_;
    /// By id: what roused an enemy or killed it, or flushed a flock.
    std::map<std::string, int> latest_;
    int last_call_ = none;
};

}  // namespace nightjar
