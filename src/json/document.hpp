#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "core/index.hpp"
#include "files/source_file.hpp"

namespace nightjar::json {

/// A key or a value. The contents of a list or an object follow it directly, with each key just
/// before its value.
struct JsonNode {
    enum class Kind : std::uint8_t { null, flag, number, text, list, object };

    Kind kind = Kind::null;
    /// The first byte in the source, and the byte after the last.
    std::uint32_t offset = 0;
    std::uint32_t end_offset = 0;
    /// The index of the first node after this one and its contents.
    int end = 0;
    /// An index into `JsonDocument::texts`.
    int text = none;
    /// A number, or 1 and 0 for true and false.
    double number = 0;
};

/// Parsed JSON that knows where in the file each part of it came from. Read it through `Value`.
struct JsonDocument : files::SourceFile {
    JsonDocument(std::string name, std::string text, int first_line,
                 files::Diagnostics& reported_to)
        : files::SourceFile(std::move(name), std::move(text), first_line),
          diagnostics(&reported_to) {}

    files::Diagnostics* diagnostics;
    std::vector<JsonNode> nodes;
    std::vector<std::string> texts;

    /// Reports a problem at a byte of the source, within the given node if there is one.
    void report(files::Severity severity, std::size_t offset, int node, std::string message,
                std::optional<Vec2> place = {}) const;
};

/// A value takes far more memory once parsed than as text, so a limit on bytes is not enough.
constexpr int most_values_in_a_file = 2'000'000;

/// Parsing returns null, having reported the first fault, unless the text is well formed.
std::unique_ptr<JsonDocument> parse_json(std::string bytes, std::string file,
                                         files::Diagnostics& diagnostics, int first_line = 1,
                                         int most_values = most_values_in_a_file);
std::unique_ptr<JsonDocument> load_json(const std::filesystem::path& path,
                                        files::Diagnostics& diagnostics);

}  // namespace nightjar::json
