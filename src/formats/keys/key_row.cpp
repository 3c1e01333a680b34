#include "formats/keys/key_row.hpp"

#include "core/text.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar {
namespace {

template <class Names>
std::vector<std::string> copies_of(const Names& names) {
    return {names.begin(), names.end()};
}

}  // namespace

Words names_for(const KeyRows& rows, std::string_view variety) {
    Words names;
    for (const KeyRow& row : rows) {
        if (row.suits(variety)) {
            names.push_back(row.name);
        }
    }
    return names;
}

const KeyRow* row_named(const KeyRows& rows, std::string_view name) {
    const int index =
        find_index(rows, [&](const KeyRow& row) { return same_word(row.name, name); });
    return index == none ? nullptr : &rows[index];
}

std::vector<std::string> words_in(Vocabulary vocabulary, const Library& library) {
    switch (vocabulary) {
        case Vocabulary::settings:
            return copies_of(setting_names);
        case Vocabulary::weather:
            return copies_of(weather_names);
        case Vocabulary::wall_types:
            return copies_of(wall_type_names);
        case Vocabulary::wall_styles:
            return copies_of(wall_style_names);
        case Vocabulary::surfaces:
            return copies_of(surface_names);
        case Vocabulary::props:
            return library.props;
        case Vocabulary::operative_types:
            return copies_of(names_of(library.operatives));
        case Vocabulary::enemy_types:
            return copies_of(names_of(library.units));
        case Vocabulary::thing_types:
            return copies_of(names_of(library.things));
        case Vocabulary::species:
            return copies_of(names_of(library.species));
        case Vocabulary::abilities:
            return copies_of(ability_names);
        case Vocabulary::brains:
            return copies_of(names_of(library.brains));
        case Vocabulary::sprites:
            return library.sprites;
        case Vocabulary::sounds:
            return library.sounds;
        case Vocabulary::movements:
            return copies_of(movement_names);
        case Vocabulary::objective_types:
            return copies_of(objective_kind_names);
        case Vocabulary::power_conditions:
            return copies_of(power_condition_names);
        default:
            return {};
    }
}

}  // namespace nightjar
