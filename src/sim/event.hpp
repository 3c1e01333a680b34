#pragma once

// What happened in a tick, for rendering, audio and tests. No rule reads an event.

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "core/overloaded.hpp"
#include "level/terrain.hpp"
#include "sim/senses/stimulus.hpp"
#include "sim/state.hpp"
#include "sim/story/story_events.hpp"

namespace nightjar::sim {

/// A brain has taken a transition, which may lead back to the same state.
struct StateChanged {
    level::Target enemy;
    /// Indices into the brain's states.
    int from = 0;
    int to = 0;
    /// The `Transition::number`, and whether its condition held or its `else` was taken.
    int transition = 0;
    bool held = true;
    Stimulus cause;
    /// The answer of each decision in the condition, in the order that they are written.
    std::vector<bool> answers = {};
};

struct OperativeSeen {
    /// What gave the operative away. With any but `cone`, the cone did not have to fill.
    enum class How { cone, aiming, charging, attacking, prodded };

    level::Target enemy;
    level::Target operative;
    How how = How::cone;
};

/// A sound for the player's ears only.
struct SoundPlayed {
    level::Target source;
    /// A file in `assets/sounds/`. The view may point into the level, so must not outlive it.
    std::string_view sound;
    /// A sound from no place is heard alike everywhere.
    std::optional<Vec2> at;
};

/// A noise that enemies may hear.
struct NoiseMade {
    enum class Cause {
        walking,
        running,
        task,
        blast,
        birds_rising,
        birds_calling,
        gunfire,
        scream,
        window,
        landing,
        engine,
        oars,
        splash,
        gasp,
        scrape,
        crash,
    };

    level::Target source;
    Vec2 at;
    float radius = 0;
    Cause cause = Cause::task;
    /// The task that made the noise, if `cause` is `task`.
    level::OrderKind task = {};
};

struct Shouted {
    level::Target enemy;
    Vec2 at;
    float radius = 0;
};

struct AlarmRaised {
    /// Nothing if a trigger raised the alarm.
    level::Target enemy;
    Vec2 at;
};

struct BodyFound {
    level::Target enemy;
    level::Target body;
};

struct KnockedOut {
    level::Target victim;
    level::Target by;
    Vec2 at;
};

struct Trapped {
    level::Target victim;
    /// The operative who set the trap.
    level::Target by;
    Vec2 at;
};

/// A helpless enemy is back on its feet.
struct Woke {
    level::Target enemy;
    /// The comrade who helped, if any did.
    level::Target by;
    Vec2 at;
};

struct Noticed {
    enum class What { missing, sabotage, lure, accident };

    level::Target enemy;
    What what = What::missing;
    /// The comrade, the source of power or lamp, or the owner of the lure. Nothing for a cut fence.
    level::Target target;
    Vec2 at;
};

struct BecameWary {
    /// The alarm whose zone it is. Nothing for the whole of a site that has no alarms.
    level::Target alarm;
};

/// An enemy has seen through a disguise.
struct Unmasked {
    level::Target operative;
    level::Target by;
};

/// A flock has come between a flyer and the ground.
struct Blinded {
    level::Target flyer;
    level::Target flock;
    Vec2 at;
};

struct DutyChanged {
    level::Target enemy;
    Duty to = Duty::active;
};

struct TaskDone {
    Order order;
    /// Where the task was aimed.
    Vec2 at;
};

struct OrderRefused {
    Order order;
    level::Refusal why = {};
};

struct BodyHidden {
    level::Target body;
    level::Target by;
};

enum class ThingChange { open, shut, on, off, taken, destroyed, released, unlocked };

struct ThingChanged {
    level::Target thing;
    ThingChange to = ThingChange::on;
    /// Who changed the thing. Nothing if a timer, the power or a trigger did.
    level::Target by;
};

struct PowerChanged {
    int circuit = 0;
    Power to = Power::on;
};

struct Exploded {
    level::Target by;
    Vec2 at;
    float radius = 0;
};

struct ShotFired {
    level::Target shooter;
    Vec2 at;
    float heading = 0;
};

/// A bullet has struck a wall or a thing.
struct BulletStopped {
    level::Target shooter;
    Vec2 at;
    /// The direction away from the surface.
    float heading = 0;
};

struct Wounded {
    level::Target victim;
    level::Target by;
    Vec2 at;
    /// The direction in which the hit was travelling.
    float heading = 0;
    float health_left = 0;
};

/// An enemy or operative has died. Follows the `Wounded` event of the fatal hit.
struct Died {
    level::Target victim;
    level::Target by;
    Vec2 at;
};

struct Arrived {
    level::Target operative;
    Vec2 at;
};

/// Someone has come to the end of a ladder, ivy, a drop or a window.
struct Climbed {
    level::Target climber;
    level::LinkType link = level::LinkType::ladder;
    Vec2 at;
};

struct Boarded {
    level::Target operative;
    level::Target vehicle;
};

struct Left {
    level::Target operative;
    level::Target vehicle;
};

/// A rigid body has hit something hard, or a hanging load the ground.
struct Crashed {
    level::Target body;
    Vec2 at;
};

struct MoodChanged {
    level::Target flock;
    Mood from = Mood::circle;
    Mood to = Mood::circle;
    Vec2 at;
    /// For a flush: the noise or the operative that startled the flock.
    Stimulus cause;
};

struct Event {
    int tick = 0;
    std::variant<StateChanged, OperativeSeen, SoundPlayed, NoiseMade, Shouted, AlarmRaised,
                 BodyFound, Unmasked, Blinded, DutyChanged, TaskDone, OrderRefused, BodyHidden,
                 ThingChanged, PowerChanged, Exploded, ShotFired, BulletStopped, Wounded, Died,
                 Arrived, ObjectiveDone, ObjectiveUnlocked, ObjectiveFailed, MessageShown,
                 CheckpointRequested, MoodChanged, MissionWon, MissionLost, KnockedOut, Trapped,
                 Woke, Noticed, BecameWary, Climbed, Boarded, Left, Crashed, Triggered,
                 LookRequested>
        what;

    template <class... Types>
    [[nodiscard]] bool is() const {
        return (std::holds_alternative<Types>(what) || ...);
    }

    /// The event as a `Type`, or null if it is of another type.
    template <class Type>
    [[nodiscard]] const Type* as() const {
        return std::get_if<Type>(&what);
    }

    /// Calls the handler that takes this type of event, if there is one.
    template <class... Handlers>
    void handle(Handlers... handlers) const {
        std::visit(Overloaded{handlers..., [](const auto& /*other*/) {}}, what);
    }
};

using Events = std::vector<Event>;

/// The first event of a type, or null.
template <class Type>
const Type* first_of(const Events& events) {
    const auto found = std::ranges::find_if(events, &Event::is<Type>);
    return found == events.end() ? nullptr : found->template as<Type>();
}

}  // namespace nightjar::sim
