// The keys of the types in `assets/`: units, operatives, things and species, and their stats.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/keys/object_formats.hpp"
#include "formats/poses.hpp"

namespace nightjar::formats::as {
namespace {

/// Makes a key of each row of a stat table.
template <class Type, class Stats = decltype(Type::stats)>
ValueFormat<Stats> stats(std::string_view name, const auto& table,
                         std::vector<Named<Type>> AssetDatabase::* types) {
    std::vector<BoundKey<Stats>> keys;
    for (const level::StatRow<Stats>& stat : table) {
        keys.emplace_back(stat.name, stat.member, number({stat.lowest, stat.highest}),
                          stat.meaning);
        keys.back().row.value_by_type = [=](const AssetDatabase& library) {
            std::vector<Named<float>> values;
            for (const Named<Type>& type : library.*types) {
                values.push_back({type.name, type.value.stats.*stat.member});
            }
            if constexpr (std::is_same_v<Type, level::EnemyType>) {
                // A level may define a unit that is like no other.
                values.push_back({"", Stats{}.*stat.member});
            }
            return values;
        };
    }
    ValueFormat<Stats> format = object(name, keys);
    format.row.meaning = "Numbers in place of its type's.";
    return format;
}

/// The name of a folder of sprites, which should have a picture for each of the poses.
ValueFormat<std::string> sprite_folder(PoseList poses_for) {
    const ValueFormat<std::string> name = asset("sprite", Vocabulary::sprites);
    return {name.row, [=](json::Value value, std::string& folder, LoadContext& context) {
                name.read(value, folder, context);
                const auto has = [&](std::string_view pose) {
                    return context.library.poses.contains(fmt::format("{}/{}", folder, pose));
                };
                json::Words missing = poses_for(has);
                std::erase_if(missing, has);
                if (!folder.empty() && !missing.empty()) {
                    value.warn(fmt::format(
                        R"(the sprite "{}" has no picture for {}, so another stands in)",
                        json::excerpt(folder), fmt::join(missing, ", ")));
                }
            }};
}

void read_thing_sprite(json::Value value, std::string& sprite, LoadContext& context) {
    sprite = value.text();
    const std::set<std::string>& poses = context.library.poses;
    if (!poses.contains(pose_of_frame(sprite)) && !poses.contains(sprite + "_on")) {
        value.warn("there is no such picture in sprites/, so another stands in");
    }
}

void read_abilities(json::Value value, std::vector<level::Ability>& target,
                    LoadContext& /*context*/) {
    if (value) {
        target.clear();
    }
    for (const json::Value item : value.items("abilities", level::most_abilities)) {
        const auto is_named = [&](std::string_view name) {
            return item.is_text() && same_word(name, item.text());
        };
        if (std::ranges::any_of(json::Words{"knock_out", "tie", "drag"}, is_named)) {
            item.error("this is not an ability, since everyone can do it in format 2; remove it");
            continue;
        }
        target.push_back(item.choice("ability", level::ability_names, level::Ability::knife));
    }
}

void read_unit(const KeyTable<level::EnemyType>& table, json::Value value, level::EnemyType& type,
               LoadContext& context) {
    table.read(value, type, context);
    if (value.is_object() && !value.peek("like")) {
        (void)json::Object(value).required("brain");
        (void)json::Object(value).required("sprite");
    }
}

}  // namespace

const ValueFormat<level::EnemyType>& unit() {
    static const WordMeanings movements{
        {"fixed", "Stays where it is put."},
        {"walk", "Goes on foot."},
        {"drive", "Needs wide gaps, and blocks sight and bullets."},
        {"fly", "Passes over everything, and sees with a spotlight."},
    };
    static const std::vector<BoundKey<level::EnemyType>> keys{
        format_key(),
        schema_key(),
        {"like", type_name("unit", "units", Vocabulary::enemy_types, &AssetDatabase::units),
         R"(A type to start from. Without one, "brain" and "sprite" are required.)"},
        {"title", &level::EnemyType::title, text(),
         "What the HUD calls it. The default is its name."},
        {"brain", &level::EnemyType::brain, brain_name(), "Its state machine."},
        {"sprite", &level::EnemyType::sprite, sprite_folder(enemy_poses), "What it looks like."},
        {"hum", &level::EnemyType::hum, asset("sound", Vocabulary::sounds),
         "The sound that it loops while it turns or moves."},
        {"movement", &level::EnemyType::movement,
         choice<level::Movement>("movement", movements).with_no_default(), "How it gets about."},
        {"cone_color", &level::EnemyType::cone_color, optional(color()),
         "Draws its cone in this colour, and not as a white light."},
        {"stats", &level::EnemyType::stats, enemy_stats()},
    };
    static const auto format = object("unit", keys, read_unit);
    return format;
}

const ValueFormat<level::OperativeType>& operative_type() {
    static const std::vector<BoundKey<level::OperativeType>> keys{
        format_key(),
        schema_key(),
        {"title", &level::OperativeType::title, text().required(), "What the HUD calls them."},
        {"sprite", &level::OperativeType::sprite, sprite_folder(operative_poses).required(),
         "What they look like."},
        {"abilities", &level::OperativeType::abilities, abilities(), "Up to five."},
        {"stats", &level::OperativeType::stats, operative_stats().required(), "Their numbers."},
    };
    static const auto format = object("operative_type", keys);
    return format;
}

const ValueFormat<level::ThingType>& thing_type() {
    static const std::vector<BoundKey<level::ThingType>> keys{
        format_key(),
        schema_key(),
        {"kind", &level::ThingType::kind, choice_before(level::ThingKind::lamp, "kind").required(),
         "How it behaves."},
        {"title", &level::ThingType::title, text().required(), "What the HUD calls it."},
        {"sprite", &level::ThingType::sprite, text().required().read_by(read_thing_sprite),
         "A path in sprites/, with no extension."},
        {"blocks", &level::ThingType::blocks, choice_before(level::WallType::window, "wall type"),
         "What it stops while it is in the way."},
        {"leaves_wreck", &level::ThingType::leaves_wreck, flag(),
         "Once destroyed, it is still in the way."},
        {"stats", &level::ThingType::stats, thing_stats(), "Its numbers."},
    };
    static const auto format = object("thing_type", keys);
    return format;
}

const ValueFormat<level::Species>& species() {
    static const std::vector<BoundKey<level::Species>> keys{
        format_key(),
        schema_key(),
        {"sprite", &level::Species::sprite, sprite_folder(bird_poses).required(),
         "What it looks like."},
        {"call", &level::Species::call, asset("sound", Vocabulary::sounds),
         "The sound that it makes."},
        {"stats", &level::Species::stats, bird_stats().required(), "Its numbers."},
    };
    static const auto format = object("species", keys);
    return format;
}

ValueFormat<std::vector<level::Ability>> abilities() {
    const json::Words names(level::ability_names.begin(), level::ability_names.end());
    return {{.kind = KeyKind::words, .choices = names, .most = level::most_abilities},
            read_abilities};
}

ValueFormat<level::EnemyStats> enemy_stats() {
    return stats("enemy_stats", level::enemy_stat_table(), &AssetDatabase::units);
}

ValueFormat<level::OperativeStats> operative_stats() {
    return stats("operative_stats", level::operative_stat_table(), &AssetDatabase::operatives);
}

ValueFormat<level::ThingStats> thing_stats() {
    return stats("thing_stats", level::thing_stat_table(), &AssetDatabase::things);
}

ValueFormat<level::BirdStats> bird_stats() {
    return stats("bird_stats", level::bird_stat_table(), &AssetDatabase::species);
}

void check_keys_beside_stats(json::Value value, const KeyRows& rows, std::string_view variety) {
    json::Words keys = names_for(rows, variety);
    for (const KeyRow& stat : row_named(rows, "stats")->members) {
        if (const json::Value misplaced = value.peek(stat.name)) {
            misplaced.error(
                fmt::format(R"(unknown key "{}" here; it belongs inside "stats")", stat.name));
            // So that it is not reported twice.
            keys.push_back(stat.name);
        }
    }
    (void)value.object(keys);
}

}  // namespace nightjar::formats::as
