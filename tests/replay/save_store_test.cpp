#include "replay/save_store.hpp"

#include <csignal>
#include <iostream>
#include <thread>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

namespace fs = std::filesystem;

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;
using testing::StartsWith;
using testing::ThrowsMessage;

class Saves : public testing::Test {
protected:
    /// The tick tells the saves apart.
    void save(SaveKind kind, int tick, const std::string& name = "") const {
        const SavedGame game = played_for(tick);
        store.save(kind, name, game.level, game);
    }

    /// Of the whole saves, newest first.
    [[nodiscard]] std::vector<int> ticks() const {
        std::vector<int> result;
        for (const SaveInfo& info : store.list()) {
            if (info.fault.empty()) {
                result.push_back(store.load(info).state.tick);
            }
        }
        return result;
    }

    void edit_newest(const std::string& before, const std::string& after) const {
        const fs::path path = store.list().at(0).path;
        write_file(path, resealed(replaced(contents_of(path), before, after)), Inputs::replace);
    }

    /// For a child process. A write past the limit raises SIGXFSZ, and fails if that is survived.
    void save_with_little_room(void (*on_signal)(int)) const {
        std::signal(SIGXFSZ, on_signal);
        const rlimit limit{4096, 4096};
        setrlimit(RLIMIT_FSIZE, &limit);
        try {
            save(SaveKind::named, 2, "mine");
        } catch (const SaveError& error) {
            std::cerr << error.what();
        }
        std::_Exit(0);
    }

    Scratch scratch;
    fs::path folder = scratch.path() / "nightjar" / "saves";
    SaveStore store{folder, library()};
};

TEST_F(Saves, OnlySavingMakesTheFolder) {
    EXPECT_THAT(store.list(), IsEmpty());
    EXPECT_FALSE(store.latest_quicksave().game);
    EXPECT_FALSE(fs::exists(folder));
    save(SaveKind::named, 5, "mine");
    const SaveInfo info = store.list().at(0);
    EXPECT_EQ(info.level_name, "Skirmish");
    EXPECT_EQ(info.tick, 5);
    EXPECT_GT(info.saved_at, std::chrono::sys_days(std::chrono::year(2020) / 1 / 1));
    SaveStore::remove(info);
    EXPECT_THAT(store.list(), IsEmpty());
    EXPECT_THAT([&] { (void)store.load(info); }, ThrowsMessage<SaveError>(StartsWith("named-")));
}

TEST_F(Saves, QuicksavesAndCheckpointsRotateApart) {
    save(SaveKind::named, 0, "mine");
    for (int tick = 1; tick <= 5; ++tick) {
        save(SaveKind::quick, tick);
        save(SaveKind::checkpoint, 10 + tick);
    }
    EXPECT_THAT(ticks(), ElementsAre(15, 5, 14, 4, 13, 3, 0));
    EXPECT_EQ(store.latest_quicksave().game->state.tick, 5);
}

TEST_F(Saves, TheClockHasNoSayInTheOrder) {
    save(SaveKind::quick, 1);
    edit_newest("\"time\": ", "\"time\": 7e9, \"note\": ");
    save(SaveKind::quick, 2);
    EXPECT_THAT(ticks(), ElementsAre(2, 1));
}

TEST_F(Saves, ANameIsAnyTextAndReplacesItsNamesake) {
    const std::vector<std::string> names{"../../up", ".",    "a/b\\c", "存档 1",
                                         "\"\n\"",   "Case", "case",   std::string(999, 'x')};
    for (const int tick : {1, 2}) {
        for (const std::string& name : names) {
            save(SaveKind::named, tick, name);
        }
    }
    std::vector<std::string> listed;
    for (const SaveInfo& info : store.list()) {
        listed.insert(listed.begin(), info.name);
    }
    EXPECT_EQ(listed, names);
    EXPECT_THAT(ticks(), testing::Each(2));
    EXPECT_THAT(files_under(scratch.path(), ".json"), SizeIs(names.size()));
    EXPECT_THROW(save(SaveKind::named, 3, "not UTF-8: \xff"), SaveError);
}

TEST_F(Saves, DamagedQuicksavesAreNamedAndSkipped) {
    save(SaveKind::quick, 1);
    save(SaveKind::quick, 2);
    edit_newest("\"outcome\"", "\"edited\"");
    save(SaveKind::quick, 3);
    fs::resize_file(store.list()[0].path, 0);

    const Quickload found = store.latest_quicksave();
    EXPECT_EQ(found.game->state.tick, 1);
    EXPECT_EQ(found.info.path.filename(), "quick-000001.json");
    ASSERT_THAT(found.skipped, SizeIs(2));
    EXPECT_THAT(found.skipped[0].fault, AllOf(StartsWith("quick-000003"), HasSubstr("damaged")));
    EXPECT_THAT(found.skipped[1].fault, StartsWith("quick-000002"));
    EXPECT_EQ(store.list()[0].fault, found.skipped[0].fault);
}

TEST_F(Saves, DamagedSavesNeverPushOutAWholeOne) {
    save(SaveKind::quick, 1);
    for (int tick = 2; tick <= 6; ++tick) {
        save(SaveKind::quick, tick);
        fs::resize_file(store.list()[0].path, 500);
    }
    EXPECT_THAT(ticks(), ElementsAre(1));
    for (int tick = 7; tick <= 9; ++tick) {
        save(SaveKind::quick, tick);
    }
    EXPECT_THAT(store.list(), SizeIs(3));
}

TEST_F(Saves, RotationSparesCopiesAndTheSavesOfALaterVersion) {
    save(SaveKind::quick, 1);
    fs::copy(store.list()[0].path, folder / "keep this.json");
    edit_newest("\"format\": 3", "\"format\": 4");
    for (int tick = 2; tick <= 6; ++tick) {
        save(SaveKind::quick, tick);
    }
    EXPECT_THAT(ticks(), ElementsAre(6, 5, 4, 1));
    EXPECT_THAT(store.list().at(3).fault, HasSubstr("newer version"));
}

TEST_F(Saves, AWriteKilledPartWayLeavesTheEarlierSave) {
    save(SaveKind::named, 1, "mine");
    const auto die = [](int /*signal*/) { std::raise(SIGKILL); };
    EXPECT_EXIT(save_with_little_room(die), testing::KilledBySignal(SIGKILL), "");
    EXPECT_THAT(store.list(), SizeIs(1));
    EXPECT_THAT(ticks(), ElementsAre(1));

    const fs::path draft = files_under(folder, ".part").at(0);
    fs::last_write_time(draft, fs::last_write_time(draft) - std::chrono::hours(2));
    save(SaveKind::quick, 3);
    EXPECT_FALSE(fs::exists(draft));
    EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 2) << "a draft is left";
}

TEST_F(Saves, AFailedWriteLeavesTheEarlierSaveAndSaysWhy) {
    save(SaveKind::named, 1, "mine");
    EXPECT_EXIT(save_with_little_room(SIG_IGN), testing::ExitedWithCode(0),
                "Not saved: file too large");
    EXPECT_THAT(ticks(), ElementsAre(1));
    EXPECT_THAT(files_under(folder, ".part"), IsEmpty());
}

TEST_F(Saves, TwoCopiesOfTheGameThatSaveTogetherBothKeepTheirs) {
    const SavedGame game = played_for(1);
    for (int round = 1; round <= 8; ++round) {
        const auto save_as = [&](char player) {
            store.save(SaveKind::named, player + std::to_string(round), game.level, game);
        };
        std::jthread other(save_as, 'a');
        save_as('b');
        other.join();
        ASSERT_THAT(store.list(), SizeIs(2 * round));
    }
}

TEST_F(Saves, SaysWhenTheFolderCannotBeMade) {
    (void)scratch.write("nightjar", "a file in the way");
    EXPECT_THAT([&] { save(SaveKind::quick, 1); },
                ThrowsMessage<SaveError>(StartsWith("Not saved: cannot make the folder")));
}

}  // namespace
}  // namespace nightjar::test
