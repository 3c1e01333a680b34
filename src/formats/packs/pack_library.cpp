#include "formats/packs/pack_library.hpp"

#include <fmt/format.h>

#include "core/enum.hpp"
#include "files/files.hpp"
#include "formats/definitions.hpp"
#include "formats/file_kind.hpp"
#include "formats/packs/pack_format.hpp"

namespace nightjar::formats {
namespace {

Documents documents_in(const level::Pack& pack, std::string_view folder,
                       files::Diagnostics& diagnostics) {
    Documents documents;
    for (const PackFile& file : files_in(&pack, folder)) {
        auto document = json::parse_json(*file.bytes, file.path, diagnostics);
        if (!document) {
            continue;
        }
        // The keys of the other kinds are too alike to be sure of.
        const json::Value root(*document);
        if (const FileKind kind = kind_of(root);
            (kind == FileKind::brain || kind == FileKind::thing) && folder_of(kind) != folder) {
            root.error(
                fmt::format("this is a {}; move it into {}/", name_of(kind), folder_of(kind)));
        } else if (folder == "brains" && kind != FileKind::brain && !folder_of(kind).empty() &&
                   (root.peek("sprite") || root.peek("stats"))) {
            root.error(fmt::format("this is not a brain; move it into {}/", folder_of(kind)));
        } else {
            documents.push_back(std::move(document));
        }
    }
    sort_by_inheritance(documents);
    return documents;
}

/// A definition that builds on format 2 is kept from format 1 levels, which are told so.
void add_if_it_suits_format_1(AssetDatabase& frozen, std::string_view folder,
                              json::JsonDocument& document) {
    files::Diagnostics faults;
    document.diagnostics = &faults;
    add_definition(frozen, folder, document, IfFaulty::leave_out);
    if (faults.error_count() > 0) {
        frozen.newer.push_back(
            {std::string(folder), files::to_utf8(std::filesystem::path(document.file).stem()), ""});
    }
}

}  // namespace

AssetDatabase with_media_of(std::shared_ptr<const level::Pack> pack, AssetDatabase library) {
    for (const PackFile& file : files_in(pack.get(), "sounds")) {
        library.add_sound(file.name);
    }
    for (const PackFile& file : files_in(pack.get(), "sprites")) {
        library.add_picture(file.name);
    }
    library.pack = std::move(pack);
    return library;
}

SharedLibrary with_pack(const std::shared_ptr<const level::Pack>& pack,
                        const AssetDatabase& shipped, files::Diagnostics& diagnostics) {
    if (!pack) {
        return nullptr;
    }
    const int errors_before = diagnostics.error_count();
    AssetDatabase library = with_media_of(pack, shipped);
    AssetDatabase frozen = with_media_of(pack, shipped.for_format(1));
    for (const std::string_view folder : definition_folders) {
        for (const auto& document : documents_in(*pack, folder, diagnostics)) {
            add_definition(library, folder, *document);
            add_if_it_suits_format_1(frozen, folder, *document);
        }
    }
    library.format_1 = std::make_shared<const AssetDatabase>(std::move(frozen));
    return diagnostics.error_count() == errors_before
               ? std::make_shared<const AssetDatabase>(std::move(library))
               : nullptr;
}

SharedLibrary library_for(const std::filesystem::path& file, const AssetDatabase& shipped,
                          files::Diagnostics& diagnostics) {
    const auto pack = shipped.pack ? std::nullopt : pack_around(file);
    return pack ? with_pack(load_pack(*pack, diagnostics), shipped, diagnostics)
                : SharedLibrary(SharedLibrary(), &shipped);
}

std::optional<std::string> read_pack_file(const level::Pack& pack, const std::string& name,
                                          files::Diagnostics& diagnostics) {
    if (pack.files.contains(name)) {
        return pack.files.at(name);
    }
    diagnostics.add(
        {.file = files::to_utf8(pack.path / name), .message = "the pack has no such file"});
    return std::nullopt;
}

OpenedFile open_file(const std::filesystem::path& file, const AssetDatabase& shipped,
                     files::Diagnostics& diagnostics) {
    if (const auto pack = pack_named_by(file)) {
        files::Diagnostics ignored;
        if (const auto loaded = load_pack(*pack, ignored)) {
            diagnostics.add({.file = files::to_utf8(file),
                             .message = "this is a pack; name one of its levels, such as " +
                                        files::to_utf8(*pack / loaded->levels.front())});
            return {};
        }
    }
    OpenedFile opened{library_for(file, shipped, diagnostics)};
    if (!opened.library) {
        return {};
    }
    const level::Pack* pack = opened.library->pack.get();
    const bool is_zipped = pack != nullptr && !is_directory(pack->path);
    if (std::optional<std::string> bytes =
            is_zipped ? read_pack_file(*pack, files::to_utf8(file.filename()), diagnostics)
                      : read_file(file, diagnostics)) {
        opened.document = json::parse_json(*bytes, files::to_utf8(file), diagnostics);
        opened.bytes = std::move(*bytes);
    }
    return opened;
}

}  // namespace nightjar::formats
