#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "app/screens/saving.hpp"
#include "core/text.hpp"
#include "platform/keyboard.hpp"
#include "platform/thumbnail.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

/// Asks for a name, and saves the game under it.
class SaveScreen : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    ui::Page page() override {
        const bool is_taken = std::ranges::any_of(saves_, [this](const replay::SaveInfo& save) {
            return save.kind == formats::SaveKind::named && save.name == name_;
        });
        const ui::Row card{
            .kind = ui::Row::Kind::card,
            .label = is_taken ? "Replace the save of this name" : "Save",
            .detail = name_,
            .icon = "save",
            .controls = {{"", [this] { return save(); }}},
            .picture = [this] { return context_.graphics->pictures.thumbnail(thumbnail_); }};
        return {.title = "Save game",
                .rows = {error_ ? ui::text_row(*error_, render::palette::danger)
                                : ui::text_row("Type a name, or keep this one."),
                         {.kind = ui::Row::Kind::entry, .label = name_, .detail = composition_},
                         card},
                .footer = {{ui::back_button()}}};
    }

    void enter() override {
        MenuScreen::enter();
        SDL_StartTextInput();
    }

    void handle_event(const SDL_Event& event) override {
        MenuScreen::handle_event(event);
        composition_ = platform::composition_after(event).value_or(composition_);
        if (event.type == SDL_TEXTINPUT) {
            type(event.text.text);
        }
    }

    void draw() override {
        MenuScreen::draw();
        context_.window.place_input_method(context_.gfx().text_cursor);
    }

private:
    [[nodiscard]] bool uses_letter_keys() const override { return false; }

    std::optional<ui::NextScreen> press(ui::Input input) override {
        if (input.kind != ui::Input::Kind::key) {
            return MenuScreen::press(input);
        }
        // While an input method is composing, Enter, Esc and Backspace are its own.
        if (!composition_.empty()) {
            return ui::NextScreen{};
        }
        if (input == ui::Input::key(SDL_SCANCODE_BACKSPACE)) {
            erase_character();
        }
        // Every other key may be typing, so none reaches the player's bindings.
        return MenuScreen::press(input).value_or(ui::NextScreen{});
    }

    void type(std::string_view text) {
        constexpr std::size_t longest_name = 80;
        if (std::exchange(is_name_suggested_, false)) {
            name_.clear();
        }
        if (name_.size() + text.size() <= longest_name) {
            name_ += text;
        }
    }

    void erase_character() {
        is_name_suggested_ = false;
        while (!name_.empty() && continues_character(name_.back())) {
            name_.pop_back();
        }
        if (!name_.empty()) {
            name_.pop_back();
        }
    }

    ui::NextScreen save() {
        start_saving(context_, formats::SaveKind::named, play().world.session.snapshot_to_save(),
                     name_);
        // Nothing moves behind this screen, and it must stay open if the save fails.
        context_.saves.wait();
        error_ = report_saves(context_);
        return error_ ? ui::NextScreen{} : show_play(context_);
    }

    std::vector<replay::SaveInfo> saves_ = context_.saves.store().list();
    std::string thumbnail_ = platform::encode_thumbnail(take_thumbnail(context_).get());
    std::string name_ =
        fmt::format("{} {}", play().level().name, ui::clock_text(play().state().tick));
    /// Typing replaces the suggested name, as it would selected text.
    bool is_name_suggested_ = true;
    /// What an input method has yet to add to the name.
    std::string composition_;
    std::optional<std::string> error_;
};

}  // namespace

ui::NextScreen open_save_menu(AppContext& context) {
    context.graphics->pictures.forget_thumbnails();
    return ui::push<SaveScreen>(context);
}

}  // namespace nightjar::app
