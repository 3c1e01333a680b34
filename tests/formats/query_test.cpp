#include "formats/query.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class QueryOverFloors : public testing::Test {
protected:
    [[nodiscard]] std::string ask(const std::string& question) const {
        Diagnostics diagnostics;
        return answer_query(*parse_json(question, "query", diagnostics), mission).value();
    }

    Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [1, 1]}],
        "platforms": [{"rect": [20, 10, 8, 10]}, {"rect": [2, 22, 4, 4]}],
        "links": [{"type": "ladder", "from": [19.3, 15], "to": [20.7, 15]}])",
                                   2);
};

TEST_F(QueryOverFloors, SightIsForTheFloorsUnderThePoints) {
    const std::string up = R"({"sees": {"at": [15, 12], "facing": 90, "fov": 60, "range": 12, )";
    EXPECT_EQ(ask(up + R"("target": [21, 12]}})"), R"({"seen": true})");
    EXPECT_EQ(ask(up + R"("target": [23, 12]}})"), R"({"seen": false})");
    EXPECT_EQ(ask(up + R"("target": [21, 12], "crawling": true}})"), R"({"seen": false})");
}

TEST_F(QueryOverFloors, AConeHasOutlinesOnEachStorey) {
    Diagnostics diagnostics;
    const auto answer =
        parse_json(ask(R"({"cone": {"at": [15, 15], "facing": 90, "fov": 20, "range": 12}})"), "",
                   diagnostics);
    std::vector<float> furthest;
    for (const Value floor : Value(*answer).peek("floors").items()) {
        furthest.push_back(0);
        for (const Value outline : floor.items()) {
            for (const Value corner : outline.items()) {
                furthest.back() = std::max(furthest.back(), corner.point().x);
            }
        }
    }
    EXPECT_THAT(furthest, testing::Pointwise(testing::FloatNear(0.01F), {20.0F, 22.0F, 0.0F}));
}

TEST_F(QueryOverFloors, APathTakesLinksOrIsNull) {
    EXPECT_THAT(ask(R"({"path": {"from": [15, 12], "to": [24, 12]}})"),
                HasSubstr("[19.3, 15], [20.7, 15], [24, 12]]"));
    EXPECT_EQ(ask(R"({"path": {"from": [15, 12], "to": [4, 24]}})"), R"({"points": null})");
}

}  // namespace
}  // namespace nightjar::test
