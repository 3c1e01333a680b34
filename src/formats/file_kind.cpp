#include "formats/file_kind.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

namespace nightjar::formats {
namespace {

struct KindSignature {
    FileKind kind;
    std::string_view noun;
    /// Any one of these keys marks the kind.
    json::Words keys;
    std::string_view advice = {};
};

/// The first row that matches wins, so a key may also belong to the kind of a later row.
const std::vector<KindSignature>& kind_signatures() {
    using enum FileKind;
    static const std::vector<KindSignature> signs{
        {level, "a level", {"size"}},
        {save, "a saved game", {"checksum"}},
        {scenario, "a scenario", {"level", "seconds", "orders", "expect"}},
        {brain, "a brain", {"states", "start", "transitions"}},
        {level, "a level", {"walls", "operatives", "enemies", "things", "objectives", "flocks"}},
        {tiled_map, "a Tiled map", {"layers"}, "; convert it with: nightjar import"},
        {other,
         "a Tiled tileset or template",
         {"tilewidth", "object"},
         "; use the map that names it"},
        {other, "a JSON Schema", {"properties", "definitions"}, "; only text editors read it"},
        {thing, "a type of thing", {"kind", "blocks", "leaves_wreck"}},
        {unit, "a unit", {"like", "brain", "movement", "cone_color", "hum"}},
        {operative, "a type of operative", {"abilities"}},
        {species, "a species", {"call", "sprite"}},
        {settings, "a settings file", json::Words(settings_keys.begin(), settings_keys.end())},
        {progress, "a progress file", {"missions"}},
        {pack, "a pack", {"author", "ending"}, "; name one of its levels"},
        {known_levels, "a list of known levels", {"levels"}},
    };
    return signs;
}

const KindSignature& signature_of(FileKind kind) {
    return *std::ranges::find(kind_signatures(), kind, &KindSignature::kind);
}

/// Null if nothing marks the file.
const KindSignature* signature_in(json::Value root) {
    const auto has = [root](std::string_view key) { return static_cast<bool>(root.peek(key)); };
    for (const KindSignature& sign : kind_signatures()) {
        if (std::ranges::any_of(sign.keys, has)) {
            // Where two kinds share their keys, a pack has a name, and an operative a title.
            if (sign.kind == FileKind::known_levels && has("name")) {
                return &signature_of(FileKind::pack);
            }
            return sign.kind == FileKind::species && has("title")
                       ? &signature_of(FileKind::operative)
                       : &sign;
        }
    }
    return nullptr;
}

}  // namespace

FileKind kind_of(json::Value root) {
    const KindSignature* sign = signature_in(root);
    return sign == nullptr ? FileKind::level : sign->kind;
}

std::string_view folder_of(FileKind kind) {
    static const std::map<FileKind, std::string_view> folders{{FileKind::brain, "brains"},
                                                              {FileKind::unit, "units"},
                                                              {FileKind::operative, "operatives"},
                                                              {FileKind::species, "species"},
                                                              {FileKind::thing, "things"}};
    return folders.contains(kind) ? folders.at(kind) : "";
}

bool check_kind(json::Value root, FileKind wanted) {
    const KindSignature* sign = signature_in(root);
    if (sign == nullptr || sign->kind == wanted) {
        return true;
    }
    const bool lacks_a_scenario = sign->kind == FileKind::level && wanted == FileKind::scenario;
    root.error(fmt::format(
        "this is {}, not {}{}", sign->noun, signature_of(wanted).noun,
        lacks_a_scenario ? R"(; a scenario names its level with "level")" : sign->advice));
    return false;
}

}  // namespace nightjar::formats
