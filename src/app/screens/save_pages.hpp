#pragma once

// The pages for saving and loading.

#include "app/screens/menu.hpp"
#include "replay/save_store.hpp"
#include "ui/menus/pictures.hpp"

namespace nightjar {

/// What those pages show.
struct SaveDesk {
    /// As of when the page was opened, newest first.
    std::vector<SaveInfo> saves;
    /// The name being typed, and the picture that will go with it.
    std::string name;
    std::string thumbnail;
    /// What an input method has yet to add to the name.
    std::string composition;
    /// What has just gone wrong. May be empty.
    std::string fault;

    /// Typing replaces the suggested name, as it would selected text.
    void type(std::string_view text);
    void erase_character();
    bool name_is_untouched = true;
};

Page save_page(const SaveDesk& desk, Pictures& pictures);
Page load_page(const SaveDesk& desk, Pictures& pictures);

/// Names the damaged saves in the desk, and offers the whole one that follows them, if any.
Page offer_page(const SaveDesk& desk, Pictures& pictures);

/// Its name, or its kind.
std::string label_of(const SaveInfo& save);
/// When it was made, and how far into what.
std::string detail_of(const SaveInfo& save);

}  // namespace nightjar
