#include "level/stats.hpp"

#include <array>

namespace nightjar {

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

std::span<const StatRow<OperativeStats>> operative_stat_table() {
    using Stats = OperativeStats;
    static constexpr auto table = std::to_array<StatRow<Stats>>({
        {"health", &Stats::health, 1, 1e6, "Damage that it takes to kill them."},
        {"crawl_speed", &Stats::crawl_speed, 0.1, 15, "Metres a second when crawling."},
        {"walk_speed", &Stats::walk_speed, 0.1, 15, "Metres a second when walking."},
        {"run_speed", &Stats::run_speed, 0.1, 15, "Metres a second when running."},
        {"running_noise", &Stats::running_noise, 0, 100, "How far running is heard, in metres."},
        {"rounds", &Stats::rounds, 0, 1000, "Shots in their pistol."},
        {"pistol_damage", &Stats::pistol_damage, 0, 1e6, "Health that a shot takes from a guard."},
        {"pistol_range", &Stats::pistol_range, 0, 100, "How far they can shoot, in metres."},
        {"pistol_noise", &Stats::pistol_noise, 0, 1000, "How far a shot is heard, in metres."},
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
    });
    return table;
}

}  // namespace nightjar
