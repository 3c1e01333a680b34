#pragma once

#include <deque>
#include <filesystem>

#include "authoring/tiled/element.hpp"
#include "files/files.hpp"

namespace nightjar::authoring::tiled {

/// Opens a map and the files that it names, and owns what their elements point into.
class InputFiles {
public:
    /// The root of a file of a kind: `map`, `tileset` or `template`. The first character tells
    /// XML from JSON, whatever the file is called.
    Element open(const std::filesystem::path& path, std::string_view kind);

    /// Opens a file that another names at `location`. Until `finish`, nothing may name it again.
    Element begin(const std::filesystem::path& path, std::string_view kind,
                  const Location& location);
    void finish(const std::filesystem::path& path) { unfinished_files_.erase(path); }

private:
    Element parse_as_xml(const std::shared_ptr<const files::SourceFile>& source);
    Element parse_as_json(const std::shared_ptr<const files::SourceFile>& source);

    std::deque<pugi::xml_document> xml_documents_;
    std::vector<std::unique_ptr<json::JsonDocument>> json_documents_;
    files::Diagnostics json_faults_;
    std::set<std::filesystem::path> unfinished_files_;

    Quota files_{1'000, "tilesets and templates"};
    Quota bytes_{files::bytes_in_megabytes(16), "bytes in the map, its tilesets and its templates"};
    Quota values_{1'500'000, "values and marks (Base64 tile layers have few)"};
};

/// The tileset or template that an attribute names. The file may be in any folder, as projects
/// share them, but must be a regular file with one of Tiled's extensions.
std::filesystem::path file_named_by(const Element& element, const char* attribute);

}  // namespace nightjar::authoring::tiled
