#include "editor/document/level_snapshot.hpp"

#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "formats/definitions.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

/// The map's side in metres, used while the level's `size` is invalid.
constexpr float fallback_side = 40;

std::string title_for(std::string_view list, json::Value piece) {
    for (const char* key : {"id", "note", "text"}) {
        if (const std::string text = piece.peek(key).text(); !text.empty()) {
            return text.substr(0, text.find('\n'));
        }
    }
    for (const char* key : {"style", "type", "surface", "sprite"}) {
        if (const std::string word = piece.peek(key).text(); !word.empty()) {
            return as_label(word);
        }
    }
    if (piece.peek("checkpoint").flag()) {
        return "Checkpoint";
    }
    return as_label(singular_of(list));
}

}  // namespace

const formats::KeyRows& keys_of(std::string_view list) {
    return list.empty() ? formats::level_keys()
                        : formats::row_named(formats::level_keys(), list)->members;
}

std::string as_label(std::string_view word) {
    std::string label(word);
    std::ranges::replace(label, '_', ' ');
    return as_sentence(label);
}

std::string singular_of(std::string_view list) {
    if (list == "enemies") {
        return "enemy";
    }
    return std::string(list.substr(0, list.size() - (list.ends_with("hes") ? 2 : 1)));
}

std::vector<std::string> ids_in(json::Value value) {
    std::vector<std::string> ids;
    for (const json::Value id : value.is_list() ? value.children() : std::vector{value}) {
        if (id.is_text()) {
            ids.push_back(id.text());
        }
    }
    return ids;
}

std::string ids_json(const std::vector<std::string>& ids) {
    std::vector<std::string> quoted(ids.size());
    std::ranges::transform(ids, quoted.begin(),
                           [](const std::string& id) { return json::to_json(id); });
    return ids.size() == 1 ? quoted[0] : fmt::format("[{}]", fmt::join(quoted, ", "));
}

bool PieceInfo::takes(std::string_view key) const {
    const formats::KeyRow* row = formats::row_named(keys(), key);
    return row != nullptr && row->suits(subtype);
}

bool PieceInfo::can_use(const formats::KeyRow& row) const {
    if (!row.not_with.empty() && value.peek(row.not_with)) {
        return false;
    }
    const json::Value companion = value.peek(row.only_with);
    const bool has_companion = companion && companion.source_text() != "false";
    return row.suits(subtype) && (row.only_with.empty() || has_companion);
}

bool PieceInfo::is_among(formats::Vocabulary ids) const {
    const std::string_view list = piece.list;
    switch (ids) {
        case formats::Vocabulary::operatives:
            return list == "operatives";
        case formats::Vocabulary::enemies:
            return list == "enemies";
        case formats::Vocabulary::people:
            return list == "operatives" || list == "enemies";
        case formats::Vocabulary::pickups:
            return list == "things" && subtype == "pickup";
        case formats::Vocabulary::alarms:
            return list == "things" && subtype == "alarm";
        case formats::Vocabulary::objectives:
            return list == "objectives";
        case formats::Vocabulary::targets:
            return list == "operatives" || list == "enemies" || list == "things" ||
                   (list == "lamps" && !id.empty());
        default:
            return false;
    }
}

IdSpace PieceInfo::id_space() const {
    if (piece.list == "triggers") {
        return IdSpace::triggers;
    }
    return piece.list == "objectives" ? IdSpace::objectives : IdSpace::pieces;
}

LevelSnapshot::LevelSnapshot(json::EditableJson text, const formats::AssetDatabase& shipped)
    : json_(std::move(text)), library_(shipped.for_format(formats::level_format_of(json_.root()))) {
    add_level_definitions(library_, json_.at({"brains"}), json_.at({"units"}));
    const std::vector<json::Value> size = json_.at({"size"}).tuple(2, "");
    map_.high = {size[0].number(formats::side_range, fallback_side),
                 size[1].number(formats::side_range, fallback_side)};
    pieces_[{}] = {{}, json_.root(), "", "Level", "", {}};
    for (const formats::KeyRow& row : formats::level_keys()) {
        const json::Value list =
            row.kind == formats::KeyKind::list ? json_.at({row.name}) : json::Value();
        Piece piece{row.name, 0};
        for (const json::Value value : list.items()) {
            pieces_[piece] = {
                piece,
                value,
                value.peek("id").text(),
                title_for(row.name, value),
                subtype_of(row.name, value),
                read_geometries(value, row.members, default_radius_of(row.name, value), format())};
            find_body(pieces_[piece]);
            ++piece.index;
        }
    }
}

std::string LevelSnapshot::subtype_of(std::string_view list, json::Value piece) const {
    if (list == "things") {
        const level::ThingKind kind =
            formats::read_named(piece.peek("type"), "", library_.things).kind;
        return std::string(name_of(kind));
    }
    return list == "objectives" ? lower_case(piece.peek("type").text()) : "";
}

void LevelSnapshot::find_body(PieceInfo& info) const {
    if (info.piece.list != "things" || info.geometries.empty()) {
        return;
    }
    level::ThingSetup thing;
    thing.type = formats::read_named(info.value.peek("type"), "", library_.things);
    thing.at = bounds_of(info.geometries[0]).centre();
    thing.facing = info.value.peek("facing").number(json::heading_range);
    for (const auto& stat : level::thing_stat_table()) {
        float& value = thing.type.stats.*stat.member;
        value = info.value.peek("stats").peek(stat.name).number({stat.lowest, stat.highest}, value);
    }
    if (const std::optional<Hull> hull = thing.hull()) {
        info.body = PlacedHull(*hull, {thing.at, thing.facing});
        info.is_rigid = true;
    } else if (const float load = thing.type.stats.crush_radius; load > 0) {
        info.body = PlacedHull(round_hull(load), {thing.load_at()});
    }
}

float LevelSnapshot::default_radius_of(std::string_view list, json::Value piece) const {
    if (list == "flocks") {
        return formats::default_flock_radius(
            static_cast<int>(piece.peek("count").whole(formats::bird_count_range, 1)));
    }
    const bool flies =
        list == "enemies" && formats::read_named(piece.peek("type"), "", library_.units).movement ==
                                 level::Movement::fly;
    if (flies || list == "lamps" || list == "places") {
        return std::stof(std::string(formats::row_named(keys_of(list), "radius")->fallback));
    }
    return 0;
}

int LevelSnapshot::count_in(std::string_view list) const {
    const Piece last =
        std::prev(pieces_.upper_bound({list, std::numeric_limits<int>::max()}))->first;
    return last.list == list ? last.index + 1 : 0;
}

Selection LevelSnapshot::pieces_where(const std::function<bool(const PieceInfo&)>& test) const {
    Selection found;
    for (const auto& [piece, info] : pieces_) {
        if (test(info)) {
            found.insert(piece);
        }
    }
    return found;
}

Selection LevelSnapshot::everything() const {
    return pieces_where([](const PieceInfo& info) { return !info.piece.list.empty(); });
}

const PieceInfo* LevelSnapshot::with_id(std::string_view id, IdSpace space) const {
    for (const auto& [piece, info] : pieces_) {
        if (info.id == id && !id.empty() && info.id_space() == space) {
            return &info;
        }
    }
    return nullptr;
}

Piece LevelSnapshot::holding(std::string_view json_path) const {
    const std::size_t slash = json_path.find('/', 1);
    if (slash == std::string_view::npos) {
        return {};
    }
    const formats::KeyRow* row =
        formats::row_named(formats::level_keys(), json_path.substr(1, slash - 1));
    Piece piece{row == nullptr ? "" : row->name, none};
    std::from_chars(json_path.begin() + slash + 1, json_path.end(), piece.index);
    return pieces_.contains(piece) ? piece : Piece{};
}

std::vector<std::string> LevelSnapshot::choices_for(const formats::KeyRow& row,
                                                    const Selection& owners) const {
    std::vector<std::string> choices = words_in(row, library_);
    for (const auto& [piece, info] : pieces_) {
        const std::string circuit = info.value.peek("circuit").text();
        if (info.is_among(row.vocabulary) && !owners.contains(piece)) {
            choices.push_back(info.id);
        } else if (row.kind == formats::KeyKind::circuit && !circuit.empty() &&
                   std::ranges::count(choices, circuit) == 0) {
            choices.push_back(circuit);
        }
    }
    return choices;
}

std::optional<Vec2> LevelSnapshot::place_of(Piece piece) const {
    const PieceInfo* info = &at(piece);
    if (info->is_pinned()) {
        constexpr int pins_in_a_row = 20;
        // Triggers come first, since they have lines to the map.
        const auto order_of = [](Piece one) { return std::pair(one.list != "triggers", one); };
        const auto before = static_cast<int>(std::ranges::count_if(pieces_, [&](const auto& other) {
            return other.second.is_pinned() && order_of(other.first) < order_of(piece);
        }));
        const std::div_t cell = std::div(before, pins_in_a_row);
        return Vec2{static_cast<float>(cell.rem) + 0.5F, static_cast<float>(cell.quot) + 0.5F} *
               (map_.size().x / pins_in_a_row);
    }
    if (const auto targets = ids_in(info->value.peek("target"));
        info->geometries.empty() && !targets.empty()) {
        info = with_id(targets[0], IdSpace::pieces);
    }
    if (info == nullptr || info->geometries.empty()) {
        return std::nullopt;
    }
    return bounds_of(info->geometries[0]).centre();
}

std::optional<Rect> LevelSnapshot::bounds_of_all(const Selection& selection) const {
    std::vector<Vec2> corners;
    for (const Piece piece : selection) {
        if (const Geometries& geometries = at(piece).geometries; !geometries.empty()) {
            const Rect bounds = bounds_of(geometries[0]);
            corners.insert(corners.end(), {bounds.low, bounds.high});
        }
    }
    return corners.empty() ? std::nullopt : std::optional(bounds_of(corners));
}

Rect LevelSnapshot::extent() const {
    std::vector<Vec2> corners;
    for (const auto& [piece, info] : pieces_) {
        for (const Geometry& geometry : info.geometries) {
            const Rect bounds = bounds_of(geometry);
            corners.insert(corners.end(), {bounds.low, bounds.high});
        }
    }
    return corners.empty() ? Rect{} : bounds_of(corners);
}

}  // namespace nightjar::editor
