#pragma once

#include "app/profile/progress.hpp"
#include "ui/menus/page.hpp"

namespace nightjar {

/// A row for each of a level's badges, in the order of `badges_of`. Those in `best`, which may be
/// null, have the accent colour.
std::vector<Row> badge_rows(const Level& level, const BestResult* best);

}  // namespace nightjar
