#pragma once

// A folder or a zip, read whole into memory. Whatever uses a bundle looks only in that copy, so no
// name inside it can lead anywhere else.

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "files/diagnostics.hpp"

namespace nightjar::files {

/// The bytes of each file, by a path such as `sprites/van/body.svg`.
using FileContents = std::map<std::string, std::string>;

struct BundleRules {
    /// The file that marks the top of the bundle. In a zip, it may be inside a folder.
    std::string_view marker;
    /// Whether to read a file, or to look in a folder, whose name then ends with a slash.
    bool (*is_wanted)(std::string_view name);
    int most_files;
    /// These two limits are on unpacked sizes.
    int most_megabytes;
    int most_megabytes_in_a_file;
};

struct Bundle {
    FileContents files;
    /// What was not wanted. Hidden files are not even listed.
    std::vector<std::string> left_out;
};

/// Gives nothing, and reports the first fault, if the bundle is over a limit, lacks its marker, or
/// holds a link. Limits are checked before any file is unpacked.
std::optional<Bundle> read_bundle(const std::filesystem::path& folder_or_zip,
                                  const BundleRules& rules, Diagnostics& diagnostics);

/// Text that changes whenever the bundle may have. It costs far less than reading the bundle.
std::string stamp_of(const std::filesystem::path& folder_or_zip, const BundleRules& rules);

}  // namespace nightjar::files
