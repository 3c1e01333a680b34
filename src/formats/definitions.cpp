#include "formats/definitions.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/keys/brain_keys.hpp"
#include "formats/keys/object_formats.hpp"
#include "formats/packs/pack_limits.hpp"

namespace nightjar::formats {
namespace {

constexpr int most_definitions = 1000;

template <class Item>
void add_or_replace(std::vector<Item>& list, Item item) {
    const int old =
        find_index(list, [&](const Item& one) { return same_word(one.name, item.name); });
    (old == none ? list.emplace_back() : list[old]) = std::move(item);
}

template <class Type>
Named<Type> read_type(std::string_view name, json::Value value, const ValueFormat<Type>& format,
                      LoadContext& context) {
    Named<Type> type{std::string(name), {}};
    format.read(value, type.value, context);
    return type;
}

Named<level::EnemyType> read_unit(std::string_view name, json::Value value, LoadContext& context) {
    Named<level::EnemyType> unit = read_type(name, value, as::unit(), context);
    if (!value.peek("title").is_text()) {
        unit.value.title = name;
    }
    return unit;
}

level::Brain read_brain(std::string_view name, json::Value value, LoadContext& context) {
    level::Brain brain;
    brain.name = name;
    as::brain().read(value, brain, context);
    return brain;
}

std::vector<json::Member> definitions_in(json::Value value) {
    std::vector<json::Member> members = value.members();
    if (count_of(members) > most_definitions) {
        value.error(fmt::format("too many definitions; the limit is {}", most_definitions));
        members.clear();
    }
    return members;
}

/// Whether `like` names one of the level's brains that has not been read yet.
bool is_written_later(json::Value like, json::Value brains, const AssetDatabase& library) {
    return like.is_text() && brains.peek(like.text()) &&
           std::ranges::none_of(library.brains, [&](const level::Brain& known) {
               return same_word(known.name, like.text());
           });
}

std::string definition_name_of(const json::JsonDocument& document) {
    return files::to_utf8(std::filesystem::path(document.file).stem());
}

void read_definition(LoadContext& context, std::string_view folder, const std::string& name,
                     const json::JsonDocument& document, IfFaulty if_faulty) {
    AssetDatabase& library = context.library;
    const json::Value root(document);
    const int errors_before = document.diagnostics->error_count();
    const auto add = [&](auto& list, auto item) {
        if (if_faulty == IfFaulty::add || document.diagnostics->error_count() == errors_before) {
            add_or_replace(list, std::move(item));
            library.definitions.push_back({std::string(folder), name, document.source});
        }
    };
    if (!check_definition_format(root) || (library.pack && !check_name_lengths(root))) {
        return;
    }
    if (folder == "brains") {
        level::Brain brain = read_brain(name, root, context);
        brain.is_shipped = library.pack == nullptr;
        add(library.brains, std::move(brain));
    } else if (folder == "units") {
        add(library.units, read_unit(name, root, context));
    } else if (folder == "operatives") {
        add(library.operatives, read_type(name, root, as::operative_type(), context));
    } else if (folder == "species") {
        add(library.species, read_type(name, root, as::species(), context));
    } else if (folder == "things") {
        add(library.things, read_type(name, root, as::thing_type(), context));
    } else {
        root.error("this is not a brain, a unit, an operative, a species or a thing");
    }
}

}  // namespace

bool check_definition_format(json::Value definition) {
    const json::Value format = definition.peek("format");
    if (format.is_number() && format.precise_number({-1e18, 1e18}) == newest_level_format) {
        format.error("brains and types are in format 1, whatever their level's format; write 1");
        return false;
    }
    return check_format(definition);
}

void add_definition(AssetDatabase& library, std::string_view folder,
                    const json::JsonDocument& document, IfFaulty if_faulty) {
    LoadContext context{std::move(library)};
    read_definition(context, folder, definition_name_of(document), document, if_faulty);
    library = std::move(context.library);
}

void sort_by_inheritance(Documents& documents) {
    std::map<std::string, std::string> parents;
    for (const auto& document : documents) {
        if (const json::Value like = json::Value(*document).peek("like"); like.is_text()) {
            parents[lower_case(definition_name_of(*document))] = lower_case(like.text());
        }
    }
    std::map<const json::JsonDocument*, int> depths;
    for (const auto& document : documents) {
        int& depth = depths[document.get()];
        // One that is like itself changes the shipped one of that name. A longer loop is cut off.
        std::string name = lower_case(definition_name_of(*document));
        for (bool is_done = false; !is_done && parents.contains(name); ++depth) {
            is_done = parents[name] == name || depth > count_of(parents);
            name = parents[name];
        }
    }
    std::ranges::stable_sort(documents, {}, [&](const auto& one) { return depths[one.get()]; });
}

AssetDatabase with_definitions(const AssetDatabase& library,
                               const std::vector<level::Definition>& definitions,
                               files::Diagnostics& diagnostics) {
    LoadContext context;
    static_cast<MediaNames&>(context.library) = library;
    context.library.forgives_missing_assets = true;
    for (const level::Definition& definition : definitions) {
        if (const auto document = json::parse_json(definition.text, definition.name, diagnostics)) {
            read_definition(context, definition.folder, definition.name, *document, IfFaulty::add);
        }
    }
    context.library.forgives_missing_assets = false;
    return std::move(context.library);
}

void add_level_definitions(AssetDatabase& library, json::Value brains, json::Value units) {
    LoadContext context{std::move(library)};
    for (const json::Member& brain : definitions_in(brains)) {
        if (const json::Value like = brain.value.peek("like");
            is_written_later(like, brains, context.library)) {
            like.error("a brain can only be like one that is written above it; move that one up");
            context.library.brains.emplace_back().name = brain.name;
            continue;
        }
        add_or_replace(context.library.brains, read_brain(brain.name, brain.value, context));
    }
    for (const json::Member& unit : definitions_in(units)) {
        add_or_replace(context.library.units, read_unit(unit.name, unit.value, context));
    }
    library = std::move(context.library);
}

}  // namespace nightjar::formats
