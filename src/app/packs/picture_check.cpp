#include "app/packs/picture_check.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/poses.hpp"
#include "render/sprite_image.hpp"

namespace nightjar::app {
namespace {

/// `heron` and `walk`, for `heron/walk_3`. The folder is empty unless it holds a figure.
std::pair<std::string, std::string> folder_and_pose(const std::string& picture,
                                                    const formats::MediaNames& media) {
    const std::size_t slash = picture.rfind('/');
    const std::string folder = picture.substr(0, slash);
    return {std::ranges::count(media.sprites, folder) > 0 && folder != picture ? folder : "",
            formats::pose_of_frame(picture.substr(slash + 1))};
}

/// Between them, the game's own figures have every pose that is ever drawn.
std::set<std::string> poses_drawn(const formats::MediaNames& shipped) {
    std::set<std::string> poses;
    for (const std::string& picture : shipped.poses) {
        if (const auto [folder, pose] = folder_and_pose(picture, shipped); !folder.empty()) {
            poses.insert(pose);
        }
    }
    return poses;
}

std::string warning_of_pose(const std::string& pose, const json::Words& poses) {
    if (std::ranges::count(poses, pose) > 0) {
        return "";
    }
    const std::string_view meant = closest_word(pose, poses);
    return "this is never drawn, as there is no such pose" +
           (meant.empty() ? "" : fmt::format(R"(; did you mean "{}"?)", meant));
}

std::string warning_of_size(const formats::PackFile& figure) {
    constexpr float widest_likely_centimetres = 400;
    files::Diagnostics reported_already;
    const auto image = render::SpriteImage::load(figure, reported_already);
    return image && image->size().x > widest_likely_centimetres
               ? fmt::format(
                     "this figure is drawn {:.1f} m across, since a pixel or a unit is 1 cm; a "
                     "person is about 80",
                     image->size().x / 100)
               : "";
}

}  // namespace

void add_enemy_folders(const level::Level& level, std::set<std::string>& folders) {
    for (const auto& enemy : level.enemies) {
        folders.insert(enemy.type.sprite);
    }
}

void warn_of_odd_figures(const formats::AssetDatabase& library,
                         const formats::AssetDatabase& shipped, std::set<std::string> used,
                         files::Diagnostics& diagnostics) {
    const auto add_folders = [&](const auto& types) {
        for (const auto& type : types) {
            used.insert(type.value.sprite);
        }
    };
    add_folders(library.units);
    add_folders(library.operatives);
    add_folders(library.species);
    used.insert(shipped.sprites.begin(), shipped.sprites.end());
    const auto warn = [&](const std::string& file, const std::string& message) {
        if (!message.empty()) {
            diagnostics.add(
                {.severity = files::Severity::warning, .file = file, .message = message});
        }
    };
    const std::set<std::string> poses = poses_drawn(shipped);
    for (const formats::PackFile& file : formats::files_in(library.pack.get(), "sprites")) {
        const auto draws_it = [&](const auto& thing) {
            return !thing.value.sprite.empty() && file.name.starts_with(thing.value.sprite);
        };
        const auto [folder, pose] = folder_and_pose(file.name, library);
        if (folder.empty() || std::ranges::any_of(library.things, draws_it)) {
            continue;
        }
        if (used.insert(folder).second) {
            warn(files::to_utf8(library.pack->path / "sprites" / folder),
                 fmt::format(R"(these are never drawn, as no type has "sprite": "{}")", folder));
        }
        warn(file.path, pose == "stand" ? warning_of_size(file)
                                        : warning_of_pose(pose, {poses.begin(), poses.end()}));
    }
}

}  // namespace nightjar::app
