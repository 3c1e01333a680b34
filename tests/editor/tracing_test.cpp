#include "editor/drawing_board.hpp"
#include "editor/tools/trace_tool.hpp"
#include "editor/tracing/traced_picture.hpp"
#include "platform/offscreen.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class Tracings : public testing::Test {
protected:
    Scratch scratch;
    std::string png = to_png(make_surface(40, 20).get());
    Rect map{{}, {40, 30}};
    TracedPicture traced;
};

TEST_F(Tracings, AFirstPictureFitsTheMapAndALaterOneTakesItsPlace) {
    ASSERT_TRUE(traced.open(scratch.write("plan.png", png), map));
    EXPECT_EQ(traced.settings.place.high, (Vec2{40, 20}));
    traced.settings.place = {{5, 5}, {15, 10}};
    ASSERT_TRUE(traced.open(scratch.write("plan.SVG", R"(<svg xmlns="http://www.w3.org/2000/svg"
        width="10" height="20"><rect width="5" height="5"/></svg>)"),
                            map));
    EXPECT_EQ(traced.settings.place.high, (Vec2{15, 25}));
}

TEST_F(Tracings, ABadPictureIsNamedAndLeavesTheOldOne) {
    const std::filesystem::path good = scratch.write("plan.png", png);
    ASSERT_TRUE(traced.open(good, map));
    for (const auto& [file, words] : std::vector<std::pair<std::filesystem::path, std::string>>{
             {scratch.write("notes.png", "Dear diary"), "notes.png is not a PNG, JPEG or SVG"},
             {scratch.write("empty.jpg", ""), "empty.jpg is not a PNG, JPEG or SVG"},
             {scratch.write("cut.png", png.substr(0, 40)), "cut.png is damaged"},
             {scratch.write("vast.png", std::string(png).replace(16, 1, "\x7f")), "million pixels"},
             {scratch.write("vast.jpg", "\xff\xd8\xff\xc0" + std::string("\0\x08\x08", 3) +
                                            "\xf0\xf0\xf0\xf0\x01\xff\xda" +
                                            std::string("\0\x02", 2)),
              "million pixels"},
             {scratch.write("bad.svg", "<svg"), "bad.svg"},
             {scratch.path() / "gone.png", "gone.png"}}) {
        EXPECT_FALSE(traced.open(file, map));
        EXPECT_THAT(traced.problem, HasSubstr(words));
        EXPECT_EQ(traced.settings.picture, good);
    }
}

TEST_F(Tracings, ADragMovesItAndACornerSizesItInProportion) {
    Document document = document_of(level_json(R"("name": "Yard")"));
    Tracing tracing{"plan.png", {{0, 0}, {20, 10}}};
    TraceTool tool(tracing);
    drag_with(tool, document, {5, 5}, {7, 8});
    drag_with(tool, document, {22, 13}, {12, 8});
    EXPECT_EQ(tracing.place.low, (Vec2{2, 3}));
    EXPECT_EQ(tracing.place.high, (Vec2{12, 8}));
    EXPECT_EQ(document.undo_label(), "");
}

TEST_F(Tracings, EachLevelRemembersItsOwnEvenIfThePictureHasGone) {
    Diagnostics diagnostics;
    TracingStore(scratch.path()).save("/a.json", {"/gone.png", {{1, 2}, {9, 6}}, 0.25F, false});
    TracingStore later(scratch.path());
    EXPECT_TRUE(later.load("/b.json", diagnostics).picture.empty());
    traced.restore(later.load("/a.json", diagnostics));
    EXPECT_THAT(traced.problem, HasSubstr("gone.png"));
    EXPECT_EQ(traced.settings.place.high, (Vec2{9, 6}));
    EXPECT_EQ(traced.settings.opacity, 0.25F);
    EXPECT_FALSE(traced.settings.is_shown);
    later.save("/a.json", {});
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

}  // namespace
}  // namespace nightjar::test
