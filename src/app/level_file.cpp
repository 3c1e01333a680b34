#include "app/level_file.hpp"

#include <utility>

#include "app/packs/pack_check.hpp"
#include "authoring/check.hpp"
#include "files/files.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_files.hpp"

namespace nightjar::app {

LevelFile::LevelFile(std::filesystem::path path, const formats::AssetDatabase& library,
                     files::Diagnostics& diagnostics, std::shared_ptr<formats::WatchedPack> pack)
    : path_(std::move(path)), pack_(std::move(pack)), library_(formats::SharedLibrary(), &library) {
    if (const auto around = pack_ ? std::nullopt : formats::pack_around(path_)) {
        pack_ = std::make_shared<formats::WatchedPack>(*around, library);
    }
    take_library_of_pack();
    bytes_ = read_bytes(diagnostics);
    load(diagnostics);
}

std::optional<std::string> LevelFile::read_bytes(files::Diagnostics& diagnostics) const {
    if (!pack_) {
        return read_file(path_, diagnostics);
    }
    if (pack_->diagnostics().error_count() > 0) {
        diagnostics.add_all(pack_->diagnostics());
        return std::nullopt;
    }
    return formats::read_pack_file(*pack_->pack(), files::to_utf8(path_.filename()), diagnostics);
}

bool LevelFile::take_library_of_pack() {
    if (!pack_ || !pack_->library()) {
        return false;
    }
    const formats::SharedLibrary old = std::exchange(library_, pack_->library());
    return !old->pack || !formats::has_same_assets(*old->pack, *library_->pack);
}

void LevelFile::keep_errors(const files::Diagnostics& diagnostics) {
    std::vector<files::Diagnostic> errors = diagnostics.sorted();
    std::erase_if(errors, [](const auto& one) { return one.severity != files::Severity::error; });
    errors_ = std::move(errors);
}

std::unique_ptr<json::JsonDocument> LevelFile::load(files::Diagnostics& diagnostics) {
    const int errors_before = diagnostics.error_count();
    auto document =
        bytes_ ? json::parse_json(*bytes_, files::to_utf8(path_), diagnostics) : nullptr;
    if (!document) {
        return nullptr;
    }
    level::Level level = read_level(json::Value(*document), *library_);
    if (diagnostics.error_count() != errors_before) {
        return nullptr;
    }
    level_ = std::move(level);
    return document;
}

bool LevelFile::reload_if_saved() {
    if (pack_) {
        pack_->reload_if_saved();
    }
    // Going by name, not by an open handle, also follows editors that save by renaming.
    files::Diagnostics diagnostics;
    std::optional<std::string> bytes = read_bytes(diagnostics);
    const bool is_blank = !bytes || bytes->empty();
    const bool was_blank = std::exchange(was_blank_, is_blank);
    if (is_blank && !was_blank) {
        return false;
    }
    if (const bool has_new_assets = take_library_of_pack(); bytes == bytes_ && !has_new_assets) {
        if (!bytes) {
            // A broken pack may have been saved with another error.
            keep_errors(diagnostics);
        }
        return false;
    }
    bytes_ = std::move(bytes);
    const std::unique_ptr<json::JsonDocument> document = load(diagnostics);
    if (!document) {
        diagnostics.print();
        keep_errors(diagnostics);
        return false;
    }
    // Checking repeats any warnings that loading gave.
    files::Diagnostics warnings;
    document->diagnostics = &warnings;
    authoring::check_document(*document, *library_);
    warning_ = warnings.first_message();
    if (pack_) {
        warnings.add_all(pack_->diagnostics());
        check_pack_media(library_->pack.get(), warnings);
        if (const auto all = warnings.sorted(); warning_.empty() && !all.empty()) {
            const auto file = std::filesystem::path(all[0].file).lexically_proximate(pack_->path());
            warning_ = files::to_utf8(file) + ": " + all[0].message;
        }
    }
    warnings.print();
    errors_.clear();
    return true;
}

}  // namespace nightjar::app
