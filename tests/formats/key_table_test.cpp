#include <gmock/gmock.h>

#include "formats/keys/value_formats.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

struct Beacon {
    float reach = 0;
    float glow = 2;
    bool blinks = true;
};

ValueFormat<Beacon> beacon_format() {
    const std::vector<BoundKey<Beacon>> keys{
        {"reach", &Beacon::reach, as::number({0, 99}).in_pass(1), "How far.",
         [](const Beacon& beacon) { return 10 * beacon.glow; }},
        {"glow", &Beacon::glow, as::number({0, 9}), "How bright."},
        {"blinks", &Beacon::blinks, as::flag().required("true"), "Whether it blinks."},
    };
    return as::object("beacon", keys);
}

Beacon beacon_from(const std::string& json, Diagnostics& diagnostics) {
    return beacon_format().read_alone(Value(*parse_json(json, "beacon.json", diagnostics)));
}

TEST(KeyTable, ARowShowsTheInitialiserOfItsMemberAsItsDefault) {
    const KeyRows rows = beacon_format().row.members;
    EXPECT_EQ(row_named(rows, "glow")->fallback, "2");
    EXPECT_EQ(row_named(rows, "reach")->fallback, "") << "it depends on another key";
    EXPECT_EQ(row_named(rows, "blinks")->fallback, "") << "it is required";
}

TEST(KeyTable, ADefaultMayDependOnAKeyThatIsLaterInTheTable) {
    Diagnostics diagnostics;
    EXPECT_EQ(beacon_from(R"({"blinks": false})", diagnostics).reach, 20);
    EXPECT_EQ(beacon_from(R"({"blinks": false, "glow": 3})", diagnostics).reach, 30);
    EXPECT_EQ(beacon_from(R"({"blinks": false, "reach": 7})", diagnostics).reach, 7);
    EXPECT_EQ(diagnostics.error_count(), 0);
}

TEST(KeyTable, RowsAloneCatchMissingUnknownAndOutOfRangeKeys) {
    using testing::HasSubstr;
    Diagnostics diagnostics;
    EXPECT_EQ(beacon_from(R"({"glow": 10, "raech": 1})", diagnostics).glow, 2);
    EXPECT_THAT(diagnostics.lines(),
                testing::ElementsAre(HasSubstr(R"(add it, as in "blinks": true)"),
                                     HasSubstr("the limits are 0 and 9"),
                                     HasSubstr(R"(did you mean "reach"?)")));
}

}  // namespace
}  // namespace nightjar::test
