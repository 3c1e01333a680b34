// The keys of the types in `assets/`: units, operatives, things and species, and their stats.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/keys/object_formats.hpp"
#include "formats/poses.hpp"

namespace nightjar::as {
namespace {

/// The keyboard has a key for each.
constexpr int most_abilities = 3;

/// Makes a key of each row of a stat table.
template <class Type, class Stats = decltype(Type::stats)>
ValueFormat<Stats> stats(std::string_view name, const auto& table,
                         std::vector<Named<Type>> AssetDatabase::* types) {
    std::vector<BoundKey<Stats>> keys;
    for (const StatRow<Stats>& stat : table) {
        keys.emplace_back(stat.name, stat.member, number({stat.lowest, stat.highest}),
                          stat.meaning);
        keys.back().row.value_by_type = [=](const AssetDatabase& library) {
            std::vector<Named<float>> values;
            for (const Named<Type>& type : library.*types) {
                values.push_back({type.name, type.value.stats.*stat.member});
            }
            if constexpr (std::is_same_v<Type, EnemyType>) {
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
    return {name.row, [=](Value value, std::string& folder, LoadContext& context) {
                name.read(value, folder, context);
                const auto has = [&](std::string_view pose) {
                    return context.library.poses.contains(fmt::format("{}/{}", folder, pose));
                };
                Words missing = poses_for(has);
                std::erase_if(missing, has);
                if (!folder.empty() && !missing.empty()) {
                    value.warn(fmt::format(
                        R"(the sprite "{}" has no picture for {}, so another stands in)",
                        excerpt(folder), fmt::join(missing, ", ")));
                }
            }};
}

void read_thing_sprite(Value value, std::string& sprite, LoadContext& context) {
    sprite = value.text();
    const std::set<std::string>& poses = context.library.poses;
    if (!poses.contains(pose_of_frame(sprite)) && !poses.contains(sprite + "_on")) {
        value.warn("there is no such picture in sprites/, so another stands in");
    }
}

void read_abilities(Value value, std::vector<Ability>& target, LoadContext& /*context*/) {
    if (value) {
        target.clear();
    }
    for (const Value item : value.items("abilities", most_abilities)) {
        target.push_back(item.choice("ability", ability_names, Ability::knife));
    }
}

void read_unit(const KeyTable<EnemyType>& table, Value value, EnemyType& type,
               LoadContext& context) {
    table.read(value, type, context);
    if (value.is_object() && !value.peek("like")) {
        (void)Object(value).required("brain");
        (void)Object(value).required("sprite");
    }
}

}  // namespace

const ValueFormat<EnemyType>& unit() {
    static const WordMeanings movements{
        {"fixed", "Stays where it is put."},
        {"walk", "Goes on foot."},
        {"drive", "Needs wide gaps, and blocks sight and bullets."},
        {"fly", "Passes over everything, and sees with a spotlight."},
    };
    static const std::vector<BoundKey<EnemyType>> keys{
        format_key(),
        schema_key(),
        {"like", type_name("unit", Vocabulary::enemy_types, &AssetDatabase::units),
         R"(A type to start from. Without one, "brain" and "sprite" are required.)"},
        {"title", &EnemyType::title, text(), "What the HUD calls it. The default is its name."},
        {"brain", &EnemyType::brain, brain_name(), "Its state machine."},
        {"sprite", &EnemyType::sprite, sprite_folder(enemy_poses), "What it looks like."},
        {"hum", &EnemyType::hum, asset("sound", Vocabulary::sounds),
         "The sound that it loops while it turns or moves."},
        {"movement", &EnemyType::movement,
         choice<Movement>("movement", movements).with_no_default(), "How it gets about."},
        {"cone_color", &EnemyType::cone_color, optional(color()),
         "Draws its cone in this colour, and not as a white light."},
        {"stats", &EnemyType::stats, enemy_stats()},
    };
    static const auto format = object("unit", keys, read_unit);
    return format;
}

const ValueFormat<OperativeType>& operative_type() {
    static const std::vector<BoundKey<OperativeType>> keys{
        format_key(),
        schema_key(),
        {"title", &OperativeType::title, text().required(), "What the HUD calls them."},
        {"sprite", &OperativeType::sprite, sprite_folder(operative_poses).required(),
         "What they look like."},
        {"abilities", &OperativeType::abilities, abilities(), "Up to three."},
        {"stats", &OperativeType::stats, operative_stats().required(), "Their numbers."},
    };
    static const auto format = object("operative_type", keys);
    return format;
}

const ValueFormat<ThingType>& thing_type() {
    static const std::vector<BoundKey<ThingType>> keys{
        format_key(),
        schema_key(),
        {"kind", &ThingType::kind, choice<ThingKind>("kind").required(), "How it behaves."},
        {"title", &ThingType::title, text().required(), "What the HUD calls it."},
        {"sprite", &ThingType::sprite, text().required().read_by(read_thing_sprite),
         "A path in assets/sprites/."},
        {"blocks", &ThingType::blocks, choice<WallType>("wall type"),
         "What it stops while it is in the way."},
        {"leaves_wreck", &ThingType::leaves_wreck, flag(),
         "Once destroyed, it is still in the way."},
        {"stats", &ThingType::stats, thing_stats(), "Its numbers."},
    };
    static const auto format = object("thing_type", keys);
    return format;
}

const ValueFormat<Species>& species() {
    static const std::vector<BoundKey<Species>> keys{
        format_key(),
        schema_key(),
        {"sprite", &Species::sprite, sprite_folder(bird_poses).required(), "What it looks like."},
        {"call", &Species::call, asset("sound", Vocabulary::sounds), "The sound that it makes."},
        {"stats", &Species::stats, bird_stats().required(), "Its numbers."},
    };
    static const auto format = object("species", keys);
    return format;
}

ValueFormat<std::vector<Ability>> abilities() {
    const Words names(ability_names.begin(), ability_names.end());
    return {{.kind = KeyKind::words, .choices = names, .most = most_abilities}, read_abilities};
}

ValueFormat<EnemyStats> enemy_stats() {
    return stats("enemy_stats", enemy_stat_table(), &AssetDatabase::units);
}

ValueFormat<OperativeStats> operative_stats() {
    return stats("operative_stats", operative_stat_table(), &AssetDatabase::operatives);
}

ValueFormat<ThingStats> thing_stats() {
    return stats("thing_stats", thing_stat_table(), &AssetDatabase::things);
}

ValueFormat<BirdStats> bird_stats() {
    return stats("bird_stats", bird_stat_table(), &AssetDatabase::species);
}

void check_keys_beside_stats(Value value, const KeyRows& rows, std::string_view variety) {
    Words keys = names_for(rows, variety);
    for (const KeyRow& stat : row_named(rows, "stats")->members) {
        if (const Value misplaced = value.peek(stat.name)) {
            misplaced.error(
                fmt::format(R"(unknown key "{}" here; it belongs inside "stats")", stat.name));
            // So that it is not reported twice.
            keys.push_back(stat.name);
        }
    }
    (void)value.object(keys);
}

}  // namespace nightjar::as
