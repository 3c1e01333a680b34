#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "app/packs/pack_check.hpp"
#include "formats/level_format.hpp"
#include "support/packs.hpp"

namespace nightjar::test {

class PackReading : public testing::Test {
protected:
    /// All that `check` would say, with paths from the scratch folder.
    std::string verdict_on(const std::filesystem::path& pack) {
        Diagnostics diagnostics;
        const bool is_accepted =
            check_pack(pack, library(), Scrutiny::loading, diagnostics) != nullptr;
        EXPECT_EQ(is_accepted, diagnostics.error_count() == 0);
        return fmt::format("{}", fmt::join(diagnostics.lines(), "\n"));
    }

    std::string verdict_on_zip(const std::string& bytes) {
        return verdict_on(scratch.write("owls.zip", bytes));
    }

    /// The verdict on the small pack with these files added or replaced.
    std::string verdict_with(FileContents changes) {
        changes.merge(small_pack());
        return verdict_on_zip(zip_of(changes));
    }

    Level level_with(FileContents changes) {
        changes.merge(small_pack());
        Diagnostics diagnostics;
        const std::optional<Level> level = load_level(
            scratch.write("owls.zip", zip_of(changes)) + "/one.json", library(), diagnostics);
        if (!level) {
            throw std::runtime_error(diagnostics.lines().front());
        }
        return *level;
    }

    Scratch scratch;
};

}  // namespace nightjar::test
