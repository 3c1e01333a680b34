#include "app/profile/profile.hpp"

#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "files/file_writing.hpp"
#include "files/files.hpp"

namespace nightjar::app {

namespace fs = std::filesystem;

bool ProfileFile::load(const std::function<void(json::Value)>& read,
                       std::vector<std::string>& problems) {
    if (std::error_code ignored; is_read_only_ || !fs::exists(path_, ignored)) {
        return false;
    }
    files::Diagnostics diagnostics;
    if (const auto document = json::load_json(path_, diagnostics)) {
        const json::Value root(*document);
        if (const json::Value format = root.peek("format");
            format.is_number() && format.whole({1, 1e9}) > 1) {
            is_read_only_ = true;
            problems.push_back(fmt::format(
                "Your {} file is from a newer version of Nightjar. It is left as it is, and "
                "changes will last only until you quit.\n\n{}",
                noun_, files::to_utf8(path_)));
            return false;
        }
        if (check_format(root)) {
            read(root);
        }
    }
    if (diagnostics.error_count() > 0) {
        problems.push_back(fmt::format("Your {} file is damaged. {}\n\n{}", noun_, set_aside(),
                                       diagnostics.lines().front()));
    }
    return diagnostics.error_count() > 0;
}

std::string ProfileFile::set_aside() {
    std::error_code fault;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, fault); ++number) {
        aside = fs::path(path_).replace_extension(fmt::format("damaged-{}.json", number));
    }
    fs::rename(path_, aside, fault);
    if (fault) {
        is_read_only_ = true;
        return "It cannot be moved, so changes will last only until you quit.";
    }
    return fmt::format(
        "It has been set aside as {}, and whatever could be read of it has been kept.",
        files::to_utf8(aside.filename()));
}

void ProfileFile::save(const std::string& text, std::vector<std::string>& problems) const {
    if (is_read_only_) {
        return;
    }
    try {
        files::make_private_folder(path_.parent_path());
        write_file(path_, text, files::Inputs::replace);
    } catch (const files::WriteError& error) {
        problems.push_back(fmt::format("Your {} could not be saved: {}.\n\n{}", noun_,
                                       error.reason(), files::to_utf8(path_)));
    }
}

Profile::Profile(const platform::UserPaths& paths)
    : settings_file_(paths.settings, "settings"), progress_file_(paths.progress, "progress") {
    if (settings_file_.load([this](json::Value root) { settings_ = read_settings(root); },
                            problems_)) {
        settings_file_.save(to_json(settings_), problems_);
    }
    merge_saved_progress();
}

void Profile::merge_saved_progress() {
    if (progress_file_.load([this](json::Value root) { progress_.merge(read_progress(root)); },
                            problems_)) {
        progress_file_.save(to_json(progress_), problems_);
    }
}

void Profile::change(const Settings& settings) {
    if (settings != settings_) {
        settings_ = settings;
        settings_file_.save(to_json(settings_), problems_);
    }
}

void Profile::add_win(const std::string& key, const BestResult& result) {
    // Another copy of the game may have added a win of its own.
    merge_saved_progress();
    progress_.merge({{{key, result}}});
    progress_file_.save(to_json(progress_), problems_);
}

std::vector<std::string> Profile::take_problems() {
    return std::exchange(problems_, {});
}

}  // namespace nightjar::app
