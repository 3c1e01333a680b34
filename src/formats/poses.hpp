#pragma once

// The names of sprites, and which pictures each kind of figure is drawn from. See docs/assets.md.

#include <array>
#include <filesystem>
#include <functional>
#include <map>

#include "json/value.hpp"

namespace nightjar::formats {

/// A folder with one of these poses draws a figure, a machine or a bird. That pose stands in for
/// any that the folder lacks.
constexpr std::array<std::string_view, 4> main_poses{"stand", "body", "base", "glide"};

/// `heron/walk_3`, for that file under the folder of sprites.
std::string sprite_name_of(const std::filesystem::path& file, const std::filesystem::path& sprites);

/// `heron/walk` for `heron/walk_3`. A name with no number is left as it is.
std::string pose_of_frame(const std::string& name);

using FramesByPose = std::map<std::string, std::vector<std::string>>;

/// Each pose's pictures, in the order of their numbers. Those may start anywhere, and have gaps.
FramesByPose frames_by_pose(std::vector<std::string> names);

/// Says whether a folder has a pose.
using HasPose = std::function<bool(std::string_view)>;
using PoseList = json::Words (*)(const HasPose&);

/// An enemy that is not a machine is drawn as a figure.
bool is_machine_sprite(const HasPose& has);

json::Words enemy_poses(const HasPose& has);
json::Words operative_poses(const HasPose& has);
json::Words bird_poses(const HasPose& has);

}  // namespace nightjar::formats
