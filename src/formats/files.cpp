#include "formats/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/core.h>
#include <unistd.h>

#include "core/text.hpp"

namespace nightjar {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

bool write_all(const std::filesystem::path& path, std::string_view bytes) {
    const File file(std::fopen(path.c_str(), "wb"));
    if (!file || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size() ||
        std::fflush(file.get()) != 0) {
        return false;
    }
    // Pipes and devices cannot be synced, and need not be.
    return fsync(fileno(file.get())) == 0 || errno == EINVAL;
}

/// A file's new name outlasts a power cut only once its folder has been synced too.
void sync_folder(const std::filesystem::path& folder) {
    if (const File file{std::fopen(folder.c_str(), "r")}) {
        fsync(fileno(file.get()));
    }
}

}  // namespace

std::optional<std::string> read_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                                     int most_megabytes) {
    const auto fail = [&](std::string message) {
        diagnostics.add({.file = path.string(), .message = std::move(message)});
        return std::nullopt;
    };
    const File file(std::fopen(path.c_str(), "rb"));
    std::string bytes;
    std::array<char, 65536> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
        if (bytes.size() > bytes_in_megabytes(most_megabytes)) {
            return fail(fmt::format("the file is too large; the limit is {} MB", most_megabytes));
        }
    }
    if (!file || std::ferror(file.get()) != 0) {
        return fail("cannot read the file: " + std::generic_category().message(errno));
    }
    return bytes;
}

void write_file(const std::filesystem::path& path, std::string_view bytes) {
    std::error_code ignored;
    // Renaming over a link or a device would replace it instead of writing to it.
    const bool is_special = std::filesystem::is_other(path, ignored);
    const std::filesystem::path target =
        is_special ? path : std::filesystem::weakly_canonical(path);
    const std::filesystem::path draft =
        is_special ? path.string() : fmt::format("{}.{}.part", target.string(), getpid());
    if (write_all(draft, bytes) &&
        (is_special || std::rename(draft.c_str(), target.c_str()) == 0)) {
        sync_folder(std::filesystem::absolute(target, ignored).parent_path());
        return;
    }
    const int cause = errno;
    if (!is_special) {
        std::filesystem::remove(draft, ignored);
    }
    throw std::system_error(cause, std::generic_category(), "cannot write " + path.string());
}

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder, missing)) {
        const bool is_hidden = entry.path().filename().string().starts_with('.');
        if (!is_hidden && !entry.is_directory() &&
            same_word(entry.path().extension().string(), extension)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace nightjar
