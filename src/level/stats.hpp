#pragma once

// The numbers that tune the game. Their defaults are in `assets/`, and a level can override them.

#include <span>
#include <string_view>

namespace nightjar::level {

struct EnemyStats {
    float health = 100;
    float vulnerability = 1;
    float body_radius = 0.3F;
    float fov = 60;
    float range = 8;
    float near_zone = 1;
    float beam_width = 0;
    float notice_time = 0;
    float hearing = 0;
    float finds_clues = 0;
    float sees_through_disguise = 0;
    float uniform = 0;
    float alerted_factor = 1;
    float turn_rate = 90;
    float speed = 1.5F;
    float chase_speed = 3.5F;
    float turning_radius = 2.2F;
    float pause = 0;
    float glance = 0;
    float leash = 25;
    float fire_interval = 0;
    float damage = 0;
    float bullet_speed = 30;
    float lead = 0;
    float wait_time = 4;
    float alert_time = 10;
    float danger_hearing = 0;
    float gun_noise = 0;
    float aim_rate = 0;
    float sees_takedowns = 0;
    float reacts_to_threats = 0;
    float keeps_sight = 0;
    float parries = 0;
    float stagger_time = 0;
    float runs_for_alarm = 0;
    float ignores_stones = 0;
    float stone_limit = 0;
    float stone_memory = 60;
    float miss_time = 0;
    float sabotage_hearing = 0;
    float wariness = 0;
    float smells = 0;
    float trail_time = 0;
    float chats = 0;
    float climb_time = 0;
    float mass = 0;
    float width = 1.4F;
    float length = 2.6F;
    float engine_noise = 0;
    float sees_under_water = 0;
};

struct BirdStats {
    float mass = 1;
    float stall_speed = 1;
    float cruise_speed = 1;
    float top_speed = 1;
    float turn_rate = 180;
    float height = 5;
    float wing_beats = 3;
    float separation_radius = 1;
    float separation_weight = 0;
    float alignment_radius = 6;
    float alignment_weight = 0;
    float cohesion_radius = 6;
    float cohesion_weight = 0;
    float seek_weight = 0;
    float cruise_weight = 0;
    float arrive_radius = 8;
    float arrive_weight = 12;
    float flee_radius = 5;
    float flee_weight = 0;
    float wander_weight = 0;
    float pursuit_radius = 0;
    float pursuit_weight = 0;
    float wary_distance = 0;
    float patience = 0;
    float startling_noise = 0;
    float din = 0;
    float circling_time = 0;
    float mobbing_range = 0;
    float carrion_range = 0;
    float carrion_time = 0;
};

/// One row of a table of stats. `formats` makes a key of each row, and brains read a stat by its
/// index.
template <class Stats>
struct StatRow {
    std::string_view name;
    float Stats::* member;
    double lowest;
    double highest;
    std::string_view meaning;
};

std::span<const StatRow<EnemyStats>> enemy_stat_table();
std::span<const StatRow<BirdStats>> bird_stat_table();

}  // namespace nightjar::level
