#include "files/file_writing.hpp"

#include <cerrno>
#include <chrono>
#include <fstream>
#include <iostream>
#include <tuple>

#include <fmt/format.h>
#include <glib.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "core/text.hpp"
#include "files/files.hpp"

namespace nightjar {
namespace {

namespace fs = std::filesystem;

/// A claim any younger may belong to another running copy of the game.
constexpr std::chrono::hours abandoned_claim_age{1};

[[noreturn]] void throw_write_error(const fs::path& path, std::string_view system_message) {
    const bool is_full =
        system_message == g_strerror(ENOSPC) || system_message == g_strerror(EDQUOT);
    throw WriteError(path, is_full ? "the disk is full" : lower_case(system_message));
}

/// Where the bytes must go.
struct Destination {
    /// With its links followed, even the last one if that leads to nothing yet.
    fs::path file;
    /// It is a device, a pipe or an open descriptor, which a rename would replace.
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
        // `/dev/stdout` leads through `/proc/PID/fd/1` to whatever the shell has opened.
        const bool is_descriptor =
            folder.filename() == "fd" && folder.string().starts_with("/proc/");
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
    return fs::exists(status) && ((status.permissions() & write_bits) == fs::perms::none ||
                                  g_access(file.string().c_str(), W_OK) != 0);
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
    if (g_file_set_contents_full(file.string().c_str(), bytes.empty() ? "" : bytes.data(),
                                 std::ssize(bytes), static_cast<GFileSetContentsFlags>(flags),
                                 static_cast<int>(mode), &error) == 0) {
        // GLib names its temporary file, and then gives the system's reason.
        const std::string_view message = error->message;
        throw_write_error(path, message.substr(message.rfind(": ") + 2));
    }
}

void replace_contents(const fs::path& file, std::string_view bytes, const fs::path& path) {
    constexpr int atomically = G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE;
    constexpr auto new_file_mode = static_cast<fs::perms>(0666);
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    if (!fs::exists(old)) {
        set_contents(file, bytes, atomically, new_file_mode, path);
    } else if (fs::hard_link_count(file, ignored) == 1) {
        GStatBuf owned{};
        g_stat(file.string().c_str(), &owned);
        set_contents(file, bytes, atomically, old.permissions(), path);
        // Under sudo, the file would otherwise become root's. Others may not give a file away.
        std::ignore = chown(file.c_str(), owned.st_uid, owned.st_gid);
        // The umask may have cleared some of the bits.
        fs::permissions(file, old.permissions(), ignored);
    } else {
        // A rename would part the file from its other names, so it is written in place. A whole
        // copy stands beside it meanwhile.
        const fs::path copy = fmt::format("{}.{:08x}.new", file.string(), g_random_int());
        set_contents(copy, bytes, atomically, old.permissions(), path);
        try {
            set_contents(file, bytes, G_FILE_SET_CONTENTS_DURABLE, old.permissions(), path);
        } catch (const WriteError& error) {
            throw WriteError(path,
                             fmt::format("{}; it is whole in {}", error.reason(), copy.string()));
        }
        fs::remove(copy, ignored);
    }
}

}  // namespace

WriteError::WriteError(const fs::path& path, std::string reason)
    : std::runtime_error(fmt::format(R"(cannot write "{}": {})", path.string(), reason)),
      reason_(std::move(reason)) {}

void check_writable(const fs::path& path, Inputs inputs) {
    (void)checked_destination(path, inputs);
}

bool is_stream(const fs::path& path) {
    return destination_of(path).is_stream;
}

bool is_standard_output(const fs::path& path) {
    std::error_code missing;
    return fs::equivalent(path, "/dev/stdout", missing);
}

void write_file(const fs::path& path, std::string_view bytes, Inputs inputs) {
    const auto [file, is_a_stream] = checked_destination(path, inputs);
    std::error_code missing;
    if (is_standard_output(file)) {
        append_to(std::cout, path, bytes);
    } else if (fs::equivalent(file, "/dev/stderr", missing)) {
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
    if (g_mkdir_with_parents(folder.string().c_str(), static_cast<int>(fs::perms::owner_all)) !=
        0) {
        throw_write_error(folder, g_strerror(errno));
    }
}

NameClaim::NameClaim(const fs::path& file) {
    const std::string marker = file.string() + ".part";
    // Of two that create a file exclusively, only one succeeds.
    if (std::FILE* created = g_fopen(marker.c_str(), "wx")) {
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

}  // namespace nightjar
