#include "files/bundle.hpp"

#include <functional>
#include <memory>
#include <stdexcept>

#include <fmt/format.h>
#include <zip.h>

#include "files/encoding.hpp"
#include "files/files.hpp"

namespace nightjar::files {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t longest_entry_name = 200;
/// A zip also lists its folders, and macOS adds a hidden entry for each file.
constexpr int zip_entries_for_a_file = 4;

using ZipArchive = std::unique_ptr<zip_t, decltype(&zip_discard)>;

/// The first fault found in a bundle, which ends the reading.
struct BundleFault : std::runtime_error {
    BundleFault(fs::path where, const std::string& message)
        : std::runtime_error(message), file(std::move(where)) {}

    fs::path file;
};

/// A file that has been listed, but not yet read.
struct BundleEntry {
    std::string name;
    std::uintmax_t size = 0;
    /// False for a link, a device or a pipe.
    bool is_plain = true;
    zip_uint64_t zip_index = 0;
};

[[noreturn]] void refuse_count(const fs::path& path, const BundleRules& rules) {
    throw BundleFault(path, fmt::format("too many files; the limit is {}", rules.most_files));
}

bool has_hidden_part(const std::string& name) {
    return name.starts_with('.') || name.starts_with("__MACOSX/") ||
           name.find("/.") != std::string::npos;
}

std::vector<BundleEntry> list_folder(const fs::path& folder, const BundleRules& rules) {
    std::vector<BundleEntry> entries;
    int wanted = 0;
    for (fs::recursive_directory_iterator item(folder); item != end(item); ++item) {
        const std::string name = item->path().lexically_relative(folder).generic_string();
        const bool is_link = item->is_symlink();
        const std::string listed = item->is_directory() ? name + '/' : name;
        const bool is_wanted = !has_hidden_part(name) && rules.is_wanted(listed);
        if (!is_wanted) {
            item.disable_recursion_pending();
        } else if (++wanted > zip_entries_for_a_file * rules.most_files) {
            refuse_count(folder, rules);
        }
        if (!is_wanted || is_link || !item->is_directory()) {
            const bool is_plain = !is_link && item->is_regular_file();
            entries.push_back({listed, is_plain ? item->file_size() : 0, is_plain});
        }
    }
    return entries;
}

ZipArchive open_zip(const fs::path& path, const std::string& bytes) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, &error);
    ZipArchive archive(zip_open_from_source(source, ZIP_RDONLY, &error), zip_discard);
    const std::string reason = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive) {
        zip_source_free(source);
        throw BundleFault(path, fmt::format("this is not a zip, or it is damaged ({})", reason));
    }
    return archive;
}

BundleEntry zip_entry_at(zip_t* archive, zip_uint64_t index) {
    // A Unix zip keeps each file's mode in the top half of its attributes.
    constexpr zip_uint32_t type_bits = 0170000U << 16;
    constexpr zip_uint32_t link_type = 0120000U << 16;
    zip_stat_t facts;
    zip_stat_init(&facts);
    zip_stat_index(archive, index, 0, &facts);
    zip_uint8_t system = 0;
    zip_uint32_t attributes = 0;
    zip_file_get_external_attributes(archive, index, 0, &system, &attributes);
    std::string name = facts.name == nullptr ? "" : facts.name;
    // PowerShell writes backslashes, and some tools begin each name with "./".
    std::ranges::replace(name, '\\', '/');
    name.erase(0, name.starts_with("./") ? 2 : 0);
    return {name, facts.size, system != ZIP_OPSYS_UNIX || (attributes & type_bits) != link_type,
            index};
}

/// People zip a folder as often as its contents, so names are made relative to the marker's folder.
void strip_top_folder(std::vector<BundleEntry>& entries, std::string_view marker) {
    std::optional<std::string> top;
    for (const BundleEntry& entry : entries) {
        const std::string folder = entry.name.substr(0, entry.name.rfind('/') + 1);
        if (entry.name.substr(folder.size()) == marker && !has_hidden_part(entry.name) &&
            (!top || folder.size() < top->size())) {
            top = folder;
        }
    }
    const std::string prefix = top.value_or("");
    std::erase_if(entries, [&](const BundleEntry& one) { return !one.name.starts_with(prefix); });
    for (BundleEntry& entry : entries) {
        entry.name.erase(0, prefix.size());
    }
}

std::vector<BundleEntry> list_zip(const fs::path& path, zip_t* archive, const BundleRules& rules) {
    const zip_int64_t count = zip_get_num_entries(archive, 0);
    if (count > zip_int64_t{zip_entries_for_a_file} * rules.most_files) {
        refuse_count(path, rules);
    }
    std::vector<BundleEntry> entries;
    for (zip_int64_t index = 0; index < count; ++index) {
        BundleEntry entry = zip_entry_at(archive, index);
        const std::string parts = '/' + entry.name;
        if (parts.starts_with("//") || parts.find("/../") != std::string::npos) {
            throw BundleFault(path, fmt::format(R"(the name "{}" leads outside the zip)",
                                                entry.name.substr(0, longest_entry_name)));
        }
        if (!parts.ends_with('/')) {
            entries.push_back(std::move(entry));
        }
    }
    strip_top_folder(entries, rules.marker);
    return entries;
}

std::string unpack_entry(const fs::path& file, zip_t* archive, const BundleEntry& entry) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> stream(
        zip_fopen_index(archive, entry.zip_index, 0), zip_fclose);
    if (!stream) {
        throw BundleFault(file, fmt::format("cannot unpack the file ({})", zip_strerror(archive)));
    }
    // Asking for one byte more finds a size that lies. The checksum is tested at the end.
    std::string bytes(entry.size + 1, '\0');
    if (zip_fread(stream.get(), bytes.data(), bytes.size()) !=
            static_cast<zip_int64_t>(entry.size) ||
        zip_fread(stream.get(), &bytes.back(), 1) != 0) {
        throw BundleFault(file, "the zip is damaged here, so the file cannot be unpacked");
    }
    bytes.pop_back();
    return bytes;
}

void check_entry(const fs::path& path, const BundleEntry& entry, const BundleRules& rules) {
    const fs::path file = path / entry.name.substr(0, longest_entry_name);
    if (entry.name.size() > longest_entry_name) {
        throw BundleFault(
            file, fmt::format("the name is too long; the limit is {} bytes", longest_entry_name));
    }
    if (decode_text(entry.name).text != entry.name) {
        throw BundleFault(file, "the name is not UTF-8; rename the file");
    }
    if (!entry.is_plain) {
        throw BundleFault(file, "this is a link or a device; put a copy of the file in its place");
    }
    if (entry.size > bytes_in_megabytes(rules.most_megabytes_in_a_file)) {
        throw BundleFault(file, fmt::format("the file is too large; the limit is {} MB",
                                            rules.most_megabytes_in_a_file));
    }
}

/// Reads the wanted entries, once they are known to be within the limits.
Bundle gather_entries(const fs::path& path, std::vector<BundleEntry> entries,
                      const BundleRules& rules,
                      const std::function<std::string(const BundleEntry&)>& read) {
    std::ranges::sort(entries, {}, &BundleEntry::name);
    std::erase_if(entries, [](const BundleEntry& one) { return has_hidden_part(one.name); });
    if (std::ranges::count(entries, rules.marker, &BundleEntry::name) == 0) {
        throw BundleFault(path, fmt::format("there is no {} in it", rules.marker));
    }
    Bundle bundle;
    std::vector<BundleEntry> wanted;
    std::uintmax_t total = 0;
    for (const BundleEntry& entry : entries) {
        if (!rules.is_wanted(entry.name)) {
            bundle.left_out.push_back(entry.name);
            continue;
        }
        check_entry(path, entry, rules);
        if (!wanted.empty() && wanted.back().name == entry.name) {
            throw BundleFault(path / entry.name, "the zip has two files of this name");
        }
        wanted.push_back(entry);
        total += entry.size;
    }
    if (std::ssize(wanted) > rules.most_files) {
        refuse_count(path, rules);
    }
    if (total > bytes_in_megabytes(rules.most_megabytes)) {
        throw BundleFault(path, fmt::format("its files are too large together; the limit is {} MB",
                                            rules.most_megabytes));
    }
    for (const BundleEntry& entry : wanted) {
        bundle.files[entry.name] = read(entry);
    }
    return bundle;
}

std::string bytes_or_fault(const fs::path& file, int most_megabytes) {
    Diagnostics faults;
    std::optional<std::string> bytes = read_file(file, faults, most_megabytes);
    if (!bytes) {
        throw BundleFault(file, faults.first_message());
    }
    return std::move(*bytes);
}

std::string stamp_of_file(const fs::path& file) {
    // Some file systems keep times to two seconds, so a newer file may change again unnoticed.
    constexpr std::chrono::seconds coarsest_time{3};
    const auto now = fs::file_time_type::clock::now();
    const auto written = fs::last_write_time(file);
    const auto time = std::chrono::abs(now - written) < coarsest_time ? now : written;
    return fmt::format("{} {} {}\n", to_utf8(file), fs::file_size(file),
                       time.time_since_epoch().count());
}

}  // namespace

std::optional<Bundle> read_bundle(const fs::path& folder_or_zip, const BundleRules& rules,
                                  Diagnostics& diagnostics) {
    const fs::path& path = folder_or_zip;
    try {
        if (is_directory(path)) {
            return gather_entries(path, list_folder(path, rules), rules, [&](const auto& entry) {
                return bytes_or_fault(path / entry.name, rules.most_megabytes_in_a_file);
            });
        }
        const std::string bytes = bytes_or_fault(path, rules.most_megabytes);
        const ZipArchive archive = open_zip(path, bytes);
        return gather_entries(path, list_zip(path, archive.get(), rules), rules,
                              [&](const auto& entry) {
                                  return unpack_entry(path / entry.name, archive.get(), entry);
                              });
    } catch (const BundleFault& fault) {
        diagnostics.add({.file = to_utf8(fault.file), .message = fault.what()});
    } catch (const fs::filesystem_error& error) {
        diagnostics.add(
            {.file = to_utf8(path), .message = "cannot read all of it: " + error.code().message()});
    }
    return std::nullopt;
}

std::string stamp_of(const fs::path& folder_or_zip, const BundleRules& rules) {
    try {
        if (!is_directory(folder_or_zip)) {
            return stamp_of_file(folder_or_zip);
        }
        std::string stamp;
        for (const BundleEntry& entry : list_folder(folder_or_zip, rules)) {
            const bool is_read = entry.is_plain && rules.is_wanted(entry.name);
            stamp += is_read ? stamp_of_file(folder_or_zip / entry.name) : entry.name;
        }
        return stamp;
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

}  // namespace nightjar::files
