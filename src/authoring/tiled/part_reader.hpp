#pragma once

#include <set>

#include "authoring/tiled/input_files.hpp"
#include "authoring/tiled/map.hpp"

namespace nightjar::tiled {

/// Reads objects, templates and tilesets. Each may name the next, and a tileset holds objects.
class PartReader {
public:
    /// The tilesets that are read are added to `map`.
    PartReader(InputFiles& files, Map& map) : files_(files), map_(map) {}

    TilesetIndex read_tilesets(const std::vector<Element>& entries);
    std::vector<MapObject> read_objects(const Element& group, const TilesetIndex& index);

    /// Charges data against the memory quota. A template may be copied many times.
    void count_memory(std::size_t bytes, const Location& location) {
        memory_.spend(bytes, location);
    }

private:
    MapObject read_object(const Element& element, const TilesetIndex& index);
    const MapObject& template_of(const Element& instance);
    const Tileset* external_tileset(const Element& entry);
    const Tileset* read_tileset(const Element& element);
    Tile read_tile(const Element& element, Vec2 usual_size);
    Element begin_file(const std::filesystem::path& path, std::string_view kind,
                       const Location& location);

    InputFiles& files_;
    Map& map_;
    std::map<std::filesystem::path, MapObject> templates_;
    /// Thousands of objects may share a template, and finding a file is slow.
    std::map<std::pair<const SourceFile*, std::string>, std::filesystem::path> template_paths_;
    std::map<std::filesystem::path, const Tileset*> tilesets_;
    std::set<std::filesystem::path> unfinished_files_;
    Quota memory_{bytes_in_megabytes(32), "bytes of objects, tiles and properties"};
};

}  // namespace nightjar::tiled
