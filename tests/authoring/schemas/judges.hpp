#pragma once

// The two judges of a file, which must agree: the game's loader, and a JSON Schema validator.

#include <array>
#include <optional>

#include "authoring/schema/json_tree.hpp"
#include "formats/scenario.hpp"

namespace nightjar::test {

/// Debian's, from python3-jsonschema. Another on the PATH may take other options.
constexpr std::string_view validator_program =
    "/usr/bin/python3 -W ignore::DeprecationWarning -m jsonschema";

constexpr std::array file_kinds{FileKind::level, FileKind::scenario, FileKind::brain};

struct SampleFile {
    FileKind kind;
    std::string text;
};

std::string kind_name(FileKind kind);
std::filesystem::path schema_path_for(FileKind kind);

/// As it is committed.
const JsonTree& schema_for(FileKind kind);

/// What the loader made of the keys that have defaults, as text. Nothing if it found an error.
std::optional<std::string> loaded(const SampleFile& document);

int loader_error_count(const SampleFile& document);

/// For each document, the validator's complaints, which are empty if it is valid.
std::vector<std::string> validated(const std::vector<SampleFile>& documents);

void expect_both_accept(const std::vector<SampleFile>& documents);
void expect_both_refuse(const std::vector<SampleFile>& documents);

}  // namespace nightjar::test
