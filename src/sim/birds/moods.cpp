#include "sim/birds/moods.hpp"

#include "core/ticks.hpp"
#include "sim/birds/hunting.hpp"
#include "sim/birds/influence.hpp"
#include "sim/senses/noise.hpp"

namespace nightjar::sim {
namespace {

constexpr int ticks_of_flush = 3 * ticks_per_second;
constexpr int ticks_to_settle = 4 * ticks_per_second;
constexpr int ticks_between_caws = 8 * ticks_per_second;

/// Where a flock would like to be.
struct FlockDestination {
    /// With no place, the flock flies its route.
    std::optional<Vec2> place = {};
    /// `roost`, `feed` or `circle`.
    Mood once_there = Mood::circle;
};

class MoodSelector {
public:
    MoodSelector(const World& world, int index, std::span<const int> carrion, PreyFinder& prey)
        : world_(world),
          index_(index),
          setup_(world.mission.level.flocks[index]),
          stats_(setup_.species.stats),
          flock_(world.state.flocks[index]),
          carrion_(carrion),
          prey_(prey) {}

    void choose() {
        ++flock_.ticks_in_mood;
        flock_.wary_ticks = std::max(flock_.wary_ticks - 1, 0);
        const FlockDestination destination = consider();
        if (flock_.is_down()) {
            choose_on_the_ground(destination);
        } else if (flock_.mood == Mood::flush) {
            set_mood(flock_.ticks_in_mood < ticks_of_flush ? Mood::flush : Mood::circle);
        } else if (flock_.wary_ticks == 0) {
            choose_in_the_air(destination);
        }
        if (is_over_carrion(world_.mission, world_.state, index_, carrion_) &&
            flock_.ticks_in_mood % ticks_between_caws == ticks_between_caws / 2) {
            make_flock_noise(Noise::Kind::lure, NoiseMade::Cause::birds_calling,
                             setup_.species.call);
        }
    }

private:
    /// Picks the flock's destination: grain comes before carrion, and both before home.
    FlockDestination consider() {
        const State& state = world_.state;
        const int body = carrion_for(world_.mission, state, index_, carrion_);
        flock_.tempted_ticks = body == none ? 0 : flock_.tempted_ticks + 1;
        if (const int grain = grain_for(world_.mission, state, index_); grain != none) {
            return {state.gadgets[grain].at, Mood::feed};
        }
        if (flock_.tempted_ticks > to_ticks(stats_.carrion_time)) {
            return {state.enemies[body].at};
        }
        const bool is_on_its_roost = flock_.is_down() && flock_.site == flock_.home;
        if (setup_.route.size() > 1 && !(setup_.roost && is_on_its_roost)) {
            return {};
        }
        const bool rests = setup_.roost && prey_.prey_of(index_) == none;
        return {flock_.home, rests ? Mood::roost : Mood::circle};
    }

    [[nodiscard]] std::optional<Stimulus> startling_noise() const {
        for (const Noise& noise : world_.state.noises) {
            if (is_startled_by(world_.mission, world_.state, index_, noise)) {
                return stimulus_of(noise);
            }
        }
        return std::nullopt;
    }

    [[nodiscard]] std::optional<Stimulus> intruder() const {
        const int found = intruder_in(world_.mission, world_.state, index_);
        if (found == none) {
            return std::nullopt;
        }
        return Stimulus{Stimulus::Kind::contact, level::Target::operative(found),
                        world_.state.operatives[found].at};
    }

    void flush(const Stimulus& cause) {
        set_mood(Mood::flush, cause);
        flock_.wary_ticks = ticks_of_flush + to_ticks(stats_.circling_time);
        make_flock_noise(Noise::Kind::wings, NoiseMade::Cause::birds_rising, "flush");
    }

    void choose_on_the_ground(const FlockDestination& destination) {
        const bool takes_notice = affects_play(setup_);
        const std::optional<Stimulus> noise = takes_notice ? startling_noise() : std::nullopt;
        const std::optional<Stimulus> person = takes_notice ? intruder() : std::nullopt;
        const bool has_lost_patience = person && flock_.mood == Mood::uneasy &&
                                       flock_.ticks_in_mood >= to_ticks(stats_.patience);
        const std::optional<Stimulus> fright = noise ? noise : person;
        flock_.fright = fright ? fright->at : flock_.fright;
        if (noise || has_lost_patience) {
            flush(*fright);
        } else if (destination.place != flock_.site || destination.once_there == Mood::circle) {
            set_mood(Mood::travel);
        } else {
            set_mood(person ? Mood::uneasy : destination.once_there);
        }
    }

    void choose_in_the_air(const FlockDestination& destination) {
        if (!destination.place) {
            flock_.site = setup_.route[flock_.next_waypoint];
            set_mood(Mood::travel);
            return;
        }
        const bool is_new_site = flock_.site != *destination.place;
        flock_.site = *destination.place;
        const bool is_there = distance(flock_.goal, flock_.site) <= orbit_of(setup_) + 1;
        if ((is_new_site || flock_.mood == Mood::travel) && !is_there) {
            set_mood(Mood::travel);
        } else if (destination.once_there == Mood::circle) {
            set_mood(Mood::circle);
        } else if (flock_.mood != Mood::settle) {
            set_mood(Mood::settle);
        } else if (flock_.centre == flock_.site) {
            finish_settling(destination.once_there);
        }
    }

    /// A settling flock looks as good as landed, so a noise flushes it. An operative in the way
    /// only sends it round again.
    void finish_settling(Mood once_down) {
        if (const std::optional<Stimulus> noise = startling_noise();
            noise && affects_play(setup_)) {
            flock_.fright = noise->at;
            flush(*noise);
        } else if (intruder()) {
            set_mood(Mood::circle);
            flock_.fright = flock_.site;
            flock_.wary_ticks = std::max(to_ticks(stats_.circling_time), ticks_to_settle);
        } else if (flock_.ticks_in_mood >= ticks_to_settle) {
            set_mood(once_down);
        }
    }

    void set_mood(Mood mood, const Stimulus& cause = {}) {
        if (flock_.mood == mood) {
            return;
        }
        world_.report(
            MoodChanged{level::Target::flock(index_), flock_.mood, mood, flock_.centre, cause});
        flock_.mood = mood;
        flock_.ticks_in_mood = 0;
    }

    void make_flock_noise(Noise::Kind kind, NoiseMade::Cause cause, std::string_view sound) const {
        const Vec2 at = flock_.site;
        world_.state.noises.push_back(
            {.kind = kind, .at = at, .radius = stats_.din, .about = at, .flock = index_});
        world_.report(NoiseMade{level::Target::flock(index_), at, stats_.din, cause});
        world_.report(SoundPlayed{level::Target::flock(index_), sound, at});
    }

    const World& world_;
    int index_;
    const level::FlockSetup& setup_;
    const level::BirdStats& stats_;
    Flock& flock_;
    std::span<const int> carrion_;
    PreyFinder& prey_;
};

}  // namespace

void choose_moods(const World& world) {
    const std::vector<int> carrion = carrion_in(world.mission, world.state);
    PreyFinder prey(world.mission, world.state);
    for (int index = 0; index < count_of(world.state.flocks); ++index) {
        MoodSelector(world, index, carrion, prey).choose();
    }
}

void call_tame_flocks(const World& world, Vec2 place) {
    for (int index = 0; index < count_of(world.state.flocks); ++index) {
        if (world.mission.level.flocks[index].follows_clicks) {
            world.state.flocks[index].home =
                nearest_point(world.mission.level.terrain.bounds(), place);
        }
    }
}

float orbit_of(const level::FlockSetup& setup) {
    return 1.7F * lead_of(setup);
}

}  // namespace nightjar::sim
