#include "audio/captions.hpp"

#include <gmock/gmock.h>

#include "core/angle.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

std::vector<std::string> texts_heard(const Captions& captions) {
    std::vector<std::string> texts;
    for (const Caption& caption : captions.heard_from({})) {
        texts.push_back(caption.text);
    }
    return texts;
}

TEST(Captions, NameTheDirectionMergeRepeatsAndFade) {
    Captions captions;
    captions.add("step_snow_1", {-5, -5});
    captions.add("my_own_klaxon", {0, 9});
    captions.add("cloth", {3, 0});
    captions.age(2);
    captions.add("step_snow_2", {-6, -1});
    captions.add("tick", {0.5F, 0});
    EXPECT_THAT(texts_heard(captions),
                testing::ElementsAre("Footsteps, west", "My own klaxon, south", "Charge ticks"));
    captions.age(1);
    EXPECT_THAT(texts_heard(captions), testing::ElementsAre("Footsteps, west", "Charge ticks"));
}

TEST(Captions, ACrowdOfNearSoundsDoesNotPushOutAFarWarning) {
    Captions captions;
    captions.add("guard_shout", {50, 0});
    for (int guard = 0; guard < 8; ++guard) {
        captions.add("step_hard_0", direction_of(45 * static_cast<float>(guard)) * 9);
    }
    EXPECT_THAT(texts_heard(captions),
                testing::AllOf(testing::SizeIs(5), testing::Contains("Guard shouts, east")));
}

}  // namespace
}  // namespace nightjar::test
