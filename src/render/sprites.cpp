#include "render/sprites.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <fmt/format.h>

#include "core/angle.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_files.hpp"

namespace nightjar::render {
namespace {

constexpr int page_size = 1024;
/// Clear pixels round each sprite keep its neighbours from bleeding into it.
constexpr int gutter = 2;
/// Stands in for a picture that has no other in its folder to fall back on.
constexpr const char* last_resort = "icons/question";

}  // namespace

Sprites::Sprites(Canvas& canvas, std::filesystem::path folder)
    : canvas_(canvas), folder_(std::move(folder)) {
    list_files();
}

void Sprites::list_files() {
    files_.clear();
    std::vector<std::string> shipped;
    for (const std::filesystem::path& file : files::files_under(folder_, ".svg")) {
        files_[shipped.emplace_back(formats::sprite_name_of(file, folder_))] = file;
    }
    std::vector<std::string> own;
    for (const formats::PackFile& file : formats::files_in(pack_.get(), "sprites")) {
        files_[own.emplace_back(file.name)] = file;
    }
    // A pack's pose replaces the game's whole, so that their frames never mix.
    frames_ = formats::frames_by_pose(own);
    frames_.merge(formats::frames_by_pose(shipped));
}

void Sprites::use_pack(const std::shared_ptr<const level::Pack>& pack) {
    if (std::exchange(chosen_pack_, pack) != pack) {
        update_pack(unless_missing(pack));
    }
}

void Sprites::update_pack(std::shared_ptr<const level::Pack> later) {
    pack_ = std::move(later);
    list_files();
    last_raster_ = {};
    prefetched_scales_.clear();
    images_.clear();
    entries_.clear();
    pages_.clear();
}

std::string Sprites::frame_of(const std::string& pose, float phase) const {
    const auto found = frames_.find(pose);
    if (found == frames_.end()) {
        return pose + "_0";
    }
    const int count = count_of(found->second);
    const int frame = static_cast<int>((phase - std::floor(phase)) * static_cast<float>(count));
    return found->second[frame % count];
}

std::string Sprites::folder_or(const std::string& folder, std::string_view stand_in) const {
    const std::string prefix = folder + '/';
    const auto first = frames_.lower_bound(prefix);
    const bool exists = first != frames_.end() && first->first.starts_with(prefix);
    return exists ? folder : std::string(stand_in);
}

SDL_Rect Sprites::make_room(int width, int height) {
    if (cursor_.x + width + 2 * gutter > page_size) {
        cursor_ = {0, cursor_.y + row_height_};
        row_height_ = 0;
    }
    if (pages_.empty() || cursor_.y + height + 2 * gutter > page_size) {
        pages_.push_back(canvas_.renderer().make_texture(page_size, page_size));
        cursor_ = {};
        row_height_ = 0;
    }
    const SDL_Rect room{cursor_.x + gutter, cursor_.y + gutter, width, height};
    cursor_.x += width + gutter;
    row_height_ = std::max(row_height_, height + gutter);
    return room;
}

const SpriteImage* Sprites::load(const std::string& name) {
    const auto [found, is_new] = images_.try_emplace(name);
    if (is_new && has(name)) {
        files::Diagnostics faults;
        found->second = std::visit(
            [&](const auto& file) { return SpriteImage::load(file, faults); }, files_.at(name));
        faults.as_warnings().print();
    }
    return found->second ? &*found->second : nullptr;
}

const SpriteImage* Sprites::picture_for(const std::string& name) {
    if (const SpriteImage* own = load(name)) {
        return own;
    }
    const std::string pose = formats::pose_of_frame(name);
    if (!has(name) && missing_poses_.insert(pose).second) {
        const std::filesystem::path folder = pack_ ? pack_->path / "sprites" : folder_;
        files::warn_of_missing_asset(files::to_utf8(folder / name) + ".svg");
    }
    std::vector<std::string> stand_ins{frame_of(pose, 0)};
    // Icons are unrelated to each other, so the icon `body` is no stand-in for another.
    if (const std::string folder = name.substr(0, name.find('/')); folder != "icons") {
        for (const std::string_view main_pose : formats::main_poses) {
            stand_ins.push_back(fmt::format("{}/{}", folder, main_pose));
        }
    }
    stand_ins.emplace_back(last_resort);
    const int usable =
        find_index(stand_ins, [this](const std::string& one) { return load(one) != nullptr; });
    return usable == none ? nullptr : load(stand_ins[usable]);
}

void Sprites::prefetch_folder_of(const std::string& name, int pixels_per_metre) {
    const std::string folder = name.substr(0, name.find('/') + 1);
    if (!prefetcher_ ||
        std::exchange(prefetched_scales_[folder], pixels_per_metre) == pixels_per_metre) {
        return;
    }
    std::vector<std::filesystem::path> wanted;
    for (auto file = files_.lower_bound(folder);
         file != files_.end() && file->first.starts_with(folder); ++file) {
        const auto* path = std::get_if<std::filesystem::path>(&file->second);
        if (path != nullptr && !entries_.contains({file->first, pixels_per_metre, 0})) {
            wanted.push_back(*path);
        }
    }
    prefetcher_->add(std::move(wanted), pixels_per_metre);
}

void Sprites::take_prefetched(const std::string& name, int pixels_per_metre) {
    const auto* path =
        prefetcher_ && has(name) ? std::get_if<std::filesystem::path>(&files_.at(name)) : nullptr;
    if (auto ready = path == nullptr ? std::nullopt : prefetcher_->take(*path, pixels_per_metre)) {
        const auto& image = images_.try_emplace(name, std::move(ready->image)).first->second;
        if (image && ready->pixels) {
            last_raster_ = {&*image, image->width_at(static_cast<float>(pixels_per_metre)),
                            std::move(ready->pixels)};
        }
    }
}

Sprites::Entry Sprites::rasterise(const std::string& name, int pixels_per_metre, int rim) {
    take_prefetched(name, pixels_per_metre);
    const SpriteImage* image = picture_for(name);
    if (image == nullptr) {
        return {};
    }
    Vec2 units = image->size();
    const float scale =
        std::min(static_cast<float>(pixels_per_metre) / units_per_metre,
                 0.9F * page_size / (std::max(units.x, units.y) + 2 * static_cast<float>(rim)));
    if (const int width = image->width_at(scale * units_per_metre);
        last_raster_.image != image || last_raster_.width != width) {
        last_raster_ = {image, width, image->rasterise(width)};
    }
    SDL_Surface* picture = last_raster_.pixels.get();
    if (picture == nullptr) {
        return {};
    }

    platform::SurfacePtr silhouette;
    if (rim > 0) {
        const Vec2 texel{units.x / static_cast<float>(picture->w),
                         units.y / static_cast<float>(picture->h)};
        silhouette = silhouette_of(*picture, static_cast<float>(rim) * scale);
        picture = silhouette.get();
        // Only figures have rims, and a figure will soon move.
        prefetch_folder_of(name, pixels_per_metre);
        units = {texel.x * static_cast<float>(picture->w),
                 texel.y * static_cast<float>(picture->h)};
    }
    const SDL_Rect room = make_room(picture->w, picture->h);
    pages_.back()->update(room, picture->pixels, picture->pitch);
    const Vec2 corner{static_cast<float>(room.x), static_cast<float>(room.y)};
    const Vec2 size{static_cast<float>(room.w), static_cast<float>(room.h)};
    return {pages_.back().get(), rect_at(corner / page_size, size / page_size),
            units / units_per_metre};
}

Vec2 Sprites::size_of(const std::string& name) {
    const SpriteImage* picture = picture_for(name);
    return picture == nullptr ? Vec2{1, 1} : picture->size() / units_per_metre;
}

void Sprites::draw(const std::string& name, const SpritePose& pose) {
    if (name.empty() || name.ends_with('/')) {
        return;
    }
    // Between one and two texels to a pixel is the most that smoothing can use.
    const auto detail =
        static_cast<unsigned>(std::clamp(pose.pixels_per_metre * 1.1F, 8.0F, 512.0F));
    const std::tuple key{name, static_cast<int>(std::bit_ceil(detail)), pose.rim};
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        found = entries_.emplace(key, rasterise(name, std::get<1>(key), pose.rim)).first;
    }
    const auto& [page, source, metres] = found->second;
    if (page == nullptr) {
        return;
    }

    const Vec2 up = direction_of(pose.heading) * pose.pixels_per_metre;
    const Vec2 ahead = up * (metres.y / 2);
    const Vec2 right = right_of(up) * (metres.x / 2 * pose.squeeze);
    canvas_.quad({{{pose.at + ahead - right, pose.tint, source.low},
                   {pose.at + ahead + right, pose.tint, {source.high.x, source.low.y}},
                   {pose.at - ahead + right, pose.tint, source.high},
                   {pose.at - ahead - right, pose.tint, {source.low.x, source.high.y}}}},
                 page);
}

}  // namespace nightjar::render
