#include "level/stats.hpp"

#include <array>

namespace nightjar::level {

std::span<const StatRow<EnemyStats>> enemy_stat_table() {
    using Stats = EnemyStats;
    static constexpr auto table = std::to_array<StatRow<Stats>>({
        {"health", &Stats::health, 1, 1e6, "Damage that it takes to destroy."},
        {"vulnerability", &Stats::vulnerability, 0, 100, "Multiplies the damage that it takes."},
        {"body_radius", &Stats::body_radius, 0.1, 5, "Radius of its solid body, in metres."},
        {"fov", &Stats::fov, 0, 360, "Width of its cone, in degrees."},
        {"range", &Stats::range, 0, 1000,
         "Length of its cone, or radius of a flyer's spotlight, in metres."},
        {"near_zone", &Stats::near_zone, 0, 1,
         "The share of its range in which it sees someone crawling."},
        {"beam_width", &Stats::beam_width, 0, 10,
         "Width of its cone at its nose, as far as its body allows; 0 for a point."},
        {"notice_time", &Stats::notice_time, 0, 60,
         "Seconds to notice someone close by, and 2.5 times that at full range; 0 for at once."},
        {"hearing", &Stats::hearing, 0, 20, "Multiplies how far off it hears a noise; 0 for deaf."},
        {"finds_clues", &Stats::finds_clues, 0, 1, "1 if it notices bodies and footprints."},
        {"sees_through_disguise", &Stats::sees_through_disguise, 0, 1, "1 if no uniform fools it."},
        {"uniform", &Stats::uniform, 0, 1, "1 if a uniform can be stolen from its body."},
        {"alerted_factor", &Stats::alerted_factor, 0.1, 10,
         "Multiplies `fov` and `range` in a state marked `alerted`."},
        {"turn_rate", &Stats::turn_rate, 0, 10000, "Degrees it turns in a second."},
        {"speed", &Stats::speed, 0, 30, "Metres a second on its routine."},
        {"chase_speed", &Stats::chase_speed, 0, 30, "Metres a second in a hurry."},
        {"turning_radius", &Stats::turning_radius, 0.5, 20, "A car's tightest turn, in metres."},
        {"pause", &Stats::pause, 0, 3600, "Seconds it stops at each point of its route."},
        {"glance", &Stats::glance, 0, 180, "Degrees it looks to each side during that stop."},
        {"leash", &Stats::leash, 0, 1000, "How far it strays in a chase, in metres."},
        {"fire_interval", &Stats::fire_interval, 0, 3600,
         "Seconds between shots; 0 for an enemy with no gun."},
        {"damage", &Stats::damage, 0, 1e6, "Health that each bullet takes."},
        {"bullet_speed", &Stats::bullet_speed, 1, 10000, "Metres a bullet flies in a second."},
        {"lead", &Stats::lead, 0, 1,
         "0 aims at a moving target; 1 aims where it will be when the bullet arrives."},
        {"wait_time", &Stats::wait_time, 0, 3600, "Seconds it waits for a lost target to show."},
        {"alert_time", &Stats::alert_time, 0, 3600, "Seconds it then hunts before calming down."},
    });
    return table;
}

std::span<const StatRow<BirdStats>> bird_stat_table() {
    using Stats = BirdStats;
    static constexpr auto table = std::to_array<StatRow<Stats>>({
        {"mass", &Stats::mass, 0.05, 100, "Divides every force: heavy birds respond slowly."},
        {"stall_speed", &Stats::stall_speed, 1, 50, "Slowest flight, in metres a second."},
        {"cruise_speed", &Stats::cruise_speed, 1, 50, "Preferred speed."},
        {"top_speed", &Stats::top_speed, 1, 50, "Fastest flight."},
        {"turn_rate", &Stats::turn_rate, 10, 1000, "Sharpest turn, in degrees a second."},
        {"height", &Stats::height, 1, 30, "Usual height above the ground, in metres."},
        {"wing_beats", &Stats::wing_beats, 0.5, 20, "Beats a second at full effort."},
        {"separation_radius", &Stats::separation_radius, 0.1, 30,
         "It moves away from birds this near, in metres."},
        {"separation_weight", &Stats::separation_weight, 0, 100, "Strength of that push."},
        {"alignment_radius", &Stats::alignment_radius, 0.1, 30,
         "It matches the direction of birds this near."},
        {"alignment_weight", &Stats::alignment_weight, 0, 100, "Strength of that matching."},
        {"cohesion_radius", &Stats::cohesion_radius, 0.1, 30,
         "It moves towards the centre of birds this near."},
        {"cohesion_weight", &Stats::cohesion_weight, 0, 100, "Strength of that pull."},
        {"seek_weight", &Stats::seek_weight, 0, 100, "Strength of the pull to the flock's goal."},
        {"cruise_weight", &Stats::cruise_weight, 0, 100,
         "Strength of the pull back to cruising speed."},
        {"arrive_radius", &Stats::arrive_radius, 0.1, 50, "It slows from this far off its perch."},
        {"arrive_weight", &Stats::arrive_weight, 0, 100, "Strength of the pull to its perch."},
        {"flee_radius", &Stats::flee_radius, 0.1, 50, "It flees a hawk or flyer this near."},
        {"flee_weight", &Stats::flee_weight, 0, 100, "Strength of that push."},
        {"wander_weight", &Stats::wander_weight, 0, 100, "Strength of its sway from side to side."},
        {"pursuit_radius", &Stats::pursuit_radius, 0, 1000, "It hunts flocks this near its home."},
        {"pursuit_weight", &Stats::pursuit_weight, 0, 100,
         "Strength of the pull to its prey. Above 0 it is a hunter, and does not affect play."},
        {"wary_distance", &Stats::wary_distance, 0, 50,
         "How far a landed flock's circle reaches beyond its birds."},
        {"patience", &Stats::patience, 0, 3600,
         "Seconds that it bears someone upright in that circle."},
        {"startling_noise", &Stats::startling_noise, 0, 1000,
         "The radius of the quietest noise that flushes it."},
        {"din", &Stats::din, 0, 1000, "How far enemies notice it rising, or calling over a body."},
        {"circling_time", &Stats::circling_time, 0, 3600, "Seconds that it circles after a flush."},
        {"mobbing_range", &Stats::mobbing_range, 0, 1000,
         "Meanwhile, it keeps under any flyer this near."},
        {"carrion_range", &Stats::carrion_range, 0, 1000,
         "How far off it notices a body in the open."},
        {"carrion_time", &Stats::carrion_time, 0, 3600, "Seconds before it goes to that body."},
    });
    return table;
}

}  // namespace nightjar::level
