#include "app/catalogue.hpp"

#include <stdexcept>

#include "files/characters.hpp"
#include "files/files.hpp"
#include "formats/save_format.hpp"
#include "formats/scenario.hpp"

namespace nightjar {
namespace {

constexpr std::string_view title_scene_file = "harbour.json";

Listing listing_of(LevelFile file, Shelf shelf) {
    const std::string key =
        shelf == Shelf::own ? absolute(file.path()).lexically_normal() : file.path().filename();
    // The progress file holds only UTF-8.
    return {std::move(file), shelf, spelt_out(key, [](char32_t /*code*/) { return false; })};
}

}  // namespace

void Catalogue::take_in(const std::vector<std::filesystem::path>& files, const Library& library) {
    std::error_code missing;
    for (Listing& listing : listings) {
        listing.is_deleted = listing.shelf == Shelf::own && !exists(listing.file.path(), missing);
    }
    broken.clear();
    for (const std::filesystem::path& path : files) {
        const auto is_it = [&](const Listing& one) {
            return equivalent(one.file.path(), path, missing);
        };
        if (find_index(listings, is_it) != none) {
            continue;
        }
        Diagnostics diagnostics;
        LevelFile file(path, library, diagnostics);
        if (diagnostics.error_count() == 0) {
            listings.push_back(listing_of(std::move(file), Shelf::own));
            continue;
        }
        // Scenarios and brains may be kept beside the levels.
        Diagnostics ignored;
        if (const auto document = load_json(path, ignored);
            !document || kind_of(Value(*document)) == FileKind::level) {
            broken.push_back({path, diagnostics.lines().front()});
        }
    }
}

std::vector<Shelf> Catalogue::shelves() const {
    std::vector<Shelf> stocked{Shelf::campaign, Shelf::practice, Shelf::own};
    std::erase_if(stocked, [this](Shelf shelf) {
        return on(shelf).empty() && (shelf != Shelf::own || broken.empty());
    });
    return stocked;
}

std::vector<int> Catalogue::on(Shelf shelf) const {
    std::vector<int> indices;
    for (int index = 0; index < count_of(listings); ++index) {
        if (listings[index].shelf == shelf && !listings[index].is_deleted) {
            indices.push_back(index);
        }
    }
    if (shelf == Shelf::practice) {
        // The simplest first, and those that cannot be won last.
        std::ranges::stable_sort(indices, {}, [this](int index) {
            const Level& one = level(index);
            return std::pair(one.objectives.empty(), one.enemies.size() + one.objectives.size());
        });
    }
    return indices;
}

int Catalogue::find(const Level& level) const {
    const auto has_its_name = [&](const Listing& listing) {
        const Level& listed = listing.file.level();
        return listed.name == level.name &&
               file_name_of(listed.source) == file_name_of(level.source);
    };
    // An author's copy of a shipped level may well have the same name.
    if (requested != none && has_its_name(listings[requested])) {
        return requested;
    }
    return find_index(listings, has_its_name);
}

int Catalogue::next_after(int index) const {
    if (index == none || listings[index].is_deleted) {
        return none;
    }
    const std::vector<int> shelf = on(listings[index].shelf);
    const auto next = std::next(std::ranges::find(shelf, index));
    return next == shelf.end() ? none : *next;
}

std::optional<Catalogue> load_catalogue(const std::filesystem::path& folder,
                                        const std::optional<std::filesystem::path>& requested,
                                        const Library& library, Diagnostics& diagnostics) {
    Catalogue catalogue;
    const auto add = [&](const std::filesystem::path& path, Shelf shelf) {
        const int errors_before = diagnostics.error_count();
        LevelFile file(path, library, diagnostics);
        if (diagnostics.error_count() != errors_before) {
            return none;
        }
        catalogue.listings.push_back(listing_of(std::move(file), shelf));
        return count_of(catalogue.listings) - 1;
    };
    bool is_shipped = false;
    for (const std::filesystem::path& path : files_under(folder, ".json")) {
        const int index =
            add(path, path.parent_path() == folder ? Shelf::campaign : Shelf::practice);
        if (index != none && path.filename() == title_scene_file) {
            catalogue.title_scene = index;
        }
        if (std::error_code missing; requested && equivalent(path, *requested, missing)) {
            is_shipped = true;
            catalogue.requested = index;
        }
    }
    if (requested && !is_shipped) {
        catalogue.requested = add(*requested, Shelf::own);
    }
    if (requested && catalogue.requested == none) {
        return std::nullopt;
    }
    if (catalogue.listings.empty()) {
        throw std::runtime_error("there are no missions in " + folder.string());
    }
    return catalogue;
}

}  // namespace nightjar
