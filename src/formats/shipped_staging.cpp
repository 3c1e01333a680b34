#include "formats/shipped_staging.hpp"

#include <set>

#include <fmt/format.h>

#include "files/files.hpp"
#include "formats/keys/object_formats.hpp"
#include "formats/scenarios/scenario.hpp"

namespace nightjar::formats {
namespace {

const KeyTable<level::Staging>& staging_table() {
    static const KeyTable<level::Staging> table(as::staging_keys());
    return table;
}

/// Moves the hints with these numbers, counted from 1, among the tips.
void turn_into_tips(json::Value numbers, level::Level& level) {
    std::set<int> chosen;
    for (const json::Value number : numbers.items()) {
        chosen.insert(static_cast<int>(number.whole({1, static_cast<double>(level.hints.size())})));
    }
    int number = 0;
    for (level::Hint& hint : std::exchange(level.hints, {})) {
        (chosen.contains(++number) ? level.tips : level.hints).push_back(std::move(hint));
    }
}

}  // namespace

std::shared_ptr<const ShippedStaging> load_shipped_staging(const std::filesystem::path& folder,
                                                           const AssetDatabase& library,
                                                           files::Diagnostics& diagnostics) {
    auto shipped = std::make_shared<ShippedStaging>();
    LoadContext context{library};
    context.library.forgives_missing_assets = true;
    for (const std::filesystem::path& file : files::files_under(folder, ".json")) {
        const auto document = json::load_json(file, diagnostics);
        const json::Value root = document ? json::Value(*document) : json::Value();
        if (const json::Value hash = root.peek("level_hash")) {
            shipped->by_level_hash[hash.text()] = root.source_text();
        } else {
            staging_table().read(root, shipped->usual, context);
        }
    }
    return shipped;
}

void read_restaging(json::Value root, LoadContext& context) {
    level::Level& level = context.level;
    json::Words keys = json::names_of(staging_table().rows());
    keys.insert(keys.end(), {"level_hash", "hints_to_tips", "hints", "hidden", "props"});
    const json::Object given = root.object(keys);
    staging_table().read_values(root, level.staging, context);
    turn_into_tips(given["hints_to_tips"], level);
    as::list("hints", as::hint("hint")).read(given["hints"], level.hints, context);
    const json::Words ids = json::ids_of(level.objectives);
    for (const json::Value id : given["hidden"].items()) {
        if (const int objective = id.id("objective", ids); objective != none) {
            level.objectives[objective].is_hidden = true;
        }
    }
    for (const json::Member& member : given["props"].members()) {
        if (const int objective = member.key.id("objective", ids); objective != none) {
            as::asset("prop", Vocabulary::props)
                .read(member.value, level.objectives[objective].prop, context);
        }
    }
}

void add_shipped_staging(const std::string& level_text, LoadContext& context) {
    const std::shared_ptr<const ShippedStaging> shipped = context.library.staging;
    if (!shipped) {
        return;
    }
    context.level.usual_staging = {shipped, &shipped->usual};
    const auto found = shipped->by_level_hash.find(hash_text_of(level_text));
    if (found != shipped->by_level_hash.end()) {
        // A fault in the game's own file must not keep a released level from opening.
        files::Diagnostics ignored;
        if (const auto document = json::parse_json(found->second, found->first, ignored)) {
            read_restaging(json::Value(*document), context);
        }
    }
}

}  // namespace nightjar::formats
