#include "app/profile/profile.hpp"

#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "files/file_writing.hpp"

namespace nightjar {

namespace fs = std::filesystem;

bool KeptFile::load(const std::function<void(Value)>& read, std::vector<std::string>& complaints) {
    if (std::error_code ignored; is_off_limits_ || !fs::exists(path_, ignored)) {
        return false;
    }
    Diagnostics diagnostics;
    if (const auto document = load_json(path_, diagnostics)) {
        const Value root(*document);
        if (const Value format = root.peek("format");
            format.is_number() && format.whole({1, 1e9}) > 1) {
            is_off_limits_ = true;
            complaints.push_back(fmt::format(
                "Your {} file is from a newer version of Nightjar. It is left as it is, and "
                "changes will last only until you quit.\n\n{}",
                noun_, path_.string()));
            return false;
        }
        if (check_format(root)) {
            read(root);
        }
    }
    if (diagnostics.error_count() > 0) {
        complaints.push_back(fmt::format("Your {} file is damaged. {}\n\n{}", noun_, set_aside(),
                                         diagnostics.lines().front()));
    }
    return diagnostics.error_count() > 0;
}

std::string KeptFile::set_aside() {
    std::error_code fault;
    fs::path aside;
    for (int number = 1; aside.empty() || fs::exists(aside, fault); ++number) {
        aside = fs::path(path_).replace_extension(fmt::format("damaged-{}.json", number));
    }
    fs::rename(path_, aside, fault);
    if (fault) {
        is_off_limits_ = true;
        return "It cannot be moved, so changes will last only until you quit.";
    }
    return fmt::format(
        "It has been set aside as {}, and whatever could be read of it has been kept.",
        aside.filename().string());
}

void KeptFile::save(const std::string& text, std::vector<std::string>& complaints) const {
    if (is_off_limits_) {
        return;
    }
    try {
        make_private_folder(path_.parent_path());
        write_file(path_, text, Inputs::replace);
    } catch (const WriteError& error) {
        complaints.push_back(fmt::format("Your {} could not be saved: {}.\n\n{}", noun_,
                                         error.reason(), path_.string()));
    }
}

Profile::Profile(const UserPaths& paths)
    : settings_file_(paths.settings, "settings"), career_file_(paths.progress, "progress") {
    if (settings_file_.load([this](Value root) { settings_ = read_settings(root); }, complaints_)) {
        settings_file_.save(to_json(settings_), complaints_);
    }
    merge_saved_career();
}

void Profile::merge_saved_career() {
    if (career_file_.load([this](Value root) { career_.merge(read_career(root)); }, complaints_)) {
        career_file_.save(to_json(career_), complaints_);
    }
}

void Profile::change(const Settings& settings) {
    if (std::exchange(settings_, settings) != settings) {
        settings_file_.save(to_json(settings_), complaints_);
    }
}

void Profile::add_win(const std::string& key, const Best& result) {
    // Another copy of the game may have added a win of its own.
    merge_saved_career();
    career_.merge({{{key, result}}});
    career_file_.save(to_json(career_), complaints_);
}

std::vector<std::string> Profile::take_complaints() {
    return std::exchange(complaints_, {});
}

}  // namespace nightjar
