#pragma once

// The formats that the rows of a `KeyTable` choose from.

#include <cstdint>
#include <optional>

#include "core/enum.hpp"
#include "formats/keys/key_table.hpp"
#include "json/text.hpp"

namespace nightjar::formats::as {

/// The usual limit on a list in a level, and the limit on any other list.
constexpr int most_items = 10'000;
constexpr int longest_list = 1'000'000;

ValueFormat<std::string> text(KeyKind kind = KeyKind::text);
ValueFormat<float> number(json::Range range);
ValueFormat<bool> flag();
ValueFormat<Color> color();

// These four formats bring a meaning, so their rows need none.
ValueFormat<float> heading();
ValueFormat<Vec2> place();
ValueFormat<Vec2> place_on_map();
/// An id that is not yet in the given set.
ValueFormat<std::string> new_id(UsedIds LoadContext::* used = &LoadContext::ids);

/// The name of a sound, an icon or a prop. `noun` is what errors call it, here and below.
ValueFormat<std::string> asset(std::string_view noun, Vocabulary vocabulary);

// These three are read as an index into one of the level's lists.
ValueFormat<int> brain_name();
/// Naming a circuit is all it takes to make one.
ValueFormat<int> circuit();
ValueFormat<int> thing_id(level::ThingKind kind, Vocabulary vocabulary);

template <class Item>
ValueFormat<int> id(std::string_view noun, Vocabulary vocabulary,
                    std::vector<Item> level::Level::* list) {
    return {{.kind = KeyKind::id, .vocabulary = vocabulary},
            [=](json::Value value, int& index, LoadContext& context) {
                index = value ? value.id(noun, json::ids_of(context.level.*list)) : none;
            }};
}

template <class Integer = int>
ValueFormat<Integer> whole(json::Range range) {
    return {{.kind = KeyKind::whole, .range = range},
            [=](json::Value value, Integer& target, LoadContext&) {
                target =
                    static_cast<Integer>(value.whole(range, static_cast<std::int64_t>(target)));
            },
            [](Integer usual) { return std::to_string(usual); }};
}

/// One of the names of an enum's values, but for those from `end` on, which no file can choose.
template <class Enum>
ValueFormat<Enum> choice_before(Enum end, std::string_view noun,
                                const WordMeanings& meanings = {}) {
    const json::Words names(enum_names<Enum>.begin(),
                            enum_names<Enum>.begin() + static_cast<int>(end));
    return {{.kind = KeyKind::word, .choices = names, .word_meanings = meanings},
            [=](json::Value value, Enum& target, LoadContext&) {
                target = value.choice(noun, names, target);
            },
            [](Enum usual) { return json::to_json(name_of(usual)); }};
}

/// One of the names of an enum's values.
template <class Enum>
ValueFormat<Enum> choice(std::string_view noun, const WordMeanings& meanings = {}) {
    return choice_before(static_cast<Enum>(enum_count<Enum>), noun, meanings);
}

/// The name of a type of operative, enemy, thing or bird, which is read as a copy of that type.
template <class Type>
ValueFormat<Type> type_name(std::string_view noun, std::string_view folder, Vocabulary vocabulary,
                            std::vector<Named<Type>> AssetDatabase::* types,
                            std::string_view usual = {}) {
    return {{.kind = KeyKind::word,
             .fallback = usual.empty() ? "" : json::to_json(usual),
             .vocabulary = vocabulary},
            [=](json::Value value, Type& type, LoadContext& context) {
                const std::vector<Named<Type>>& known = context.library.*types;
                const bool is_newer =
                    needs_newer_format(value, folder, json::names_of(known), context.library);
                type = read_named(is_newer ? json::Value() : value, noun, known, usual);
            }};
}

template <class Type>
ValueFormat<std::optional<Type>> optional(const ValueFormat<Type>& format) {
    return {format.row, [read = format.read](json::Value value, std::optional<Type>& target,
                                             LoadContext& context) {
                if (value) {
                    read(value, target.emplace(), context);
                }
            }};
}

template <class Owner>
using ObjectReader = std::function<void(const KeyTable<Owner>&, json::Value, Owner&, LoadContext&)>;

/// An object with these keys. One that has rules between its keys gives a reader, which is called
/// in place of `KeyTable::read`.
template <class Owner>
ValueFormat<Owner> object(
    std::string_view name, std::vector<BoundKey<Owner>> keys,
    const std::type_identity_t<ObjectReader<Owner>>& reader = &KeyTable<Owner>::read) {
    const KeyTable<Owner> table(std::move(keys));
    return {{.kind = KeyKind::object, .object_name = name, .members = table.rows()},
            [=](json::Value value, Owner& owner, LoadContext& context) {
                reader(table, value, owner, context);
            }};
}

/// A list of objects or points. `link` runs once all have been read, for keys by which an item may
/// name a later one.
template <class Item>
ValueFormat<std::vector<Item>> list(std::string_view noun, const ValueFormat<Item>& format,
                                    int most = most_items,
                                    void (*link)(const std::vector<json::Value>&,
                                                 LoadContext&) = nullptr) {
    return {{.kind = format.row.holds_objects() ? KeyKind::list : KeyKind::points,
             .object_name = format.row.object_name,
             .members = format.row.members},
            [=, read = format.read](json::Value value, std::vector<Item>& target,
                                    LoadContext& context) {
                const std::vector<json::Value> items = value.items(noun, most);
                for (const json::Value item : items) {
                    read(item, target.emplace_back(), context);
                }
                if (link != nullptr) {
                    link(items, context);
                }
            }};
}

/// Ids that are read by the `link` of their list.
template <class Owner>
ValueFormat<Owner> linked(KeyKind kind, Vocabulary vocabulary) {
    return {{.kind = kind, .vocabulary = vocabulary}};
}

/// Objects under names of the author's own. The row needs a reader, as the names are not members.
template <class Owner>
ValueFormat<Owner> definitions(const KeyRow& item) {
    return {
        {.kind = KeyKind::definitions, .object_name = item.object_name, .members = item.members}};
}

}  // namespace nightjar::formats::as
