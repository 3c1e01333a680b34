#include <fmt/format.h>

#include "app/screens/level_cards.hpp"
#include "app/screens/menu_screen.hpp"

namespace nightjar::app {
namespace {

/// The levels of one pack.
class PackScreen : public MenuScreen {
public:
    PackScreen(AppContext& context, int pack, int entry) : MenuScreen(context), index_(pack) {
        cursor_.focus.line = card_to_start_at(context, listed().levels, entry);
    }

    ui::Page page() override {
        const std::shared_ptr<const level::Pack> pack = listed().source->pack();
        ui::Page page{.overline = pack_summary(context_, index_),
                      .title = pack_title(listed()),
                      .footer = {{ui::back_button()}}};
        if (pack && !pack->description.empty()) {
            page.rows.push_back(ui::text_row(pack->description));
        }
        add_level_cards(page, context_, listed().levels, listed().broken, focus().line);
        if (is_installed()) {
            page.footer[0].push_back({"Remove", [this] { return ask_to_remove(); }});
        }
        return page;
    }

    ui::NextScreen update(double seconds) override {
        if (context_.is_time_to_check_files() && listed().source->reload_if_saved()) {
            context_.levels.update_pack(index_, context_.library);
            context_.idle.request_redraw();
        }
        return MenuScreen::update(seconds);
    }

private:
    [[nodiscard]] const ListedPack& listed() const { return context_.levels.packs[index_]; }

    /// Only the game's own copy of a zip is ever deleted.
    [[nodiscard]] bool is_installed() const {
        const std::filesystem::path& path = listed().source->path();
        std::error_code missing;
        return is_regular_file(path, missing) &&
               equivalent(path.parent_path(), context_.paths.packs, missing);
    }

    ui::NextScreen ask_to_remove() {
        return ask(context_, "Remove this pack?",
                   fmt::format("{}\n\nYour progress and saves are kept. To play it again, you will "
                               "need its zip.",
                               pack_title(listed())),
                   {{"Keep it", ui::GoBack{}}, {"Remove it", [this] { return remove_zip(); }}});
    }

    ui::NextScreen remove_zip() {
        context_.pack_to_show = index_;
        std::error_code fault;
        std::filesystem::remove(listed().source->path(), fault);
        return fault ? after_closing(ui::NextScreen::Close::top,
                                     ask(context_, "Cannot remove this pack", fault.message()))
                     : show_missions(context_);
    }

    int index_;
};

}  // namespace

ui::NextScreen open_pack(AppContext& context, int pack, int entry) {
    return ui::push<PackScreen>(context, pack, entry);
}

}  // namespace nightjar::app
