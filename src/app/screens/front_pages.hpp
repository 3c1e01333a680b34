#pragma once

// The pages that lead to a mission and away from one.

#include "app/catalogue.hpp"
#include "app/profile/career.hpp"
#include "app/screens/menu.hpp"
#include "replay/save_store.hpp"
#include "replay/session.hpp"
#include "ui/input/prompts.hpp"
#include "ui/menus/pictures.hpp"

namespace nightjar {

/// `latest` is the save that Continue loads, or null.
Page title_page(const SaveInfo* latest);

/// It shows more of the mission that has the focus.
Page missions_page(const Catalogue& catalogue, const Career& career, const Menu& menu,
                   const Prompts& prompts, Pictures& pictures);

/// If the level is in the campaign, it also sums up the player's whole career.
Page epilogue_page(const Level& level, const Catalogue& catalogue, const Career& career);

Page pause_page(const Session& session);

/// Something to read, and a few answers to it.
struct Question {
    std::string title;
    std::string body;
    std::vector<Control> answers;
};

Page question_page(const Question& question);

}  // namespace nightjar
