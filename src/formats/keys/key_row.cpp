#include "formats/keys/key_row.hpp"

#include <cmath>

#include <fmt/format.h>

#include "core/text.hpp"

namespace nightjar::formats {
namespace {

std::vector<std::string> copies_of(const json::Words& names) {
    return {names.begin(), names.end()};
}

std::vector<std::string> bark_cues_in(const AssetDatabase& library) {
    std::vector<std::string> cues(enum_names<level::BarkCue>.begin(),
                                  enum_names<level::BarkCue>.end());
    for (const level::Brain& brain : library.brains) {
        for (const level::BrainState& state : brain.states) {
            if (std::ranges::count(cues, state.name) == 0) {
                cues.push_back(state.name);
            }
        }
    }
    return cues;
}

}  // namespace

KeyRow required(KeyRow row) {
    row.is_required = true;
    return row;
}

KeyRow format_key(int newest) {
    return {"format",
            KeyKind::whole,
            "The version of the file format.",
            "",
            {1, static_cast<double>(newest)}};
}

KeyRow schema_key() {
    return {"$schema", KeyKind::text, "The JSON Schema that a text editor should use."};
}

json::Words names_for(const KeyRows& rows, std::string_view variety) {
    json::Words names;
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

std::vector<std::string> words_in(const KeyRow& row, const AssetDatabase& library) {
    switch (row.vocabulary) {
        case Vocabulary::props:
            return library.props;
        case Vocabulary::operative_types:
            return copies_of(json::names_of(library.operatives));
        case Vocabulary::enemy_types:
            return copies_of(json::names_of(library.units));
        case Vocabulary::thing_types:
            return copies_of(json::names_of(library.things));
        case Vocabulary::species:
            return copies_of(json::names_of(library.species));
        case Vocabulary::brains:
            return copies_of(json::names_of(library.brains));
        case Vocabulary::sprites:
            return library.sprites;
        case Vocabulary::sounds:
            return library.sounds;
        case Vocabulary::icons:
            return library.icons;
        case Vocabulary::bark_cues:
            return bark_cues_in(library);
        default:
            return copies_of(row.choices);
    }
}

std::vector<Named<json::Range>> parts_of(const KeyRow& row) {
    const Named<json::Range> x{"x", json::coordinate_range};
    const Named<json::Range> y{"y", json::coordinate_range};
    switch (row.kind) {
        case KeyKind::point:
        case KeyKind::points:
            return {x, y};
        case KeyKind::size:
            return {{"width", row.range}, {"height", row.range}};
        case KeyKind::arc:
            return {{"from", row.range}, {"to", row.range}};
        case KeyKind::rect:
            return {x, y, {"width", extent_range}, {"height", extent_range}};
        case KeyKind::circle:
            return {x, y, {"radius", circle_radius_range}};
        default:
            return {};
    }
}

std::string color_json(Color color) {
    const auto byte = [](float part) { return std::lround(std::clamp(part, 0.0F, 1.0F) * 255); };
    return fmt::format(R"("#{:02x}{:02x}{:02x}")", byte(color.red), byte(color.green),
                       byte(color.blue));
}

}  // namespace nightjar::formats
