#pragma once

#include "app/profile/progress.hpp"
#include "ui/menus/page.hpp"

namespace nightjar::app {

/// A row for each of a level's badges, in the order of `badges_of`. Those in `best`, which may be
/// null, have the accent colour.
std::vector<ui::Row> badge_rows(const level::Level& level, const BestResult* best);

}  // namespace nightjar::app
