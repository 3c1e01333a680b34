#include "editor/file_controller.hpp"

#include <cctype>
#include <utility>

#include <fmt/format.h>

#include "authoring/starter.hpp"
#include "core/text.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "platform/paths.hpp"

namespace nightjar::editor {
namespace {

namespace fs = std::filesystem;

constexpr double seconds_between_polls = 0.5;

DocumentFile open_file(const EditorFolders& folders, const LevelToOpen& opening) {
    // Every new level has the same path until it is saved, so that its recovery copy is found.
    const fs::path path = opening.file.empty() ? folders.recovery / "my-level.json" : opening.file;
    return {path, folders.recovery, authoring::starter_level(folders.assets, path)};
}

}  // namespace

fs::path unused_file_for(std::string title, const fs::path& folder) {
    const auto is_awkward = [](unsigned char byte) {
        return byte < 0x80 && std::isalnum(byte) == 0;
    };
    std::ranges::replace_if(title, is_awkward, '-');
    const std::string stem = title.empty() ? "level" : lower_case(title);
    fs::path path = folder / (stem + ".json");
    std::error_code unreadable;
    for (int number = 2; fs::exists(path, unreadable); ++number) {
        path = folder / fmt::format("{}-{}.json", stem, number);
    }
    return path;
}

fs::path path_from(const std::string& text, const fs::path& folder) {
    return text.starts_with("~/") ? platform::home_folder().concat(text.substr(1)) : folder / text;
}

fs::path path_typed(const std::string& text, const fs::path& folder) {
    fs::path path = path_from(text, folder);
    return path.has_extension() ? path : path += ".json";
}

FileController::FileController(EditorFolders folders, const LevelToOpen& opening)
    : folders_(std::move(folders)),
      file_(open_file(folders_, opening)),
      // An installed level belongs to the system, so it is saved under a new name.
      has_a_name_(!opening.file.empty() && !opening.is_template &&
                  files::is_writable(file_.path().parent_path())),
      recovered_(file_.recovered()) {
    question = recovered_ ? Question::recover : Question::nothing;
}

bool FileController::is_saved(const Document& document) const {
    return document.text() == file_.saved().text();
}

void FileController::write_recovery_copy(Document& document) {
    if (recovered_ || std::exchange(recovery_version_, document.level()) == document.level()) {
        return;
    }
    try {
        is_saved(document) ? file_.delete_recovery() : file_.write_recovery(document.text());
    } catch (const std::runtime_error& error) {
        document.status =
            fmt::format("Save often, since a crash would lose your edits: {}", error.what());
    }
}

void FileController::reload(Document& document) {
    file_.read_from_disk();
    document.apply("Load the file",
                   {file_.saved(), {}, "The file was changed outside, and has been loaded"});
}

void FileController::update(Document& document, double seconds) {
    seconds_until_poll_ -= seconds;
    if (seconds_until_poll_ > 0) {
        return;
    }
    seconds_until_poll_ = seconds_between_polls;
    write_recovery_copy(document);
    if (question != Question::nothing || document.has_draft() || !file_.has_changed_outside()) {
        return;
    }
    if (!is_saved(document)) {
        document.status = "The file has been changed outside the editor";
        return;
    }
    try {
        reload(document);
    } catch (const std::runtime_error& error) {
        document.status = error.what();
    }
}

void FileController::write(Document& document, const fs::path& path) {
    try {
        if (path.parent_path() == folders_.own_levels) {
            files::make_private_folder(folders_.own_levels);
        }
        file_.save(document.level()->json(), path);
    } catch (const std::runtime_error& error) {
        show_error(fmt::format("{}\n\nYour work is still here. Try Save as, with another folder.",
                               error.what()));
        return;
    }
    has_a_name_ = true;
    question = Question::nothing;
    document.status = "Saved " + files::to_utf8(file_.path());
}

void FileController::save(Document& document) {
    if (!has_a_name_) {
        ask_for_a_name(document);
    } else if (file_.has_changed_outside()) {
        question = Question::changed_outside;
    } else {
        overwrite(document);
    }
}

void FileController::overwrite(Document& document) {
    write(document, file_.path());
}

void FileController::ask_for_a_name(const Document& document) {
    const fs::path folder = has_a_name_ ? file_.path().parent_path() : folders_.own_levels;
    const fs::path path = unused_file_for(document.level()->json().at({"name"}).text(), folder);
    name = files::to_utf8(folder == folders_.own_levels ? path.filename() : path);
    question = Question::name;
}

void FileController::save_as_named(Document& document, bool may_replace) {
    const fs::path path = path_typed(name, folders_.own_levels);
    if (std::error_code unreadable; !may_replace && fs::exists(path, unreadable)) {
        question = Question::replace;
    } else {
        write(document, path);
    }
}

void FileController::load_theirs(Document& document) {
    cancel();
    try {
        reload(document);
    } catch (const std::runtime_error& error) {
        show_error(error.what());
    }
}

void FileController::answer_recovery(Document& document, bool restores) {
    if (restores) {
        document.apply("Recover", {*recovered_, {}});
    }
    recovered_.reset();
    question = Question::nothing;
}

void FileController::request_close(const Document& document, CloseRequest close_request) {
    close_request_ = std::move(close_request);
    question = is_saved(document) ? Question::nothing : Question::unsaved;
    // Write the recovery copy at once, in case the system is shutting down.
    seconds_until_poll_ = 0;
}

std::optional<CloseRequest> FileController::take_close_request() {
    if (question != Question::nothing || !close_request_) {
        return std::nullopt;
    }
    // An offer of recovery that was left unanswered is made again next time.
    if (!recovered_) {
        file_.delete_recovery();
    }
    return std::exchange(close_request_, std::nullopt);
}

void FileController::discard() {
    question = Question::nothing;
}

void FileController::cancel() {
    close_request_.reset();
    recovery_version_.reset();
    question = recovered_ ? Question::recover : Question::nothing;
}

void FileController::show_error(std::string what) {
    cancel();
    problem = std::move(what);
    question = Question::problem;
}

}  // namespace nightjar::editor
