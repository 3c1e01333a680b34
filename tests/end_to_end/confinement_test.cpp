// A level from a stranger must not be able to touch the player's other files.

#include <array>
#include <regex>

#include <gtest/gtest.h>
#include <sys/inotify.h>
#include <unistd.h>

#include "editor/preview/preview.hpp"
#include "end_to_end/player.hpp"

namespace nightjar::test {
namespace {

/// A folder that notices anything done in it.
class Tripwire {
public:
    Tripwire() {
        for (const std::string extension : {"", ".json", ".svg", ".wav"}) {
            (void)folder_.write("bait" + extension, "{}");
        }
        inotify_add_watch(watcher_, folder_.path().c_str(), IN_ALL_EVENTS);
    }

    ~Tripwire() { close(watcher_); }
    Tripwire(const Tripwire&) = delete;
    Tripwire& operator=(const Tripwire&) = delete;

    [[nodiscard]] std::string bait() const { return folder_.path() / "bait"; }

    [[nodiscard]] bool was_tripped() const {
        std::array<char, 4096> events{};
        return read(watcher_, events.data(), events.size()) > 0;
    }

private:
    Scratch folder_;
    int watcher_ = inotify_init1(IN_NONBLOCK);
};

/// Tries the path in place of each word of the level in turn, and leaves it wherever it loads.
std::string riddled_with(std::string level, const std::string& path) {
    const std::regex word(R"("[a-zA-Z][\w .-]*"(?=\s*[,}\]]))");
    std::set<std::string> words;
    for (std::sregex_iterator found(level.begin(), level.end(), word);
         found != std::sregex_iterator(); ++found) {
        words.insert(found->str());
    }
    // Ids must differ, so each one kept makes the next longer. It still names the same file.
    std::string padding;
    for (const std::string& one : words) {
        const std::string name = std::string(path).insert(path.rfind('/'), padding);
        const std::string tried = std::regex_replace(level, std::regex(one), '"' + name + '"');
        if (level_from(tried, "", library())) {
            level = tried;
            padding += '/';
        }
    }
    return level;
}

TEST(Confinement, NoWordOfALevelIsEverTakenForAPath) {
    const Tripwire tripwire;
    const Scratch home;
    const std::string original = contents_of(source_path("tests/fixtures/format-1/level.json"));
    for (const std::string& path : {tripwire.bait(), "../../../../../.." + tripwire.bait()}) {
        const std::string level = riddled_with(original, path);
        ASSERT_NE(level, original);
        Player player(home.write("level.json", level), StartAt::briefing, &home);
        for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_C, SDL_SCANCODE_F5,
                                       SDL_SCANCODE_F6, SDL_SCANCODE_F9, SDL_SCANCODE_F2}) {
            Player::press(key);
            player.settle();
            player.wait(0.2);
            player.draw();
        }
    }
    const UserPaths paths = Player::paths_in(home);
    for (const std::filesystem::path& folder : {paths.saves, paths.replays, paths.tests}) {
        EXPECT_FALSE(std::filesystem::is_empty(folder)) << folder;
    }
    EXPECT_FALSE(tripwire.was_tripped());
    (void)contents_of(tripwire.bait());
    EXPECT_TRUE(tripwire.was_tripped());
}

}  // namespace
}  // namespace nightjar::test
