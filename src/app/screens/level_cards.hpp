#pragma once

// What the lists of missions and packs are made of.

#include "app/screens/screens.hpp"

namespace nightjar::app {

/// The player's best win of an entry in the level list. Null if there is none.
const BestResult* best_at(const AppContext& context, int entry);

/// Such as `1 of 3 won`.
std::string wins_text(const AppContext& context, const std::vector<int>& entries);

/// The place in `entries` of `wanted`; or else of the first that has not been won; or else 0.
int card_to_start_at(const AppContext& context, const std::vector<int>& entries, int wanted);

/// A pack's name; or, for one that cannot be read, that of its file.
std::string pack_title(const ListedPack& listed);
/// The player's progress in a pack, and its author.
std::string pack_summary(const AppContext& context, int pack);

/// The map of an entry, as a picture.
ui::Row map_row(AppContext& context, int entry);

/// Adds a card for each entry, a line for each fault, and a preview of the card with the focus.
void add_level_cards(ui::Page& page, AppContext& context, const std::vector<int>& entries,
                     const std::vector<BrokenLevel>& broken, int focused_card);

}  // namespace nightjar::app
