#include "authoring/reference.hpp"

#include <gmock/gmock.h>

#include "files/files.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(Manual, ItsReferenceSectionsAreCurrent) {
    EXPECT_TRUE(contents_of(source_path("docs/brains.md")).ends_with(brain_reference(library())))
        << "run tools/update-docs.sh";
    EXPECT_TRUE(contents_of(source_path("docs/levels.md")).ends_with(level_reference(library())))
        << "run tools/update-docs.sh";
}

TEST(Manual, EveryWholeFileInItChecksClean) {
    const std::string opening = "```json\n";
    int examples = 0;
    for (const auto& page : files_under(source_path("docs"), ".md")) {
        // The files of the pack tutorial need each other, and are tested together.
        const std::string text = page.stem() == "pack-tutorial" ? "" : contents_of(page);
        for (std::size_t at = text.find(opening); at != std::string::npos;
             at = text.find(opening, at)) {
            at += opening.size();
            const std::string example = text.substr(at, text.find("```", at) - at);
            if (example.find("\"format\"") != std::string::npos) {
                EXPECT_THAT(complaints_about(example), testing::IsEmpty()) << page;
                ++examples;
            }
        }
    }
    EXPECT_GE(examples, 3);
}

}  // namespace
}  // namespace nightjar::test
