#include "formats/poses.hpp"

#include <algorithm>

namespace nightjar::formats {

std::string sprite_name_of(const std::filesystem::path& file,
                           const std::filesystem::path& sprites) {
    return file.lexically_relative(sprites).replace_extension().generic_string();
}

std::string pose_of_frame(const std::string& name) {
    const std::size_t last = name.find_last_not_of("0123456789");
    return last != std::string::npos && name[last] == '_' ? name.substr(0, last) : name;
}

FramesByPose frames_by_pose(std::vector<std::string> names) {
    // Of two frames of a pose, the one with the longer name has the larger number.
    std::ranges::sort(names, {}, [](const std::string& name) {
        return std::pair(name.size(), std::string_view(name));
    });
    FramesByPose frames;
    for (const std::string& name : names) {
        frames[pose_of_frame(name)].push_back(name);
    }
    return frames;
}

bool is_machine_sprite(const HasPose& has) {
    return !has("stand") && (has("base") || has("body") || has("wreck"));
}

json::Words enemy_poses(const HasPose& has) {
    return is_machine_sprite(has) ? json::Words{has("body") ? "body" : "base", "wreck"}
                                  : json::Words{"stand", "walk", "run", "dead"};
}

json::Words operative_poses(const HasPose& /*has*/) {
    // A level can lend anyone any ability, or make them a captive.
    return {"stand", "walk",  "run",    "crawl", "dead",  "portrait", "work",
            "aim",   "rifle", "strike", "throw", "carry", "bound"};
}

json::Words bird_poses(const HasPose& /*has*/) {
    return {"glide", "flap", "perch"};
}

}  // namespace nightjar::formats
