#include "app/level_file.hpp"

#include <utility>

#include "app/commands.hpp"
#include "formats/check.hpp"
#include "formats/level_format.hpp"

namespace nightjar {

LevelFile::LevelFile(std::filesystem::path path, const Library& library, Diagnostics& diagnostics)
    : path_(std::move(path)),
      library_(&library),
      stamp_(read_stamp()),
      level_(load_level(path_, library, diagnostics).value_or(Level{})) {}

LevelFile::Stamp LevelFile::read_stamp() const {
    // Going by name, not by an open handle, also follows editors that save by renaming.
    std::error_code missing;
    return {std::filesystem::last_write_time(path_, missing),
            std::filesystem::file_size(path_, missing)};
}

bool LevelFile::reload_if_saved() {
    const Stamp stamp = read_stamp();
    if (std::exchange(stamp_, stamp) == stamp) {
        return false;
    }
    Diagnostics diagnostics;
    std::optional<Level> level = load_level(path_, *library_, diagnostics);
    if (!level) {
        print_diagnostics(diagnostics);
        errors_ = diagnostics.lines();
        return false;
    }
    Diagnostics warnings;
    if (const auto document = load_json(path_, warnings)) {
        check_document(*document, *library_);
    }
    print_diagnostics(warnings);
    warning_ = warnings.first_message();
    errors_.clear();
    level_ = std::move(*level);
    return true;
}

}  // namespace nightjar
