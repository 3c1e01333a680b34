// The keys of the operatives, enemies and flocks in a level.

#include <map>

#include <fmt/format.h>

#include "core/angle.hpp"
#include "core/text.hpp"
#include "formats/keys/object_formats.hpp"
#include "level/ability_stats.hpp"

namespace nightjar::formats::as {
namespace {

/// An ability that is lent to another type brings its owner's stats.
void read_lent_abilities(json::Value value, level::OperativeType& type, LoadContext& context) {
    abilities().read(value, type.abilities, context);
    for (const Named<level::OperativeType>& lender : context.library.operatives) {
        borrow_missing_stats(type, lender.value);
    }
    for (const level::Ability ability : type.abilities) {
        const auto has_it = [&](const auto& owner) { return owner.value.has(ability); };
        if (context.level.format == 1 && std::ranges::none_of(context.library.operatives, has_it)) {
            value.error(fmt::format(
                R"(the ability "{}" needs "format": 2; nightjar upgrade converts a level)",
                name_of(ability)));
        }
    }
}

void read_arc(json::Value value, level::Arc& arc, LoadContext& /*context*/) {
    const std::vector<json::Value> ends = value.tuple(2, "[from, to]");
    const float from = ends[0].number(json::heading_range);
    const float to = ends[1].number(json::heading_range);
    const float span = wrap_heading(to - from);
    arc = {wrap_heading(from), span == 0 && to != from ? full_turn : span};
}

void read_enemy(const KeyTable<level::EnemySetup>& table, json::Value value,
                level::EnemySetup& enemy, LoadContext& context) {
    check_keys_beside_stats(value, table.rows());
    if (needs_newer_format(value.peek("type"), "units", json::names_of(context.library.units),
                           context.library)) {
        enemy.id = value.peek("id").text();
        return;
    }
    table.read_values(value, enemy, context);
    enemy.wary_route.mode = enemy.route.mode;
    if (enemy.starts_absent) {
        value.peek("reserve").error(
            R"(an "absent" enemy comes when a trigger spawns it, not for an alarm; remove one of the two)");
    } else if (!enemy.type.is_ground_mover()) {
        value.peek("reserve").error(
            "only an enemy that walks or drives can wait in reserve; change its type");
    }
}

void link_partner(json::Value value, int index, const json::Words& ids, level::Level& level) {
    const int partner = level.enemies[index].partner = value.id("enemy", ids);
    const auto can_miss = [&](int enemy) { return level.enemies[enemy].type.stats.miss_time > 0; };
    if (partner == index) {
        value.error("an enemy cannot be its own partner; remove this key");
    } else if (partner != none && !can_miss(index) && !can_miss(partner)) {
        value.warn(
            level.format == 1
                ? "nobody misses a partner in format 1; nightjar upgrade converts a level"
                : R"(neither would miss the other; one needs a "miss_time", as a guard has)");
    }
}

/// Those who start on one spot all want it as their post, and a large pile of them would jostle for
/// ever, at a cost that grows with its square. So each gets a place on a spiral round the spot.
void spread_piles(const std::vector<json::Value>& items, level::Level& level) {
    constexpr int largest_pile = 8;
    std::map<std::pair<float, float>, std::vector<int>> piles;
    for (int index = 0; index < count_of(items); ++index) {
        const level::EnemySetup& enemy = level.enemies[index];
        if (enemy.type.is_ground_mover() && !enemy.starts_absent && !items[index].peek("reserve")) {
            piles[{enemy.at.x, enemy.at.y}].push_back(index);
        }
    }
    for (const auto& [spot, pile] : piles) {
        if (count_of(pile) <= largest_pile) {
            continue;
        }
        items[pile[largest_pile]].peek("at").warn(fmt::format(
            "{} enemies start on this spot, so they are spread round it; give each its own",
            pile.size()));
        float area = 0;
        for (int place = 0; place < count_of(pile); ++place) {
            // The metres between neighbours are a little under twice this many radii.
            constexpr float roominess = 3;
            level::EnemySetup& enemy = level.enemies[pile[place]];
            const Vec2 offset =
                direction_of(golden_angle * static_cast<float>(place)) * std::sqrt(area);
            enemy.at = nearest_point(level.terrain.bounds(), enemy.at + offset);
            area +=
                roominess * roominess * enemy.type.stats.body_radius * enemy.type.stats.body_radius;
        }
    }
}

void settle_enemies(const std::vector<json::Value>& items, LoadContext& context) {
    // A pile in format 1 must jostle as it did when that was released.
    if (context.level.format > 1) {
        spread_piles(items, context.level);
    }
    const json::Words ids = json::ids_of(context.level.enemies);
    for (int index = 0; index < count_of(items); ++index) {
        const json::Value value = items[index].peek("leader");
        const int leader = value.id("enemy", ids);
        if (leader == index) {
            value.error("an enemy cannot be its own leader; remove this key");
        } else if (leader != none && items[leader].peek("leader")) {
            value.error("a leader cannot have a leader; give the whole squad the same one");
        }
        context.level.enemies[index].leader = leader;
        link_partner(items[index].peek("partner"), index, ids, context.level);
    }
}

/// The limit is on all the birds in the level together.
void read_bird_count(json::Value value, int& count, LoadContext& context) {
    constexpr auto most_birds = static_cast<int>(bird_count_range.highest);
    if (const std::int64_t wanted = value.whole({0, 1e15});
        wanted > most_birds - context.bird_count) {
        value.error(fmt::format("too many birds; the limit is {} in a level", most_birds));
    } else {
        count = static_cast<int>(wanted);
        context.bird_count += count;
    }
}

void read_flock_route(json::Value value, level::FlockSetup& flock, LoadContext& context) {
    if (flock.follows_clicks) {
        value.error(R"(a flock that "follows_clicks" cannot have a route; remove one of them)");
    }
    list("points", place()).read(value, flock.route, context);
}

}  // namespace

ValueFormat<level::OperativeSetup> operative() {
    using Setup = level::OperativeSetup;
    const std::vector<BoundKey<Setup>> keys{
        {"id", &Setup::id, new_id()},
        {"type", &Setup::type,
         type_name("operative type", "operatives", Vocabulary::operative_types,
                   &AssetDatabase::operatives, default_operative_type),
         "The commando is Heron, the scout Wren, the sapper Shrike and the diver Dipper."},
        {"at", &Setup::at, place_on_map().required()},
        {"facing", &Setup::facing, heading()},
        {&Setup::type,
         {"title", &level::OperativeType::title, text(),
          "What the HUD calls them, in place of their type's name."}},
        {"abilities", &Setup::type, abilities().read_by(read_lent_abilities),
         "Up to five, in place of their type's."},
        {"captive", &Setup::captive, flag(), "They are tied up until freed."},
        {&Setup::type, {"stats", &level::OperativeType::stats, operative_stats()}},
    };
    return object("operative", keys);
}

ValueFormat<std::vector<level::EnemySetup>> enemies() {
    using Setup = level::EnemySetup;
    const ValueFormat<level::Arc> arc{{.kind = KeyKind::arc, .range = json::heading_range},
                                      read_arc};
    const std::vector<BoundKey<Setup>> keys{
        {"id", &Setup::id, new_id()},
        {"type", &Setup::type,
         type_name("enemy type", "units", Vocabulary::enemy_types, &AssetDatabase::units)
             .required(R"("guard")"),
         R"(A shipped type, or one of the "units".)"},
        {"at", &Setup::at, place_on_map().required()},
        {"facing", &Setup::facing, heading()},
        {&Setup::route,
         {"route", &level::Route::points, waypoints(),
          "Points to visit. With none, it keeps its post."}},
        {&Setup::route,
         {"route_mode", &level::Route::mode, route_mode().from_format(format_with_scripts),
          "What it does at the end of either route."}},
        {&Setup::wary_route,
         {"wary_route", &level::Route::points, waypoints().from_format(format_with_scripts),
          "The route that it changes to once its zone is wary."}},
        {"arc", &Setup::arc, optional(arc),
         "[from, to] clockwise: the headings that it sweeps between."},
        {"radius", &Setup::radius, number(roaming_range).by_default(10),
         "How far a flyer wanders from its start."},
        {"leader", linked<Setup>(KeyKind::id, Vocabulary::enemies),
         "An enemy to walk behind, in file."},
        {"partner", linked<Setup>(KeyKind::id, Vocabulary::enemies),
         "An enemy that it expects to meet. From format 2, each misses the other."},
        {&Setup::type,
         {"brain", &level::EnemyType::brain, brain_name(), "A brain in place of its type's."}},
        {&Setup::type, {"stats", &level::EnemyType::stats, enemy_stats()}},
        {"circuit", &Setup::circuit, circuit(), "It stops while this circuit has no power."},
        {"reserve", &Setup::reserve_of, thing_id(level::ThingKind::alarm, Vocabulary::alarms),
         "It waits indoors until this alarm rings."},
        {"absent", &Setup::starts_absent, flag().from_format(format_with_scripts),
         "It is not on the map until a trigger spawns it."},
    };
    return list("enemies", object("enemy", keys, read_enemy), 2'000, settle_enemies);
}

ValueFormat<std::vector<level::FlockSetup>> flocks() {
    using Setup = level::FlockSetup;
    const std::vector<BoundKey<Setup>> keys{
        {"id", &Setup::id, new_id()},
        {"count", &Setup::count, whole(bird_count_range).required().read_by(read_bird_count),
         "How many birds."},
        {"at", &Setup::at, place().required()},
        {"species", &Setup::species,
         type_name("species", "species", Vocabulary::species, &AssetDatabase::species,
                   default_species),
         "What kind of bird."},
        {"radius", &Setup::radius, number(roaming_range),
         "Of the disc that they start in. It grows with the count.",
         [](const Setup& setup) { return default_flock_radius(setup.count); }},
        {"route", list("points", place()).in_pass(1).read_by(read_flock_route),
         "Points to fly through in a loop."},
        {"roost", &Setup::roost, flag(), "They start on the ground."},
        {"follows_clicks", &Setup::follows_clicks, flag(),
         "They go wherever an operative is sent."},
        {&Setup::species, {"stats", &level::Species::stats, bird_stats()}},
    };
    const ValueFormat<Setup> flock = object("flock", keys);
    ValueFormat<std::vector<Setup>> format = list("flocks", flock, most_flocks);
    format.read = [limited = format.read, released = list("flocks", flock).read](
                      json::Value value, std::vector<Setup>& setups, LoadContext& context) {
        const auto& read = context.level.format < format_with_flock_limit ? released : limited;
        read(value, setups, context);
    };
    return format;
}

}  // namespace nightjar::formats::as
