#pragma once

// The first and last lines of a saved game: its header and its checksum. A menu can list saves
// from these alone, without parsing the long part between them.

#include <array>
#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

#include "core/enum.hpp"
#include "json/value.hpp"

namespace nightjar::formats {

constexpr int largest_save_megabytes = 64;

enum class SaveKind { quick, checkpoint, named };
constexpr auto save_kind_names = enum_names<SaveKind>;

struct SaveHeader {
    SaveKind kind = SaveKind::named;
    /// The name that the player gave the save.
    std::string name = {};
    std::string level_name = {};
    int tick = 0;
    std::chrono::sys_seconds saved_at = {};
    /// A later save has a higher number, even if the clock has been put back.
    std::int64_t sequence = 0;
    /// A small PNG file in base64. May be empty.
    std::string thumbnail = {};
};

struct SaveSummary {
    /// As much as could be read, even from a damaged file.
    SaveHeader header;
    /// Why the save cannot be used. Empty if the file is whole.
    std::string fault;
    /// The fault is not damage: a later version of the game wrote the file.
    bool is_too_new = false;
};

/// The 64-bit FNV-1a hash. Every save ever written depends on it, so it must never change.
std::uint64_t checksum_of(std::string_view bytes);

/// The start of a save's JSON object, up to and including the header.
std::string first_line_of_save(const SaveHeader& header);

/// Ends the object with the checksum of all that comes before.
void seal_save(std::string& text);

SaveSummary read_save_summary(std::string_view bytes);

/// Whether a file begins as a save does, whole or not.
bool looks_like_save(const std::filesystem::path& path);

}  // namespace nightjar::formats
