#pragma once

#include "level/level.hpp"

namespace nightjar::level {

/// For each of the borrower's abilities that they have no stats for, and for the pistol, copies
/// those of the lender, if the lender has that ability.
void borrow_missing_stats(OperativeType& borrower, const OperativeType& lender);

}  // namespace nightjar::level
