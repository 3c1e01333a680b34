#pragma once

// Every file that the program writes goes through `write_file`.

#include <cerrno>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>

namespace nightjar::files {

class WriteError : public std::runtime_error {
public:
    WriteError(const std::filesystem::path& path, std::string reason);

    /// The cause alone, such as `the disk is full`.
    [[nodiscard]] const std::string& reason() const { return reason_; }

private:
    std::string reason_;
};

/// Whether a file that this run of the program has read may be written over.
enum class Inputs {
    keep,
    /// For a file that is read in order to be changed, such as the settings or an edited level.
    replace,
};

/// What writing needs to know of the operating system. The defaults suit one whose streams have no
/// paths; `platform/process.hpp` supplies the rest.
struct SystemConventions {
    std::filesystem::path standard_output = {};
    std::filesystem::path standard_error = {};
    /// Whether a folder's entries stand for the open files of a process.
    bool (*holds_descriptors)(const std::filesystem::path&) = [](const auto&) { return false; };
    /// The `errno` for a user who has used up their share of a disk.
    int quota_error = ENOSPC;
};

void set_system_conventions(SystemConventions system);

/// Whether a file or a folder exists, and this user may write to it.
bool is_writable(const std::filesystem::path& path);

/// Throws the `WriteError` that can be foreseen, so that a slip in a name wastes no long work.
void check_writable(const std::filesystem::path& path, Inputs inputs = Inputs::keep);

/// Whether a path names a device, a pipe or a standard stream. Throws `WriteError`.
bool is_stream(const std::filesystem::path& path);

bool is_standard_output(const std::filesystem::path& path);

/// Writes the whole file or leaves the old one as it was, keeping its mode, owner and links. A
/// stream is appended to. Throws `WriteError`.
void write_file(const std::filesystem::path& path, std::string_view bytes,
                Inputs inputs = Inputs::keep);

/// Makes a folder and its missing parents, open to this user alone. Throws `WriteError`.
void make_private_folder(const std::filesystem::path& folder);

/// Reserves the name of a file that does not exist yet, against other running copies of the game.
class NameClaim {
public:
    /// Throws `WriteError` if nothing can be written in that folder.
    explicit NameClaim(const std::filesystem::path& file);
    ~NameClaim();
    NameClaim(const NameClaim&) = delete;
    NameClaim& operator=(const NameClaim&) = delete;

    /// False if the name is taken.
    explicit operator bool() const { return is_granted_; }

private:
    /// An empty file, named as the claimed one with `.part` added. Empty if another holds it.
    std::filesystem::path marker_;
    bool is_granted_ = false;
};

/// Removes the claims that killed copies of the game left over an hour ago, and their drafts.
void remove_abandoned_drafts(const std::filesystem::path& folder);

}  // namespace nightjar::files
