#include "editor/level_assets.hpp"

#include "formats/packs/pack_files.hpp"

namespace nightjar::editor {

const formats::AssetDatabase& LevelAssets::latest() const {
    return pack_ && pack_->library() ? *pack_->library() : shipped_;
}

bool LevelAssets::is_time_to_look(double seconds) {
    constexpr double seconds_between_looks = 0.25;
    seconds_until_look_ -= seconds;
    if (seconds_until_look_ > 0) {
        return false;
    }
    seconds_until_look_ = seconds_between_looks;
    return true;
}

bool LevelAssets::look_for_changes(const FileController& files) {
    const std::filesystem::path& level = files.file().path();
    // A prefab keeps the pack of the level that was open before it, since it may use its types.
    const bool keeps_pack = pack_ && level.parent_path() == files.folders().own_prefabs();
    if (const auto place = keeps_pack ? pack_->path() : formats::pack_around(level); !place) {
        pack_.reset();
    } else if (pack_ && pack_->path() == *place) {
        pack_->reload_if_saved();
    } else {
        pack_.emplace(*place, shipped_);
    }
    const level::Pack* before = library_.pack.get();
    const level::Pack* now = latest().pack.get();
    return before == nullptr || now == nullptr
               ? before != now
               : before->path != now->path || !formats::has_same_assets(*before, *now);
}

void LevelAssets::take_changes() {
    library_ = latest();
}

std::string LevelAssets::fault() const {
    return pack_ && pack_->diagnostics().error_count() > 0
               ? "Mend this file of the pack in a text editor. " +
                     to_text(files::first_error_in(pack_->diagnostics()))
               : "";
}

}  // namespace nightjar::editor
