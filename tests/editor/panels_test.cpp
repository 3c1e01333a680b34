// The palette, layers, text boxes and traced picture, through the real panels.

#include "editor/author.hpp"
#include "editor/drawing_board.hpp"
#include "editor/gui/wrapping.hpp"
#include "platform/offscreen.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class AtThePanels : public Author {
protected:
    /// The screen's pixels within a rectangle, as it was last drawn.
    [[nodiscard]] std::vector<Uint32> pixels_in(Rect area) const {
        const SDL_Rect rect{static_cast<int>(area.low.x), static_cast<int>(area.low.y),
                            static_cast<int>(area.size().x), static_cast<int>(area.size().y)};
        std::vector<Uint32> pixels(static_cast<std::size_t>(rect.w) * rect.h);
        const SurfacePtr screen = player.screenshot();
        const Uint32* first =
            static_cast<const Uint32*>(screen->pixels) + rect.y * screen->w + rect.x;
        SDL_ConvertPixels(rect.w, rect.h, pixel_format, first, screen->pitch, pixel_format,
                          pixels.data(), 4 * rect.w);
        return pixels;
    }

    [[nodiscard]] Rect widget_named(const std::string& name) const {
        const auto found = std::ranges::find(editor().widgets(), name, &DrawnText::text);
        return found == editor().widgets().end() ? throw std::runtime_error("no " + name)
                                                 : found->rect;
    }

    void drop(const std::string& path) {
        SDL_Event event{};
        event.drop.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(path.c_str());
        SDL_PushEvent(&event);
        pause();
    }

    std::vector<Uint32> look_at(Vec2 place) {
        player.draw();
        return pixels_in(square_around(pixel_of(place), 4));
    }
};

TEST(Wrapping, BreaksAfterSpacesThenBetweenCharactersAndKeepsEveryByte) {
    const std::string text = "a b ccc\n\nддддддд e";
    std::vector<std::string> rows;
    for (const auto [begin, end] :
         gui::wrapped_rows(text, 5, [](std::string_view) { return 1.0F; })) {
        rows.push_back(text.substr(begin, end - begin));
    }
    EXPECT_THAT(rows, ElementsAre("a b ", "ccc", "", "ддддд", "дд e"));
}

TEST_F(AtThePanels, ATextBoxWrapsAndSavesOnlyTheBreaksThatWereTyped) {
    const float height = widget_named("debriefing").size().y;
    choose("debriefing");
    std::string typed;
    for (int word = 0; word < 8; ++word) {
        Player::type("Nobody saw them go. ");
        typed += "Nobody saw them go. ";
    }
    pause();
    EXPECT_GT(widget_named("debriefing").size().y, 1.5F * height);
    EXPECT_EQ(parse_level(text()).debriefing, typed);

    // Up and Home reach the start of a wrapped row, which is within the one line of the text.
    press(SDL_SCANCODE_UP);
    press(SDL_SCANCODE_HOME);
    press(SDL_SCANCODE_RETURN);
    std::string broken = parse_level(text()).debriefing;
    const std::size_t line_break = broken.find(" \n") + 1;
    ASSERT_GT(line_break, 20);
    EXPECT_LT(line_break, typed.size() - 20);
    EXPECT_EQ(broken.erase(line_break, 1), typed);
}

TEST_F(AtThePanels, AHiddenLayerIsNotDrawnAndALockedOneOutlastsDeleteAll) {
    choose("Layers");
    const std::vector<Uint32> turret = look_at({21, 12});
    choose("show Enemies");
    EXPECT_NE(look_at({21, 12}), turret);
    choose("lock Walls");
    press_with_ctrl(SDL_SCANCODE_A);
    press(SDL_SCANCODE_DELETE);
    const Level level = parse_level(text());
    EXPECT_EQ(level.enemies.size(), 1);
    EXPECT_EQ(level.terrain.walls.size(), 3);
    EXPECT_TRUE(level.operatives.empty());
}

TEST_F(AtThePanels, ASearchFindsAnAuthorsOwnTypeWithAPictureOfItsSprite) {
    drop(home.write("own.json", level_json(R"("units": {"zz_hound": {"like": "dog"},
        "zz_tower": {"like": "turret"}, "zz_whelp": {"like": "dog"}})",
                                           2)));
    press_with_ctrl(SDL_SCANCODE_F);
    Player::type("ZZ enem");
    do {
        pause();
        player.draw();
    } while (editor().workspace().pictures.is_painting());
    const auto picture_of = [&](const std::string& label) {
        return pixels_in(rect_at(widget_named(label).low + Vec2{10, 10}, {40, 25}));
    };
    EXPECT_NE(picture_of("Zz hound"), picture_of("Zz tower"));
    EXPECT_EQ(picture_of("Zz hound"), picture_of("Zz whelp"));
    EXPECT_THAT(player.words(), Not(HasSubstr("Sandbags")));
    press(SDL_SCANCODE_RETURN);
    click({10, 10});
    EXPECT_THAT(text(), HasSubstr(R"("type": "zz_hound")"));
}

TEST_F(AtThePanels, ASearchFindsATypeByItsTitle) {
    drop(home.write("own.json",
                    level_json(R"("units": {"zz": {"like": "dog", "title": "beagle"}})", 2)));
    press_with_ctrl(SDL_SCANCODE_F);
    Player::type("beagle");
    pause();
    EXPECT_THAT(player.words(), HasSubstr("Zz"));
}

TEST_F(AtThePanels, APrefabIsSavedByNameAndStamped) {
    click({21, 12});
    press_with_ctrl(SDL_SCANCODE_B);
    Player::type("My tower");
    press(SDL_SCANCODE_RETURN);
    choose("My tower");
    click({30, 22});
    EXPECT_THAT(text(), HasSubstr(R"({"id": "tower2", "type": "turret", "at": [30, 22])"));
}

TEST_F(AtThePanels, APathTypedStraightAfterBIsNotTakenForShortcuts) {
    press(SDL_SCANCODE_B);
    press(SDL_SCANCODE_P);
    EXPECT_EQ(player.game().screen(), "EditorScreen");
}

TEST_F(AtThePanels, EscClosesAList) {
    choose("setting");
    ASSERT_THAT(player.words(), HasSubstr("harbour"));
    press(SDL_SCANCODE_ESCAPE);
    EXPECT_THAT(player.words(), testing::Not(HasSubstr("harbour")));
}

TEST_F(AtThePanels, ATracedPictureIsDrawnAndComesBackWithItsLevelButIsNotInIt) {
    const SurfacePtr red = make_surface(8, 8);
    SDL_FillRect(red.get(), nullptr, 0xffff0000);
    const std::string before = text();
    const auto redness = [&] { return look_at({10.5F, 14.5F})[0] >> 16 & 0xff; };
    const Uint32 without = redness();
    drop(home.write("notes.txt", "Dear diary"));
    EXPECT_THAT(player.words(), HasSubstr("notes.txt is not a PNG, JPEG or SVG picture"));
    drop(home.write("red.png", to_png(red.get())));
    press_with_ctrl(SDL_SCANCODE_S);
    choose("Save here");
    EXPECT_EQ(contents_of(home.path() / "levels/my-level.json"), before);
    press_with_ctrl(SDL_SCANCODE_N);
    EXPECT_FALSE(editor().workspace().tracing.has_picture());
    press_with_ctrl(SDL_SCANCODE_O);
    choose(home.path() / "levels/my-level.json");
    EXPECT_GT(redness(), without + 30);
}

}  // namespace
}  // namespace nightjar::test
