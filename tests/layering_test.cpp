#include <map>
#include <regex>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "files/files.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using Names = std::set<std::string>;
using testing::ElementsAre;

/// The first group of each match.
Names matches_in(const std::string& text, const std::string& pattern) {
    const std::regex expression(pattern);
    return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), {}};
}

struct Folder {
    /// The folders that `src/CMakeLists.txt` says it uses.
    Names uses;
    /// Every `#include` line in its files.
    std::string includes;
    std::string code;
};

std::map<std::string, Folder> read_folders() {
    std::map<std::string, Folder> folders;
    for (const std::string& call :
         matches_in(contents_of(source_path("src/CMakeLists.txt")), R"(\nadd_folder\(([^)]*))")) {
        Folder& folder = folders[call.substr(0, call.find(' '))];
        for (const std::string& list : matches_in(call, R"(USES([a-z\s]+))")) {
            folder.uses = matches_in(list, R"((\w+))");
        }
    }
    for (const char* extension : {".cpp", ".hpp"}) {
        for (const auto& file : files_under(source_path("src"), extension)) {
            Folder& folder = folders.at(*file.lexically_relative(source_path("src")).begin());
            std::istringstream lines(contents_of(file));
            for (std::string line; std::getline(lines, line);) {
                (line.starts_with("#include") ? folder.includes : folder.code) += line + '\n';
            }
        }
    }
    return folders;
}

const std::map<std::string, Folder>& folders() {
    static const auto all = read_folders();
    return all;
}

/// The folders that one uses, directly or through others.
Names reach_of(const std::string& name) {
    Names reach = folders().at(name).uses;
    for (const std::string& used : folders().at(name).uses) {
        reach.merge(reach_of(used));
    }
    return reach;
}

Names folders_including(const std::string& header_pattern) {
    Names names;
    for (const auto& [name, folder] : folders()) {
        if (!matches_in(folder.includes, "<(" + header_pattern + ")").empty()) {
            names.insert(name);
        }
    }
    return names;
}

TEST(Layering, EachFolderLinksExactlyTheFoldersThatItIncludes) {
    for (const auto& [name, folder] : folders()) {
        Names included = matches_in(folder.includes, R"(#include "([^/"]*))");
        included.erase(name);
        EXPECT_EQ(included, folder.uses) << name;
    }
    EXPECT_THAT(folders().at("sim").uses, testing::Contains("vision"));
}

TEST(Layering, EachFolderButCoreHasANamespaceOfItsOwn) {
    for (const auto& [name, folder] : folders()) {
        EXPECT_THAT(matches_in(folder.code, R"(\nnamespace (nightjar(::\w+)?))"),
                    ElementsAre(name == "core" ? "nightjar" : "nightjar::" + name));
    }
}

TEST(Layering, SoundAndPictureKnowNothingOfTheInterfaceOrTheSolver) {
    for (const char* name : {"audio", "render"}) {
        EXPECT_FALSE(reach_of(name).contains("ui")) << name;
        EXPECT_FALSE(reach_of(name).contains("solver")) << name;
    }
}

TEST(Layering, ReadingJsonKnowsNothingOfTheGame) {
    EXPECT_THAT(reach_of("json"), ElementsAre("core", "files"));
}

TEST(Layering, OnlyPlatformAndTheFoldersThatUseItKnowSdl) {
    for (const std::string& name : folders_including("SDL")) {
        EXPECT_TRUE(name == "platform" || folders().at(name).uses.contains("platform")) << name;
    }
    EXPECT_FALSE(reach_of("solver").contains("platform"));
    EXPECT_FALSE(reach_of("authoring").contains("platform"));
}

TEST(Layering, EachOutsideLibraryStaysInItsFolder) {
    EXPECT_THAT(folders_including("box2d"), ElementsAre("physics"));
    EXPECT_THAT(folders_including("clipper"), ElementsAre("level"));
    EXPECT_THAT(folders_including("cairo"), ElementsAre("scenery"));
    EXPECT_THAT(folders_including("pango|fontconfig|X11|xkbcommon"), ElementsAre("platform"));
    EXPECT_THAT(folders_including("SDL_mixer"), ElementsAre("audio"));
    EXPECT_THAT(folders_including("zip\\.h"), ElementsAre("files"));
    EXPECT_THAT(folders_including("imgui"), ElementsAre("editor"));
    EXPECT_THAT(folders_including("CLI"), ElementsAre("cli"));
    // The standard distributions differ between compilers, which would break replays.
    EXPECT_THAT(folders_including("random>"), testing::IsEmpty());
}

TEST(Layering, OnlyPlatformKnowsTheOperatingSystem) {
    EXPECT_THAT(
        folders_including("(unistd|pwd|iconv|fcntl|dirent|dlfcn|signal|windows)\\.h|sys/|csignal"),
        ElementsAre("platform"));
    const std::regex posix(
        R"(\b(f?chown|fsync|euidaccess|(use|new)locale|wcwidth|getpwuid|get[gup]id|mkstemp|)"
        R"(localtime_r|setenv)\(|\b(SIG[A-Z]{3,4}|EDQUOT|[RWX]_OK)\b|"/(proc|dev|tmp)\b|"HOME")");
    for (const auto& [name, folder] : folders()) {
        std::smatch found;
        EXPECT_EQ(std::regex_search(folder.code, found, posix), name == "platform")
            << name << ' ' << found.str();
    }
}

/// `path::string` gives the local code page on Windows, and loses what that cannot spell.
TEST(Layering, PathsBecomeTextOnlyThroughToUtf8) {
    for (const auto& [name, folder] : folders()) {
        EXPECT_EQ(folder.code.find(".string()"), std::string::npos) << name;
    }
}

TEST(Layering, WhatDecidesARunCallsNoFunctionThatLibrariesRoundDifferently) {
    const std::regex call(R"(std::(a?(sin|cos|tan)h?|atan2|exp2?|log(2|10)?|pow|hypot|cbrt)f?\()");
    Names deciding = reach_of("solver");
    deciding.insert({"solver", "authoring"});
    for (const std::string& name : deciding) {
        EXPECT_FALSE(std::regex_search(folders().at(name).code, call))
            << name << " should use core/trigonometry.hpp";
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

}  // namespace
}  // namespace nightjar::test
