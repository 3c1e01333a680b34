#pragma once

#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/color.hpp"
#include "core/vec2.hpp"
#include "json/document.hpp"

namespace nightjar::json {

struct Range {
    double lowest;
    double highest;
};

/// Walls may cross the map's edge, but not by more than this.
constexpr Range coordinate_range{-2048, 2048};
constexpr Range heading_range{-1e6, 1e6};
constexpr Range time_range{0, 1e6};

using Words = std::vector<std::string_view>;

/// The `name` of each item in a list.
template <class List>
Words names_of(const List& list) {
    Words names;
    for (const auto& item : list) {
        names.push_back(item.name);
    }
    return names;
}

template <class List>
Words ids_of(const List& list) {
    Words ids;
    for (const auto& item : list) {
        ids.push_back(item.id);
    }
    return ids;
}

struct Member;
class Object;

/// A place in a document, which may be empty. Each way of reading it gives the fallback for an
/// empty place, and reports an error and gives the fallback for one that holds the wrong thing.
class Value {
public:
    Value() = default;
    explicit Value(const JsonDocument& document, int node = 0)
        : document_(&document), node_(node) {}

    explicit operator bool() const { return document_ != nullptr; }

    [[nodiscard]] bool is_null() const { return is(JsonNode::Kind::null); }
    [[nodiscard]] bool is_text() const { return is(JsonNode::Kind::text); }
    [[nodiscard]] bool is_list() const { return is(JsonNode::Kind::list); }
    [[nodiscard]] bool is_object() const { return is(JsonNode::Kind::object); }
    /// True for a number in quotes too.
    [[nodiscard]] bool is_number() const;

    void report(files::Severity severity, std::string message,
                std::optional<Vec2> place = {}) const;
    void error(std::string message) const { report(files::Severity::error, std::move(message)); }
    void warn(std::string message) const { report(files::Severity::warning, std::move(message)); }
    void warn_at(Vec2 place, std::string message) const {
        report(files::Severity::warning, std::move(message), place);
    }
    /// Reports `expected <what>, found <this value>`, and then any advice.
    void expected(std::string_view what, std::string_view advice = {}) const;
    /// Reports this text as an unknown `noun`, and suggests one of the known ones.
    void unknown(std::string_view noun, std::span<const std::string_view> known,
                 files::Severity severity = files::Severity::error) const;
    /// The message that `unknown` would give for another word.
    [[nodiscard]] std::string unknown_message(std::string_view noun, std::string_view word,
                                              std::span<const std::string_view> known) const;

    [[nodiscard]] double precise_number(Range range, double fallback = 0) const;
    [[nodiscard]] float number(Range range, float fallback = 0) const;
    [[nodiscard]] std::int64_t whole(Range range, std::int64_t fallback = 0) const;
    [[nodiscard]] bool flag(bool fallback = false) const;
    [[nodiscard]] std::string text(std::string_view fallback = {}) const;
    [[nodiscard]] Color color(Color fallback) const;
    [[nodiscard]] Vec2 point() const;

    /// The index of this text among the known words, in any letter case.
    [[nodiscard]] int word(std::string_view noun, std::span<const std::string_view> known,
                           int fallback = none) const;

    /// Like `word`, for an id, whose letter case matters.
    [[nodiscard]] int id(std::string_view noun, std::span<const std::string_view> known) const;

    template <class Enum>
    [[nodiscard]] Enum choice(std::string_view noun, std::span<const std::string_view> names,
                              Enum fallback) const {
        return static_cast<Enum>(word(noun, names, static_cast<int>(fallback)));
    }

    /// The items of a list, or none at all if there are more than `limit`.
    [[nodiscard]] std::vector<Value> items(std::string_view noun = "items",
                                           int limit = 1'000'000) const;
    /// Exactly `count` items, which are empty places unless this is such a list.
    [[nodiscard]] std::vector<Value> tuple(int count, std::string_view form) const;

    /// The members of an object whose keys are the author's own. Leaves out `note` and nulls.
    [[nodiscard]] std::vector<Member> members() const;
    /// An object that may have only these keys, and `note`.
    [[nodiscard]] Object object(const Words& keys) const;
    /// Looks up a key without checking anything or reporting anything.
    [[nodiscard]] Value peek(std::string_view key) const;
    /// The items of a list, or none for any other value. Reports nothing.
    [[nodiscard]] std::vector<Value> peek_items() const;

    /// The file that this object is in, and the object as it is written there.
    [[nodiscard]] const std::string& file() const { return document_->file; }
    [[nodiscard]] std::string source_text() const;
    /// The value's first byte in the document's source, and the byte after its last.
    [[nodiscard]] std::size_t begin_offset() const { return node().offset; }
    [[nodiscard]] std::size_t end_offset() const { return node().end_offset; }
    /// The line of the file that the value starts on.
    [[nodiscard]] int line() const { return document_->position_of(begin_offset()).line; }

    /// What a list or an object holds, unchecked. In an object, each key comes before its value.
    [[nodiscard]] std::vector<Value> children(int most = std::numeric_limits<int>::max()) const;
    /// The keys and values of an object, unchecked, with repeats, notes and nulls.
    [[nodiscard]] std::vector<Member> raw_members(int most = most_values_in_a_file) const;

private:
    [[nodiscard]] const JsonNode& node() const { return document_->nodes[node_]; }
    [[nodiscard]] bool is(JsonNode::Kind kind) const { return *this && node().kind == kind; }
    [[nodiscard]] std::string_view raw_text() const { return document_->texts[node().text]; }
    [[nodiscard]] std::vector<Member> all_members() const;

    const JsonDocument* document_ = nullptr;
    int node_ = none;
};

struct Member {
    std::string_view name;
    Value key;
    Value value;
};

class Object {
public:
    explicit Object(Value self) : self_(self) {}

    /// An empty place if the key is missing or null.
    [[nodiscard]] Value operator[](std::string_view key) const { return self_.peek(key); }
    /// Like `[]`, but a missing key is an error, which shows an example of a value. Most keys have
    /// a usual example.
    [[nodiscard]] Value required(std::string_view key, std::string_view example = {}) const;
    [[nodiscard]] Value self() const { return self_; }

private:
    Value self_;
};

/// Checks a file's `format`. Returns false for one too new to make sense of.
bool check_format(Value root, int newest = 1);

}  // namespace nightjar::json
