// Reading lists and objects.

#include <map>

#include <fmt/format.h>

#include "core/text.hpp"
#include "json/text.hpp"
#include "json/value.hpp"

namespace nightjar::json {
namespace {

constexpr int most_members = 10'000;

/// A value, as JSON, to show an author who has left out a required key. Empty if there is none.
std::string_view example_value_of(std::string_view key) {
    // A key that means different things in different places, such as `type`, is not here.
    static const std::map<std::string_view, std::string_view> examples{
        {"at", "[10, 5]"},
        {"count", "20"},
        {"direction", "[1, 0]"},
        {"facing", "90"},
        {"format", "1"},
        {"fov", "60"},
        {"from", "[1, 1]"},
        {"id", R"("any_name")"},
        {"if", R"("sees_operative")"},
        {"level", R"("yard.json")"},
        {"range", "8"},
        {"rect", "[10, 5, 4, 3]"},
        {"seconds", "10"},
        {"size", "[40, 30]"},
        {"states", R"({"watch": {"actions": ["sweep"]}})"},
        {"surface", R"("gravel")"},
        {"t", "0"},
        {"target", R"("its_id")"},
        {"text", R"("Keep low here.")"},
        {"title", R"("watchman")"},
        {"who", R"("an_operative_id")"},
    };
    const auto found = examples.find(key);
    return found == examples.end() ? std::string_view() : found->second;
}

/// For a list that is too long. One of the right length, such as the point `[3,5]`, is never
/// doubted: had its comma been a decimal one, the list would have been an item short.
std::string surplus_advice(Value list, int count) {
    const std::vector<Value> parts = list.children(2 * count + 1);
    for (int index = 1; index < count_of(parts); ++index) {
        const Value whole = parts[index - 1];
        const Value decimals = parts[index];
        const bool is_joined = decimals.begin_offset() == whole.end_offset() + 1;
        if (is_joined && whole.is_number() && decimals.is_number()) {
            return "write decimals with a point, not a comma, as in 3.5";
        }
    }
    return fmt::format("keep only {}", count);
}

}  // namespace

std::vector<Value> Value::peek_items() const {
    return is_list() ? children() : std::vector<Value>{};
}

std::vector<Value> Value::children(int most) const {
    std::vector<Value> children;
    for (int child = node_ + 1; child < node().end && count_of(children) < most;
         child = document_->nodes[child].end) {
        children.emplace_back(*document_, child);
    }
    return children;
}

std::vector<Member> Value::raw_members(int most) const {
    const std::vector<Value> parts = children(2 * most);
    std::vector<Member> members;
    for (std::size_t index = 0; index < parts.size(); index += 2) {
        members.push_back({parts[index].raw_text(), parts[index], parts[index + 1]});
    }
    return members;
}

std::vector<Value> Value::items(std::string_view noun, int limit) const {
    if (!is_list()) {
        expected(fmt::format("a list of {}", noun), "put them between [ and ], even just one");
        return {};
    }
    std::vector<Value> items = children(limit + 1);
    if (count_of(items) > limit) {
        error(fmt::format("too many {}; the limit is {}", noun, limit));
        return {};
    }
    return items;
}

std::vector<Value> Value::tuple(int count, std::string_view form) const {
    if (!is_list()) {
        expected(form, "write the numbers between [ and ], with a pair of brackets for each point");
    } else if (std::vector<Value> parts = children(2 * count + 1); count_of(parts) == count) {
        return parts;
    } else {
        error(count_of(parts) > count
                  ? fmt::format("expected {}, found too many items; {}", form,
                                surplus_advice(*this, count))
                  : fmt::format("expected {}, found too few items; give all {}", form, count));
    }
    return std::vector<Value>(count);
}

std::vector<Member> Value::all_members() const {
    if (!is_object()) {
        expected("an object", R"(write its keys between braces, as {"key": value})");
        return {};
    }
    const std::vector<Member> written = raw_members(most_members + 1);
    if (count_of(written) > most_members) {
        error(fmt::format("too many keys; the limit is {}", most_members));
        return {};
    }
    std::vector<Member> members;
    std::map<std::string, Value> used;
    for (const auto& [name, key, value] : written) {
        if (const auto [first, is_new] = used.emplace(lower_case(name), key); !is_new) {
            key.error(fmt::format(R"(repeated key "{}"; the first is on line {}, so keep only one)",
                                  excerpt(name), first->second.line()));
        } else if (!same_word(name, "note")) {
            members.push_back({name, key, value});
        }
    }
    return members;
}

std::vector<Member> Value::members() const {
    std::vector<Member> members = all_members();
    std::erase_if(members, [](const Member& member) { return member.value.is_null(); });
    return members;
}

Object Value::object(const Words& keys) const {
    for (const Member& member : all_members()) {
        const auto matches = [&](std::string_view key) { return same_word(key, member.name); };
        if (std::ranges::none_of(keys, matches)) {
            member.key.unknown("key", keys);
        }
    }
    return Object(is_object() ? *this : Value());
}

Value Value::peek(std::string_view key) const {
    if (!is_object()) {
        return {};
    }
    for (int child = node_ + 1; child < node().end; child = document_->nodes[child + 1].end) {
        if (same_word(Value(*document_, child).raw_text(), key)) {
            const Value value(*document_, child + 1);
            return value.is_null() ? Value() : value;
        }
    }
    return {};
}

std::string Value::source_text() const {
    if (node_ == 0) {
        return document_->source;
    }
    return document_->source.substr(begin_offset(), end_offset() - begin_offset());
}

Value Object::required(std::string_view key, std::string_view example) const {
    const Value value = self_.peek(key);
    if (!value) {
        example = example.empty() ? example_value_of(key) : example;
        self_.error(example.empty() ? fmt::format(R"(missing key "{}"; add it)", key)
                                    : fmt::format(R"(missing key "{0}"; add it, as in "{0}": {1})",
                                                  key, example));
    }
    return value;
}

bool check_format(Value root, int newest) {
    if (!root.is_object()) {
        root.expected("an object", R"(begin the file with {"format": 1,)");
        return false;
    }
    if (root.peek("save") && root.peek("checksum")) {
        root.error("this is a saved game; resume it with: nightjar run SCENARIO --load FILE");
        return false;
    }
    const Value format = Object(root).required("format");
    const std::int64_t version = format.whole({1, 1e9}, 1);
    if (version > newest) {
        format.error(
            fmt::format("format {} needs a newer version of Nightjar; this one reads format {}",
                        version, newest));
    }
    return version <= newest;
}

}  // namespace nightjar::json
