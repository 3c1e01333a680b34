#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/index.hpp"
#include "files/diagnostics.hpp"

namespace nightjar {

/// A key or a value. The contents of a list or an object follow it directly, with each key just
/// before its value.
struct JsonNode {
    enum class Kind : std::uint8_t { null, flag, number, text, list, object };

    Kind kind = Kind::null;
    /// Its first byte in the source, and the byte after its last.
    std::uint32_t offset = 0;
    std::uint32_t end_offset = 0;
    /// The index just past its contents.
    int end = 0;
    /// An index into `JsonDocument::texts`.
    int text = none;
    /// A number, or 1 and 0 for true and false.
    double number = 0;
};

/// Parsed JSON that knows where in the file each part of it came from. Read it through `Value`.
struct JsonDocument {
    std::string file;
    Diagnostics* diagnostics = nullptr;
    std::string source;
    /// The line of the file that `source` starts on.
    int first_line = 1;
    std::vector<JsonNode> nodes;
    std::vector<std::string> texts;
    /// The byte of the source at which each of its lines begins.
    std::vector<std::uint32_t> line_starts = {};

    /// The line of the file that holds a byte of the source.
    [[nodiscard]] int line_at(std::size_t offset) const;

    /// A diagnostic that knows its line and column and quotes them, but has no path yet.
    [[nodiscard]] Diagnostic describe(Severity severity, std::size_t offset,
                                      std::string message) const;

    /// Reports a problem at a byte of the source, within the given node if there is one.
    void report(Severity severity, std::size_t offset, int node, std::string message,
                std::optional<Vec2> place = {}) const;
};

/// For `JsonDocument::line_starts`.
std::vector<std::uint32_t> find_line_starts(std::string_view source);

/// Each takes far more memory once parsed than as text, so a limit on bytes is not enough.
constexpr int most_values_in_a_file = 2'000'000;

/// Both return null, having reported why, unless the text is well formed.
std::unique_ptr<JsonDocument> parse_json(std::string bytes, std::string file,
                                         Diagnostics& diagnostics, int first_line = 1,
                                         int most_values = most_values_in_a_file);
std::unique_ptr<JsonDocument> load_json(const std::filesystem::path& path,
                                        Diagnostics& diagnostics);

}  // namespace nightjar
