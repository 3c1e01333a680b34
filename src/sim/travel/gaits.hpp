#pragma once

// The ways of moving. Each function sets an enemy's heading and velocity for one tick of a course,
// and brings the enemy to rest for a course of no speed.

#include "sim/travel/avoidance.hpp"

namespace nightjar::sim {

void walk(Enemy& enemy, const level::EnemyStats& stats, const Course& course);
void drive(Enemy& enemy, const level::EnemyStats& stats, const Course& course, const Region& floor);
void hover(Enemy& enemy, const level::EnemyStats& stats, const Course& course, Vec2 push);

}  // namespace nightjar::sim
