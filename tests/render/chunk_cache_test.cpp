#include "render/world/chunk_cache.hpp"

#include <gmock/gmock.h>

#include "platform/offscreen.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(ChunkCache, TheOldPictureStaysUntilTheNewOneIsPainted) {
    const Offscreen offscreen(64, 64);
    RenderContext gfx(offscreen.renderer(), source_path("assets"));
    ChunkCache cache(gfx, [](Vec2, float, int width, int height) {
        scenery::Picture picture;
        picture.width = width;
        picture.height = height;
        picture.pixels.resize(static_cast<std::size_t>(width) * height);
        return picture;
    });
    const Rect map{{}, {40, 30}};
    const auto windowed = ChunkCache::keys_in(map, Camera(map, {640, 360}));
    const auto full_screen = ChunkCache::keys_in(map, Camera(map, {1920, 1080}));
    ASSERT_NE(windowed[0].detail, full_screen[0].detail);
    const auto paint = [&](const std::vector<ChunkCache::Key>& keys) {
        for (const ChunkCache::Key& key : keys) {
            cache.store(key, cache.paint(key));
        }
    };
    paint(windowed);
    for (int frame = 0; frame < 5; ++frame) {
        EXPECT_THAT(cache.best_pictures_of(full_screen),
                    testing::UnorderedElementsAreArray(windowed));
        cache.end_frame(0);
    }
    paint(full_screen);
    EXPECT_EQ(cache.best_pictures_of(full_screen), full_screen);
}

}  // namespace
}  // namespace nightjar::test
