#include "platform/typesetter.hpp"

#include <gtest/gtest.h>

#include "platform/thumbnail.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

/// The share of a picture's ink that is in its left half.
double ink_on_the_left(const SDL_Surface& picture) {
    double left = 0;
    double all = 0;
    for (int index = 0; index < picture.w * picture.h; ++index) {
        const Uint32 ink = static_cast<const Uint32*>(picture.pixels)[index] >> 24;
        all += ink;
        left += index % picture.w < picture.w / 2 ? ink : 0;
    }
    return left / all;
}

TEST(Typesetter, WrapsEveryScriptWithinItsWidthAndFindsAFontForEachPart) {
    const Typesetter typesetter;
    for (const char* text : {"今晚我们要潜入海岬上的仓库，取走密码本，然后从远处的大门离开。",
                             "Heron 夜鹰 Цапля ερωδιός אנפה مالك الحزين in one line of text",
                             "Onewordthatismuchtoolongtofitonanylineatall"}) {
        const RenderedText set = typesetter.set(text, {.pixels = 16, .width = 150});
        ASSERT_TRUE(set.picture) << text;
        EXPECT_LE(set.picture->w, 151) << text;
        EXPECT_GE(set.lines, 3) << text;
        EXPECT_EQ(set.missing_glyphs, 0) << text;
    }
}

TEST(Typesetter, HebrewRunsFromTheRight) {
    const RenderedText set = Typesetter().set("שששש . . . . . . . .", {.pixels = 20, .width = 400});
    EXPECT_LT(ink_on_the_left(*set.picture), 0.3);
}

TEST(Typesetter, TextIsNeverMarkupAndBadBytesDoNoHarm) {
    const Typesetter typesetter;
    const TextFormat face{.width = 400};
    EXPECT_GT(typesetter.set("<b>a</b>", face).picture->w,
              3 * typesetter.set("a", face).picture->w);
    EXPECT_TRUE(typesetter.set("caf\xe9", face).picture);
    EXPECT_FALSE(typesetter.set("", face).picture);
}

TEST(Thumbnail, OnlyASmallPictureIsDecoded) {
    const std::string text = encode_thumbnail(make_surface(256, 144).get());
    EXPECT_EQ(decode_thumbnail(text)->w, 256);
    EXPECT_FALSE(decode_thumbnail(encode_thumbnail(make_surface(2000, 2).get())));
    for (const std::string& damaged : {std::string(), std::string("!!"), text.substr(0, 60)}) {
        EXPECT_FALSE(decode_thumbnail(damaged));
    }
}

}  // namespace
}  // namespace nightjar::test
