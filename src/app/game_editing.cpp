// The part of Game that opens the editor, and plays what is being edited.

#include "app/game.hpp"

namespace nightjar {

void Game::edit(const Opening& opening) {
    if (!editor_) {
        const EditorFolders folders{assets_folder(), paths_.levels, paths_.recovery};
        editor_ = std::make_unique<Editor>(window_, graphics_->kit, library_, folders, opening);
    }
    loading_.reset();
    editor_->resume();
    soundscape_.fall_silent();
    show(Screen::editing);
    list_levels_for_editor();
}

void Game::list_levels_for_editor() {
    const Filing& filing = editor_->filing();
    edited_file_ = filing.has_a_name() && filing.file().exists() ? filing.file().path() : "";
    if (!edited_file_.empty()) {
        remember_level(paths_.known_levels, edited_file_);
    }
    refresh_own_levels();
    editor_->known_levels.clear();
    for (const Listing& listing : catalogue_.listings) {
        editor_->known_levels.push_back({listing.file.path(), listing.shelf != Shelf::own});
    }
    for (const BrokenLevel& broken : catalogue_.broken) {
        editor_->known_levels.push_back({broken.path});
    }
    window_.set_title("Nightjar editor: " + filing.file().path().filename().string());
}

void Game::refresh_own_levels() {
    catalogue_.take_in(own_level_files(paths_.levels, paths_.known_levels), library_);
}

void Game::open_editor(int listing) {
    Opening opening;
    if (listing != none) {
        // A player who presses the key should not be able to save over the campaign.
        const Listing& listed = catalogue_.listings[listing];
        opening = {listed.file.path(),
                   listed.shelf != Shelf::own && listing != catalogue_.requested};
    }
    const bool is_new = !editor_;
    const bool was_playing = base_screen() == Screen::playing;
    try {
        edit(opening);
    } catch (const std::runtime_error& error) {
        ask({"Cannot edit this level", error.what(), {back_button()}});
        return;
    }
    if (is_new && was_playing) {
        editor_->look_as(play_->stage.camera);
        play_->set_paused(true);
    }
    is_mission_waiting_ = is_new ? was_playing : is_mission_waiting_;
}

void Game::update_editor(double seconds) {
    std::optional<EditorWish> wish = editor_->update(seconds);
    if (const Filing& filing = editor_->filing();
        filing.has_a_name() && filing.file().exists() && filing.file().path() != edited_file_) {
        list_levels_for_editor();
    }
    if (!wish) {
        return;
    }
    if (wish->kind == EditorWish::Kind::quit) {
        has_quit_ = true;
    } else if (wish->kind == EditorWish::Kind::leave) {
        editor_.reset();
        is_mission_waiting_ ? show(Screen::playing) : show_title(true);
    } else if (is_mission_waiting_ && wish->level.source.text == play_->level().source.text) {
        // Nothing has changed, so the mission goes on from where it was.
        show(Screen::playing);
    } else {
        is_mission_waiting_ = false;
        start_loading({.level = std::move(wish->level), .next = Screen::playing});
    }
}

void Game::quit() {
    if (editor_) {
        edit({});
        editor_->ask_to_quit();
    } else {
        has_quit_ = true;
    }
}

}  // namespace nightjar
