#include "formats/level_format.hpp"

#include <set>

#include <fmt/core.h>

#include "core/angle.hpp"
#include "formats/json_text.hpp"
#include "formats/terrain_format.hpp"

namespace nightjar {
namespace {

constexpr int most_operatives = 64;
constexpr int most_enemies = 2'000;
constexpr int most_birds = 100'000;
constexpr int most_of_anything_else = 10'000;
/// Up to here, every whole number survives being read as a double.
constexpr Range seed_range{-9e15, 9e15};
constexpr float usual_wander_radius = 10;

/// Reads the things that have ids.
class CastReader {
public:
    CastReader(const Library& library, Rect map) : library_(library), map_(map) {}

    OperativeSetup read_operative(Value value) {
        const Object object = value.object({"id", "type", "at", "facing", "stats"});
        OperativeSetup setup;
        setup.id = read_id(object, actor_ids_);
        setup.type = read_named(object["type"], "operative type", library_.operatives, "commando");
        read_stats(object["stats"], operative_stat_table(), setup.type.stats);
        setup.at = read_place(object.required("at"));
        setup.facing = wrap_heading(object["facing"].number(heading_range));
        return setup;
    }

    EnemySetup read_enemy(Value value) {
        Words keys{"id",  "type",   "at",     "facing", "route",
                   "arc", "radius", "leader", "brain",  "stats"};
        for (const auto& stat : enemy_stat_table()) {
            if (const Value misplaced = value.peek(stat.name)) {
                misplaced.error(
                    fmt::format(R"(unknown key "{}" here; it belongs inside "stats")", stat.name));
                keys.push_back(stat.name);
            }
        }
        const Object object = value.object(keys);
        EnemySetup setup;
        setup.id = read_id(object, actor_ids_);
        setup.type = read_named(object.required("type"), "enemy type", library_.units);
        setup.type.brain =
            object["brain"].word("brain", names_of(library_.brains), setup.type.brain);
        read_stats(object["stats"], enemy_stat_table(), setup.type.stats);
        setup.at = read_place(object.required("at"));
        setup.facing = wrap_heading(object["facing"].number(heading_range));
        setup.radius = object["radius"].number({0, 1000}, usual_wander_radius);
        if (object["arc"]) {
            setup.arc = read_arc(object["arc"]);
        }
        for (const Value point : object["route"].items("points", most_of_anything_else)) {
            setup.route.push_back(read_place(point));
        }
        return setup;
    }

    FlockSetup read_flock(Value value) {
        const Object object =
            value.object({"id", "count", "at", "species", "radius", "route", "roost", "stats"});
        FlockSetup setup;
        setup.id = read_id(object, actor_ids_);
        setup.species = read_named(object["species"], "species", library_.species, "gull");
        read_stats(object["stats"], bird_stat_table(), setup.species.stats);
        setup.count = read_bird_count(object.required("count"));
        setup.at = object.required("at").point();
        const float roomy = 0.5F * std::sqrt(static_cast<float>(setup.count));
        setup.radius = object["radius"].number({0, 1000}, roomy);
        setup.roost = object["roost"].flag();
        for (const Value point : object["route"].items("points", most_of_anything_else)) {
            setup.route.push_back(point.point());
        }
        return setup;
    }

    Objective read_objective(Value value) {
        const Object object = value.object({"id", "type", "rect", "text"});
        (void)object.required("type").word("objective type", Words{"reach"});
        return {.id = read_id(object, objective_ids_),
                .text = object["text"].text("Reach the marked area"),
                .area = read_rect(object.required("rect"))};
    }

private:
    static std::string read_id(const Object& object, std::set<std::string>& used) {
        const Value value = object.required("id");
        std::string id = value.text();
        if (value.is_text() && id.empty()) {
            value.error("an id cannot be empty");
        } else if (value.is_text() && !used.insert(id).second) {
            value.error(fmt::format("duplicate id \"{}\": it is already in use", excerpt(id)));
        }
        return id;
    }

    static Arc read_arc(Value value) {
        const std::vector<Value> ends = value.tuple(2, "[from, to]");
        const float from = ends[0].number(heading_range);
        const float to = ends[1].number(heading_range);
        const float span = wrap_heading(to - from);
        return {wrap_heading(from), span == 0 && to != from ? full_turn : span};
    }

    [[nodiscard]] Vec2 read_place(Value value) const {
        const Vec2 point = value.point();
        if (!contains(map_, point)) {
            value.error(fmt::format("{} is outside the map, which runs from [0, 0] to {}",
                                    to_json(point), to_json(map_.high)));
        }
        return point;
    }

    int read_bird_count(Value value) {
        const std::int64_t count = value.whole({0, 1e15});
        if (count > most_birds - birds_) {
            value.error(fmt::format("too many birds; the limit is {} in a level", most_birds));
            return 0;
        }
        birds_ += count;
        return static_cast<int>(count);
    }

    const Library& library_;
    Rect map_;
    std::set<std::string> actor_ids_;
    std::set<std::string> objective_ids_;
    std::int64_t birds_ = 0;
};

/// A leader may come later in the list than its squad, so this waits until all have been read.
void read_leaders(const std::vector<Value>& items, std::vector<EnemySetup>& enemies) {
    Words ids;
    ids.reserve(enemies.size());
    for (const EnemySetup& enemy : enemies) {
        ids.push_back(enemy.id);
    }
    for (int index = 0; index < count_of(items); ++index) {
        const Value value = items[index].peek("leader");
        const int leader = value.id("enemy", ids);
        if (leader != none && items[leader].peek("leader")) {
            value.error("a leader cannot have a leader; give the whole squad the same one");
        }
        enemies[index].leader = leader;
    }
}

Hint read_hint(Value value) {
    Hint hint{.area = read_shape(value, {"text"}), .text = {}};
    if (value.is_object()) {
        hint.text = Object(value).required("text").text();
    }
    return hint;
}

}  // namespace

Level read_level(Value root, Library library) {
    Level level;
    if (!check_format(root)) {
        return level;
    }
    const Object object = root.object(
        {"format",  "$schema", "name",       "briefing", "debriefing", "seed",  "size",
         "ground",  "patches", "walls",      "shelters", "props",      "lamps", "operatives",
         "enemies", "flocks",  "objectives", "hints",    "brains",     "units", "bushes"});
    level.name = object["name"].text("Untitled");
    level.briefing = object["briefing"].text();
    level.debriefing = object["debriefing"].text();
    level.seed = static_cast<std::uint64_t>(object["seed"].whole(seed_range));
    extend_library(library, object["brains"], object["units"]);
    level.terrain = read_terrain(object, library);

    CastReader cast(library, level.terrain.bounds());
    for (const Value item : object["operatives"].items("operatives", most_operatives)) {
        level.operatives.push_back(cast.read_operative(item));
    }
    const std::vector<Value> enemies = object["enemies"].items("enemies", most_enemies);
    for (const Value item : enemies) {
        level.enemies.push_back(cast.read_enemy(item));
    }
    read_leaders(enemies, level.enemies);
    for (const Value item : object["flocks"].items("flocks", most_of_anything_else)) {
        level.flocks.push_back(cast.read_flock(item));
    }
    for (const Value item : object["objectives"].items("objectives", most_of_anything_else)) {
        level.objectives.push_back(cast.read_objective(item));
    }
    for (const Value item : object["hints"].items("hints", most_of_anything_else)) {
        level.hints.push_back(read_hint(item));
    }
    level.brains = std::move(library.brains);
    return level;
}

std::optional<Level> load_level(const std::filesystem::path& path, const Library& library,
                                Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    const auto document = load_json(path, diagnostics);
    if (!document) {
        return std::nullopt;
    }
    Level level = read_level(Value(*document), library);
    return diagnostics.error_count() == errors_before ? std::optional(std::move(level))
                                                      : std::nullopt;
}

}  // namespace nightjar
