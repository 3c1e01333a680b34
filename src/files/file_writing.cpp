#include "files/file_writing.hpp"

#include <cerrno>
#include <chrono>
#include <fstream>
#include <iostream>

#include <fmt/format.h>
#include <gio/gio.h>
#include <glib/gstdio.h>

#include "core/text.hpp"
#include "files/files.hpp"

namespace nightjar::files {
namespace {

namespace fs = std::filesystem;

/// A claim any younger may belong to another running copy of the game.
constexpr std::chrono::hours abandoned_claim_age{1};

SystemConventions conventions;

/// GIO's default file system would load plug-ins for networks, and talk to the desktop.
GFile* local_file(const fs::path& path) {
    return g_vfs_get_file_for_path(g_vfs_get_local(), to_utf8(path).c_str());
}

/// Null if there is no such file.
GFileInfo* attributes_of(const fs::path& path, const char* names) {
    g_autoptr(GFile) file = local_file(path);
    return g_file_query_info(file, names, G_FILE_QUERY_INFO_NONE, nullptr, nullptr);
}

[[noreturn]] void throw_write_error(const fs::path& path, std::string_view system_message) {
    const bool is_full = system_message == g_strerror(ENOSPC) ||
                         system_message == g_strerror(conventions.quota_error);
    throw WriteError(path, is_full ? "the disk is full" : lower_case(system_message));
}

/// Where the bytes must go.
struct Destination {
    /// The path with its links followed, even the last one if that leads to nothing yet.
    fs::path file;
    /// Whether the file is a device, a pipe or an open descriptor, which a rename would replace.
    bool is_stream = false;
};

Destination destination_of(const fs::path& path) {
    constexpr int most_links = 40;
    std::error_code fault;
    fs::path file = fs::absolute(path, fault);
    for (int links = 0; links < most_links; ++links) {
        const fs::path folder = fs::weakly_canonical(file.parent_path(), fault);
        if (fault) {
            throw_write_error(path, fault.message());
        }
        file = folder / file.filename();
        // A link to an open descriptor leads on to whatever the shell has opened.
        const bool is_descriptor = conventions.holds_descriptors(folder);
        if (is_descriptor || !fs::is_symlink(file, fault)) {
            return {file, is_descriptor || fs::is_other(file, fault)};
        }
        file = folder / fs::read_symlink(file, fault);
    }
    throw_write_error(path, g_strerror(ELOOP));
}

/// The superuser may write to anything, but a file with no write bit is meant to be left alone.
bool is_read_only(const fs::path& file) {
    constexpr fs::perms write_bits =
        fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
    std::error_code missing;
    const fs::file_status status = fs::status(file, missing);
    return fs::exists(status) &&
           ((status.permissions() & write_bits) == fs::perms::none || !is_writable(file));
}

Destination checked_destination(const fs::path& path, Inputs inputs) {
    std::error_code missing;
    Destination destination = path.has_filename() ? destination_of(path) : Destination{};
    const fs::path& file = destination.file;
    if (file.empty() || fs::is_directory(file, missing)) {
        throw WriteError(path, "that is not the name of a file");
    }
    if (!fs::is_directory(file.parent_path(), missing)) {
        throw WriteError(path, "there is no such folder");
    }
    if (inputs == Inputs::keep && was_read(file)) {
        throw WriteError(path,
                         "that would overwrite one of this command's inputs; choose another name");
    }
    if (!destination.is_stream && is_read_only(file)) {
        throw WriteError(path, "the file is read-only");
    }
    return destination;
}

void append_to(std::ostream& stream, const fs::path& path, std::string_view bytes) {
    if (!(stream << bytes << std::flush)) {
        throw_write_error(path, g_strerror(errno));
    }
}

/// Errors name the file as `path`.
void set_contents(const fs::path& file, std::string_view bytes, int flags, fs::perms mode,
                  const fs::path& path) {
    g_autoptr(GError) error = nullptr;
    if (g_file_set_contents_full(to_utf8(file).c_str(), bytes.empty() ? "" : bytes.data(),
                                 std::ssize(bytes), static_cast<GFileSetContentsFlags>(flags),
                                 static_cast<int>(mode), &error) == 0) {
        // GLib names its temporary file, and then gives the system's reason.
        const std::string_view message = error->message;
        throw_write_error(path, message.substr(message.rfind(": ") + 2));
    }
}

/// `g_file_replace` is not used: it writes a new or hard-linked file in place, so a failure would
/// leave half of one.
void replace_contents(const fs::path& file, std::string_view bytes, const fs::path& path) {
    constexpr int atomically = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    constexpr auto new_file_mode = static_cast<fs::perms>(0666);
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (!fs::exists(old)) {
        set_contents(file, bytes, atomically, new_file_mode, path);
    } else if (fs::hard_link_count(file, ignored) == 1) {
        // Under sudo the new file would be root's, and the umask may clear bits of its mode.
        g_autoptr(GFileInfo) kept = attributes_of(file, "unix::uid,unix::gid,unix::mode");
        set_contents(file, bytes, atomically, old.permissions(), path);
        g_autoptr(GFile) replaced = local_file(file);
        if (kept != nullptr) {
            g_file_set_attributes_from_info(replaced, kept, G_FILE_QUERY_INFO_NONE, nullptr,
                                            nullptr);
        }
    } else {
        // A rename would part the file from its other names, so it is written in place. A whole
        // copy stands beside it meanwhile.
        const fs::path copy = fs::path(file) += fmt::format(".{:08x}.new", g_random_int());
        set_contents(copy, bytes, atomically, old.permissions(), path);
        try {
            set_contents(file, bytes, G_FILE_SET_CONTENTS_DURABLE, old.permissions(), path);
        } catch (const WriteError& error) {
            throw WriteError(path,
                             fmt::format("{}; it is whole in {}", error.reason(), to_utf8(copy)));
        }
        fs::remove(copy, ignored);
    }
}

}  // namespace

WriteError::WriteError(const fs::path& path, std::string reason)
    : std::runtime_error(fmt::format(R"(cannot write "{}": {})", to_utf8(path), reason)),
      reason_(std::move(reason)) {}

void set_system_conventions(SystemConventions system) {
    conventions = std::move(system);
}

bool is_writable(const fs::path& path) {
    g_autoptr(GFileInfo) info = attributes_of(path, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE);
    return info != nullptr &&
           g_file_info_get_attribute_boolean(info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) != 0;
}

void check_writable(const fs::path& path, Inputs inputs) {
    (void)checked_destination(path, inputs);
}

bool is_stream(const fs::path& path) {
    return destination_of(path).is_stream;
}

bool is_standard_output(const fs::path& path) {
    std::error_code missing;
    // `equivalent` declines to compare two pipes or terminals.
    return fs::equivalent(path, conventions.standard_output, missing) ||
           (is_stream(path) &&
            destination_of(path).file == destination_of(conventions.standard_output).file);
}

void write_file(const fs::path& path, std::string_view bytes, Inputs inputs) {
    const auto [file, is_a_stream] = checked_destination(path, inputs);
    std::error_code missing;
    if (is_standard_output(file)) {
        append_to(std::cout, path, bytes);
    } else if (fs::equivalent(file, conventions.standard_error, missing)) {
        append_to(std::cerr, path, bytes);
    } else if (is_a_stream) {
        // It may lead to the same pipe or terminal as what has been printed so far.
        std::cout.flush();
        std::ofstream stream(file, std::ios::binary | std::ios::app);
        append_to(stream, path, bytes);
    } else {
        replace_contents(file, bytes, path);
    }
}

void make_private_folder(const fs::path& folder) {
    if (g_mkdir_with_parents(to_utf8(folder).c_str(), static_cast<int>(fs::perms::owner_all)) !=
        0) {
        throw_write_error(folder, g_strerror(errno));
    }
}

NameClaim::NameClaim(const fs::path& file) {
    const fs::path marker = fs::path(file) += ".part";
    // Of two that create a file exclusively, only one succeeds.
    if (std::FILE* created = g_fopen(to_utf8(marker).c_str(), "wx")) {
        std::fclose(created);
        marker_ = marker;
        std::error_code missing;
        is_granted_ = !fs::exists(fs::symlink_status(file, missing));
    } else if (errno != EEXIST) {
        throw_write_error(file, g_strerror(errno));
    }
}

NameClaim::~NameClaim() {
    std::error_code missing;
    fs::remove(marker_, missing);
}

void remove_abandoned_drafts(const fs::path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - abandoned_claim_age;
    std::error_code ignored;
    for (const fs::path& marker : files_under(folder, ".part")) {
        if (marker.parent_path() != folder || fs::last_write_time(marker, ignored) >= long_ago) {
            continue;
        }
        // A draft is named as its file, with a random extension added. So is the marker.
        for (const fs::directory_entry& entry : fs::directory_iterator(folder, ignored)) {
            if (entry.path().stem() == marker.stem()) {
                fs::remove(entry.path(), ignored);
            }
        }
    }
}

}  // namespace nightjar::files
