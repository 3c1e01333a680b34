#include "formats/saves/state_format.hpp"

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

enum class Colour { red, green };

struct Sample {
    int count = 7;
    bool flag = false;
    Colour colour = Colour::red;
    Random random;
    std::vector<float> numbers;
    std::vector<Vec2> points;
    std::vector<bool> flags;
};

constexpr auto fields_of(const Sample* /*tag*/) {
    return std::tuple{
        Field{"count", &Sample::count},     Field{"flag", &Sample::flag},
        Field{"colour", &Sample::colour},   Field{"random", &Sample::random},
        Field{"numbers", &Sample::numbers}, Field{"points", &Sample::points},
        Field{"flags", &Sample::flags},
    };
}

std::string written(const Sample& sample) {
    std::string text;
    write_exactly(text, sample);
    return text;
}

Sample read(const std::string& text, int expected_errors = 0) {
    Diagnostics diagnostics;
    const auto document = parse_json(text, "test.json", diagnostics);
    Sample sample;
    read_exactly(document ? Value(*document) : Value(), sample);
    EXPECT_EQ(diagnostics.error_count(), expected_errors) << diagnostics.first_message();
    return sample;
}

TEST(StateFormat, WritesCompactTextThatReadsBack) {
    const Sample sample{.count = std::numeric_limits<int>::min(),
                        .flag = true,
                        .colour = Colour::green,
                        .random = {0xfedcba9876543211},
                        .numbers = {0.1F, -0.0F},
                        .points = {{1, 2.5F}},
                        .flags = {true, false}};
    EXPECT_EQ(written(sample), R"({"count":-2147483648,"flag":true,"colour":1,)"
                               R"("random":{"state":"0xfedcba9876543211"},"numbers":[0.1,-0.0],)"
                               R"("points":[[1,2.5]],"flags":[true,false]})");
    EXPECT_EQ(hash_of(read(written(sample))), hash_of(sample));
}

TEST(StateFormat, KeepsEveryBitOfAFloat) {
    using Limits = std::numeric_limits<float>;
    // Its shortest digits give its neighbour when they are read by way of a double.
    constexpr float rounds_twice = 7.038531e-26F;
    Sample sample;
    sample.numbers = {-0.0F,
                      rounds_twice,
                      Limits::max(),
                      Limits::lowest(),
                      Limits::denorm_min(),
                      Limits::infinity()};
    Random random{1};
    for (int count = 0; count < 20'000; ++count) {
        sample.numbers.push_back(std::bit_cast<float>(static_cast<std::uint32_t>(random.next())));
    }
    EXPECT_EQ(hash_of(read(written(sample))), hash_of(sample));
}

TEST(StateFormat, AMissingFieldKeepsItsDefault) {
    const Sample sample = read(R"({"flag": true})");
    EXPECT_TRUE(sample.flag);
    EXPECT_EQ(sample.count, 7);
}

TEST(StateFormat, ReportsWhatDoesNotFit) {
    for (const char* text :
         {R"({"count": 2147483648})", R"({"count": 1.5})", R"({"numbers": [1e39]})",
          R"({"random": {"state": 5}})", R"({"random": {"state": "0x10000000000000000"}})",
          R"({"points": [[1]]})", R"({"flag": 1})", R"({"extra": 1})", "[]"}) {
        SCOPED_TRACE(text);
        (void)read(text, 1);
    }
}

}  // namespace
}  // namespace nightjar::test
