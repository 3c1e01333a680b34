// Editing JSON as text must mean what editing its values would, however it is laid out.

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "json/editing/editable_json.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

using nlohmann::json;

std::string random_gap(Random& random) {
    constexpr std::array gaps{"", " ", "\n  ", "\r\n\t", " /* ], \" */ ", " // }, x\n", ""};
    return gaps.at(random.below(count_of(gaps)));
}

/// Gives each entry a random gap on both sides, and the last one a comma half of the time.
std::string scattered(Random& random, const std::vector<std::string>& entries) {
    std::string text;
    for (const std::string& entry : entries) {
        text += random_gap(random) + entry;
        text += random_gap(random);
        text += &entry != &entries.back() || random.below(2) == 0 ? "," : "";
    }
    return text + random_gap(random);
}

json meaning_of(Value value) {
    if (!value.is_object()) {
        return json::parse(value.source_text(), nullptr, false, true);
    }
    json object = json::object();
    for (const std::string key : {"a", "b", "c"}) {
        if (value.peek(key)) {
            object[key] = meaning_of(value.peek(key));
        }
    }
    return object;
}

TEST(Rewriting, ItemsComeAndGoAsInAPlainListWhateverLiesBetweenThem) {
    for_many_seeds(300, [](Random& random) {
        std::vector<std::string> items{"1", "2", "3", "4"};
        EditableJson text(fmt::format(R"({{"list": [{}], "z": 0}})", scattered(random, items)));
        for (int step = 5; step < 13; ++step) {
            if (items.empty() || random.below(3) == 0) {
                items.push_back(std::to_string(step));
                text.add_items("list", {items.back()}, {"list", "z"});
            } else {
                const int first = random.below(count_of(items));
                const std::set<int> doomed{first, random.below(count_of(items))};
                text.erase_items("list", doomed);
                std::for_each(doomed.rbegin(), doomed.rend(),
                              [&](int index) { items.erase(items.begin() + index); });
            }
            std::vector<std::string> found;
            for (const Value item : text.at({"list"}).items()) {
                found.push_back(item.source_text());
            }
            ASSERT_EQ(found, items) << text.text();
        }
    });
}

TEST(Rewriting, KeysComeAndGoAsInAPlainObjectWhateverLiesBetweenThem) {
    for_many_seeds(300, [](Random& random) {
        json model{{"a", 1}, {"b", 2}, {"c", 3}};
        EditableJson text("{" + scattered(random, {R"("a": 1)", R"("b":2)", R"("c" : 3)"}) + "}");
        for (int step = 0; step < 8; ++step) {
            const std::string key(1, static_cast<char>('a' + random.below(3)));
            if (random.below(2) == 0) {
                model.erase(key);
                text.erase({key});
            } else {
                model[key] = {{"b", step}};
                text.set({key}, "{}");
                text.set({key, "b"}, std::to_string(step));
            }
            ASSERT_EQ(meaning_of(text.root()), model) << text.text();
        }
    });
}

TEST(Rewriting, OnlyTheNumbersThatDifferAreRespelled) {
    EditableJson text(R"({"RECT": [1.50, "2", /* wide */ 3e0, 4]})");
    text.set({"rect"}, "[1.5, 2, 3, 9]");
    EXPECT_EQ(text.text(), R"({"RECT": [1.50, "2", /* wide */ 3e0, 9]})");
}

TEST(Rewriting, ANewLineIsLaidOutLikeItsNeighboursAndLeavesTheirCommentsBesideThem) {
    EditableJson text("{\r\n\t\"list\": [\r\n\t\t1, // one\r\n\t\t2 // two\r\n\t]\r\n}");
    text.add_items("list", {"3"}, {});
    text.erase_items("list", {0});
    EXPECT_EQ(text.text(), "{\r\n\t\"list\": [\r\n\t\t2, // two\r\n\t\t3\r\n\t]\r\n}");
}

}  // namespace
}  // namespace nightjar::test
