#pragma once

// What bored guards do. It follows from the State alone, so rewinds and replays show the same, and
// it changes nothing in play.

#include "sim/world.hpp"

namespace nightjar::presentation {

/// Each is also the name of a pose.
enum class Pastime { stand, smoke, stamp, talk };

struct Idling {
    enum class Says { nothing, remark, opener, reply };

    Pastime pastime = Pastime::stand;
    Says says = Says::nothing;
    /// Who began the small talk, which chooses its words, or `none`.
    int opener = none;
    /// Counts the times that the speaker has had a turn, so that the words vary.
    int round = 0;
};

Idling idling_of(const sim::Mission& mission, const sim::State& state, int enemy);

}  // namespace nightjar::presentation
