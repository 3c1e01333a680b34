#include <map>
#include <regex>
#include <sstream>

#include <gmock/gmock.h>

#include "formats/files.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

/// A folder may include only itself and those before it.
constexpr auto layers = std::to_array<std::string_view>(
    {"core", "level", "vision", "nav", "physics", "flock", "sim", "formats", "timeline", "scenery",
     "platform", "view", "audio", "editor", "app"});

int rank_of(std::string_view folder) {
    return find_index(layers, [folder](std::string_view layer) { return layer == folder; });
}

bool may_include(const std::string& folder, const std::string& header, bool is_library) {
    if (!is_library) {
        const int rank = rank_of(header.substr(0, header.find('/')));
        return rank != none && rank <= rank_of(folder) && header.find("..") == std::string::npos;
    }
    const std::map<std::string, std::string> homes{
        {"box2d", "physics"},   {"nlohmann", "formats"}, {"clipper", "level"},
        {"cairo", "scenery"},   {"CLI", "app"},          {"SDL_mixer", "audio"},
        {"pango", "platform"},  {"glib", "platform"},    {"fontconfig", "platform"},
        {"pugixml", "formats"}, {"zlib", "formats"},     {"zstd", "formats"},
        {"imgui", "editor"},    {"X11", "platform"},     {"xkbcommon", "platform"}};
    // GLib is also how `formats` writes files.
    if (header.starts_with("glib") && folder == "formats") {
        return true;
    }
    for (const auto& [library, home] : homes) {
        if (header.starts_with(library)) {
            return folder == home;
        }
    }
    // The standard distributions differ between compilers, which would break replays.
    return header != "random" &&
           (!header.starts_with("SDL") || rank_of(folder) >= rank_of("platform"));
}

std::vector<std::string> faults_in(const std::string& folder, const std::string& code) {
    const std::regex directive(R"(^\s*#\s*include\s*([<"])([^>"]+))");
    std::vector<std::string> faults;
    std::istringstream lines(code);
    for (std::string line; std::getline(lines, line);) {
        std::smatch match;
        if (line.find("include") != std::string::npos &&
            std::regex_search(line, match, directive) &&
            !may_include(folder, match[2], match[1] == "<")) {
            faults.push_back(match[2]);
        }
    }
    return faults;
}

TEST(Layering, NoFolderIncludesALaterOneOrAnothersLibrary) {
    int files_read = 0;
    for (const char* extension : {".cpp", ".hpp"}) {
        for (const auto& file : files_under(source_path("src"), extension)) {
            const std::string folder = *file.lexically_relative(source_path("src")).begin();
            EXPECT_NE(rank_of(folder), none) << file;
            EXPECT_THAT(faults_in(folder, contents_of(file)), testing::IsEmpty()) << file;
            ++files_read;
        }
    }
    EXPECT_GT(files_read, 100);
}

TEST(Layering, WhatDecidesARunCallsNoFunctionThatLibrariesRoundDifferently) {
    const std::regex call(R"(std::(a?(sin|cos|tan)h?|atan2|exp2?|log(2|10)?|pow|hypot|cbrt)f?\()");
    for (const char* extension : {".cpp", ".hpp"}) {
        for (const auto& file : files_under(source_path("src"), extension)) {
            const std::string folder = *file.lexically_relative(source_path("src")).begin();
            EXPECT_FALSE(rank_of(folder) <= rank_of("timeline") &&
                         std::regex_search(contents_of(file), call))
                << file << " should use core/trigonometry.hpp";
        }
    }
}

/// Two types of one name link without complaint, and then share each other's functions.
TEST(Layering, NoTwoHeadersDefineATypeOfTheSameName) {
    const std::regex definition(R"(^(?:struct|class|enum class) (\w+) [{:])");
    std::map<std::string, std::filesystem::path> homes;
    for (const auto& file : files_under(source_path("src"), ".hpp")) {
        std::istringstream lines(contents_of(file));
        std::string space;
        for (std::string line; std::getline(lines, line);) {
            if (std::smatch match; std::regex_search(line, match, definition)) {
                const auto [home, is_new] = homes.try_emplace(space + match.str(1), file);
                EXPECT_TRUE(is_new) << match[1] << " is in " << home->second << " and " << file;
            } else if (line.starts_with("namespace nightjar")) {
                space = line;
            }
        }
    }
    EXPECT_GT(homes.size(), 200);
}

TEST(Layering, TheCheckNoticesEachKindOfFault) {
    EXPECT_THAT(faults_in("sim",
                          "#include \"view/camera.hpp\"\n#include <SDL.h>\n"
                          "#include <box2d/box2d.h>\n#include \"core/vec2.hpp\"\n"),
                testing::ElementsAre("view/camera.hpp", "SDL.h", "box2d/box2d.h"));
}

}  // namespace
}  // namespace nightjar::test
