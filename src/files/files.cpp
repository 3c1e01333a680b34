#include "files/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <memory>
#include <mutex>
#include <set>
#include <system_error>

#include <fmt/format.h>
#include <glib.h>

#include "core/text.hpp"

namespace nightjar::files {
namespace {

/// Every file that this process has read. The prover and the editor read on threads of their own.
struct InputLog {
    std::mutex mutex;
    std::set<std::filesystem::path> files;
};

InputLog& input_log() {
    static InputLog log;
    return log;
}

}  // namespace

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path full_name_of(const std::filesystem::path& file) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(file));
}

std::string shell_word_of(const std::filesystem::path& path) {
    std::string name = to_utf8(path);
    name.insert(0, name.starts_with('-') ? "./" : "");
    const auto is_plain = [](char letter) {
        return g_ascii_isalnum(letter) ||
               std::string_view("/._-").find(letter) != std::string_view::npos;
    };
    if (std::ranges::all_of(name, is_plain)) {
        return name;
    }
    const std::unique_ptr<char, decltype(&g_free)> quoted(g_shell_quote(name.c_str()), g_free);
    return quoted.get();
}

std::optional<std::string> read_file(const std::filesystem::path& path, Diagnostics& diagnostics,
                                     int most_megabytes) {
    const auto fail = [&](std::string message) {
        diagnostics.add({.file = to_utf8(path), .message = std::move(message)});
        return std::nullopt;
    };
    std::ifstream file(path, std::ios::binary);
    std::string bytes;
    std::array<char, 65536> block{};
    while (file) {
        bytes.append(block.data(), file.read(block.data(), block.size()).gcount());
        if (bytes.size() > bytes_in_megabytes(most_megabytes)) {
            return fail(fmt::format("the file is too large; the limit is {} MB", most_megabytes));
        }
    }
    if (!file.eof()) {
        return fail("cannot read the file: " + std::generic_category().message(errno));
    }
    const std::lock_guard lock(input_log().mutex);
    input_log().files.insert(path);
    return bytes;
}

bool was_read(const std::filesystem::path& file) {
    std::error_code missing;
    const std::lock_guard lock(input_log().mutex);
    return std::filesystem::is_regular_file(file, missing) &&
           std::ranges::any_of(input_log().files, [&](const std::filesystem::path& input) {
               return std::filesystem::equivalent(input, file, missing);
           });
}

std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder,
                                               std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(
             folder, std::filesystem::directory_options::skip_permission_denied, missing)) {
        const bool is_hidden = to_utf8(entry.path().filename()).starts_with('.');
        if (!is_hidden && !entry.is_directory(missing) &&
            same_word(to_utf8(entry.path().extension()), extension)) {
            files.push_back(entry.path());
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace nightjar::files
