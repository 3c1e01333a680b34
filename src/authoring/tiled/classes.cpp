#include "authoring/tiled/classes.hpp"

#include <array>

#include "core/text.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::authoring::tiled {
namespace {

constexpr std::size_t longest_class_name = 64;

using NamePair = std::pair<std::string_view, std::string_view>;

/// Classes that say only which list an item goes in.
constexpr auto plain_classes = std::to_array<NamePair>({
    {"wall", "walls"},
    {"bush", "bushes"},
    {"shelter", "shelters"},
    {"patch", "patches"},
    {"lamp", "lamps"},
    {"prop", "props"},
    {"operative", "operatives"},
    {"enemy", "enemies"},
    {"flock", "flocks"},
    {"thing", "things"},
    {"objective", "objectives"},
    {"hint", "hints"},
    {"tip", "tips"},
    {"trigger", "triggers"},
});

/// Styles that would mislead the player on a full wall.
constexpr auto types_of_styles = std::to_array<NamePair>({
    {"sandbags", "low"},
    {"wire", "fence"},
    {"rails", "fence"},
    {"sea", "deep_water"},
    {"boat", "deep_water"},
});

/// The same two lists, for height, rooms and places. An older map may have a layer called Platforms
/// or Windows that is only art, so these are not classes in format 1.
constexpr auto floor_classes = std::to_array<NamePair>({
    {"platform", "platforms"},
    {"roof", "roofs"},
    {"link", "links"},
    {"place", "places"},
});
constexpr auto types_of_indoor_styles = std::to_array<NamePair>({
    {"window", "window"},
    {"table", "low"},
    {"bed", "low"},
    {"sofa", "low"},
    {"stove", "low"},
    {"shelves", "wall"},
    {"brick", "wall"},
});

bool is_indoor_style(std::string_view name) {
    return std::ranges::count(types_of_indoor_styles, name, &NamePair::first) > 0;
}

/// What maps for other games call their walls.
constexpr auto wall_synonyms =
    std::to_array<std::string_view>({"collision", "collider", "solid", "obstacle"});

Property implied_property(std::string_view key, std::string_view word) {
    return {.location = {},
            .name = std::string(key),
            .key = std::string(key),
            .value = std::string(word)};
}

LevelClass wall_class(std::string_view style, std::string_view type) {
    return {std::string(style),
            "walls",
            {implied_property("type", type), implied_property("style", style)}};
}

}  // namespace

/// Where two kinds share a name, such as `barrel`, the first to be added keeps it.
Classes::Classes(const formats::AssetDatabase& library, int format)
    : library_(library.for_format(format)), format_(format) {
    for (const auto& [name, list] : plain_classes) {
        add({std::string(name), list});
    }
    add_each("walls", "type");
    add_each("operatives", "type");
    add_each("enemies", "type");
    add_each("things", "type");
    add_each("objectives", "type");
    add_each("flocks", "species");
    add_each("patches", "surface");
    for (const auto& [style, type] : types_of_styles) {
        add(wall_class(style, type));
    }
    add_each("walls", "style");
    add_each("props", "sprite");
    if (format >= formats::format_with_floors) {
        add_floor_classes();
    }
    for (const std::string_view synonym : wall_synonyms) {
        indices_.emplace(synonym, indices_.at("wall"));
    }
    indices_.emplace("enemies", indices_.at("enemy"));
}

void Classes::add(LevelClass kind) {
    if (indices_.emplace(normalised_name(kind.name), count_of(all_)).second) {
        all_.push_back(std::move(kind));
    }
}

void Classes::add_floor_classes() {
    for (const auto& [name, list] : floor_classes) {
        add({std::string(name), list});
    }
    add_each("links", "type");
    add_each("platforms", "style");
    for (const auto& [style, type] : types_of_indoor_styles) {
        add(wall_class(style, type));
    }
}

void Classes::add_each(std::string_view list, std::string_view key) {
    const formats::KeyRows& rows = formats::row_named(formats::level_keys(), list)->members;
    for (const std::string& word : words_in(*formats::row_named(rows, key), library_)) {
        if (!is_indoor_style(word)) {
            add({word, list, {implied_property(key, word)}});
        }
    }
}

const LevelClass* Classes::named(std::string_view name) const {
    if (name.size() > longest_class_name) {
        return nullptr;
    }
    const std::string word = normalised_name(name);
    for (const std::string_view ending : {"", "s", "es"}) {
        if (word.ends_with(ending)) {
            const auto found = indices_.find(word.substr(0, word.size() - ending.size()));
            if (found != indices_.end()) {
                return &all_[found->second];
            }
        }
    }
    return nullptr;
}

const LevelClass* Classes::of_layer(const Layer& layer) const {
    for (const LayerLabel& label : layer.labels) {
        for (const std::string& name : {label.class_name, label.name}) {
            if (const LevelClass* kind = named(name)) {
                return kind;
            }
        }
    }
    return nullptr;
}

std::string Classes::unknown(std::string_view name) const {
    const bool is_newer =
        std::ranges::count(library_.newer, normalised_name(name), &level::Definition::name) > 0 ||
        (format_ < formats::format_with_floors &&
         Classes(library_, formats::format_with_floors).named(name) != nullptr);
    if (is_newer) {
        return "the class " + in_quotes(name) +
               R"( needs the map's property "format" to be 2, or --format 2)";
    }
    return "unknown class " + in_quotes(name) + tiled::suggestion_for(name, json::names_of(all_));
}

std::string Classes::suggestion_for(const Layer& layer) const {
    const LayerLabel& label = layer.labels.front();
    const std::string& name = label.class_name.empty() ? label.name : label.class_name;
    return tiled::suggestion_for(name, json::names_of(all_), " for the layer");
}

std::vector<const formats::KeyRow*> Classes::rows_for(const LevelClass& kind,
                                                      const Properties& properties) const {
    const Property* type = find_property(properties, "type");
    std::string variety = type != nullptr ? lower_case(type->value) : "";
    if (kind.list == "things") {
        const auto thing =
            std::ranges::find(library_.things, variety, &formats::Named<level::ThingType>::name);
        // An unknown type is the loader's to report.
        const bool is_known = thing != library_.things.end();
        variety = name_of(is_known ? thing->value.kind : level::ThingKind::target);
    }
    std::vector<const formats::KeyRow*> rows;
    for (const formats::KeyRow& row :
         formats::row_named(formats::level_keys(), kind.list)->members) {
        if (row.suits(variety) && row.first_format <= format_) {
            rows.push_back(&row);
        }
    }
    return rows;
}

const formats::KeyRow* row_among(const std::vector<const formats::KeyRow*>& rows,
                                 std::string_view key) {
    const int index = find_index(rows, [&](const formats::KeyRow* row) {
        return key.starts_with(row->name.front()) && normalised_name(row->name) == key;
    });
    return index == none ? nullptr : rows[index];
}

}  // namespace nightjar::authoring::tiled
