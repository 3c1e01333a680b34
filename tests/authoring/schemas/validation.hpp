#pragma once

// Tries files on a real JSON Schema validator, and on the game's loader.

#include <array>
#include <filesystem>
#include <string>
#include <vector>

#include "formats/file_kind.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {

/// Debian's, from python3-jsonschema. Another on the PATH may take other options.
constexpr std::string_view validator_program =
    "/usr/bin/python3 -W ignore::DeprecationWarning -m jsonschema";

constexpr std::array file_kinds{FileKind::level,   FileKind::scenario,  FileKind::brain,
                                FileKind::unit,    FileKind::operative, FileKind::thing,
                                FileKind::species, FileKind::pack};

struct SampleFile {
    FileKind kind;
    std::string text;
};

std::string kind_name(FileKind kind);
std::filesystem::path schema_path_for(FileKind kind);

/// For each document, the validator's complaints, which are empty if it is valid.
std::vector<std::string> validated(const std::vector<SampleFile>& documents);

void expect_both_accept(const std::vector<SampleFile>& documents);
void expect_both_refuse(const std::vector<SampleFile>& documents);

}  // namespace nightjar::test
