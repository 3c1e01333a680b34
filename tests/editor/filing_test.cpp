// Neither the author's work nor anyone else's may be lost.

#include "editor/filing.hpp"

#include <unistd.h>

#include "editor/drawing_board.hpp"
#include "files/encoding.hpp"

namespace nightjar::test {
namespace {

using Question = Filing::Question;
using testing::HasSubstr;

class FilingALevel : public testing::Test {
protected:
    void edit() {
        document.make("Name", setting_key(*document.level(), {Piece{}}, {"name"}, "\"Mine\""));
    }

    void change_outside() const { (void)scratch.write("yard.json", theirs); }

    Scratch scratch;
    std::string original = level_json(R"("name": "Yard")");
    std::string theirs = level_json(R"("name": "Theirs")");
    std::filesystem::path path = scratch.write("yard.json", original);
    EditorFolders folders{source_path("assets"), scratch.path() / "own", scratch.path() / "kept"};
    Filing filing{folders, {path}};
    Document document{filing.file().saved(), library()};
};

TEST_F(FilingALevel, EveryShippedLevelIsSavedAsItWasOpenedInEveryEncoding) {
    using namespace std::string_literals;
    ASSERT_FALSE(shipped_levels().empty());
    for (const std::filesystem::path& level : shipped_levels()) {
        const std::string text = contents_of(level);
        std::string with_returns;
        for (const std::string& line : lines_in(text)) {
            with_returns += line + "\r\n";
        }
        for (const std::string& bytes :
             {text, with_returns, "\xEF\xBB\xBF" + text, encode_like(text, "\xFF\xFE{\0"s),
              encode_like(text, "\xFE\xFF\0{"s)}) {
            Filing opened(folders, {scratch.write("copy.json", bytes)});
            Document copy(opened.file().saved(), library());
            std::filesystem::remove(opened.file().path());
            opened.save(copy);
            EXPECT_TRUE(contents_of(opened.file().path()) == bytes) << level;
        }
    }
}

TEST_F(FilingALevel, LeavingAsksOnlyIfThereAreEdits) {
    filing.depart(document, {});
    EXPECT_TRUE(filing.take_departure());
    edit();
    filing.depart(document, {});
    EXPECT_EQ(filing.question, Question::unsaved);
    EXPECT_FALSE(filing.take_departure());
    filing.discard();
    EXPECT_TRUE(filing.take_departure());
    EXPECT_EQ(contents_of(path), original);
}

TEST_F(FilingALevel, AChangeOutsideIsLoadedIfThereAreNoEditsAndCanBeUndone) {
    change_outside();
    filing.update(document, 1);
    EXPECT_EQ(document.text(), theirs);
    document.undo();
    EXPECT_EQ(document.text(), original);
}

TEST_F(FilingALevel, AChangeOutsideIsNeitherLoadedOverEditsNorOverwrittenUnasked) {
    edit();
    change_outside();
    filing.update(document, 1);
    filing.save(document);
    EXPECT_EQ(filing.question, Question::changed_outside);
    EXPECT_EQ(contents_of(path), theirs);
    filing.overwrite(document);
    EXPECT_THAT(contents_of(path), HasSubstr("Mine"));
}

TEST_F(FilingALevel, WorkSurvivesACrashUntilItIsSaved) {
    edit();
    filing.update(document, 1);
    Filing after_crash(folders, {path});
    Document reopened(after_crash.file().saved(), library());
    ASSERT_EQ(after_crash.question, Question::recover);
    after_crash.answer_recovery(reopened, true);
    EXPECT_EQ(reopened.text(), document.text());
    EXPECT_EQ(contents_of(path), original);
    after_crash.save(reopened);
    EXPECT_TRUE(std::filesystem::is_empty(folders.recovery));
}

TEST_F(FilingALevel, AFailedSaveKeepsTheWorkAndCallsOffLeaving) {
    edit();
    filing.depart(document, {});
    filing.name = (scratch.path() / "missing/yard.json").string();
    filing.save_as_named(document, false);
    EXPECT_EQ(filing.question, Question::problem);
    filing.cancel();
    EXPECT_FALSE(filing.take_departure());
    EXPECT_FALSE(filing.is_saved(document));
}

TEST_F(FilingALevel, AModelIsSavedUnderANewNameAndNeverOverAnotherUnasked) {
    Filing model(folders, {path, true});
    edit();
    model.save(document);
    ASSERT_EQ(model.question, Question::name);
    model.save_as_named(document, false);
    EXPECT_EQ(contents_of(folders.own_levels / "mine.json"), document.text());
    model.name = path.string();
    model.save_as_named(document, false);
    EXPECT_EQ(model.question, Question::replace);
    EXPECT_EQ(contents_of(path), original);
}

TEST_F(FilingALevel, OneInAFolderThatCannotBeWrittenIsSavedAmongTheAuthorsOwn) {
    using std::filesystem::perms;
    std::filesystem::permissions(scratch.path(), perms{0555});
    // Root may write anywhere.
    const uid_t user = geteuid();
    constexpr uid_t nobody = 65534;
    const uid_t humble = user == 0 ? nobody : user;
    ASSERT_EQ(setresuid(humble, humble, user), 0);
    Filing installed(folders, {path});
    ASSERT_EQ(setresuid(user, user, user), 0);
    std::filesystem::permissions(scratch.path(), perms::owner_all);

    installed.save(document);
    ASSERT_EQ(installed.question, Question::name);
    installed.save_as_named(document, false);
    EXPECT_EQ(contents_of(folders.own_levels / "yard.json"), original);
}

TEST_F(FilingALevel, WhatIsNotAWellFormedLevelOfAKnownFormatIsRefused) {
    for (const char* text : {"{\"format\": 1,,", "[]", R"({"format": 99, "size": [9, 9]})",
                             R"({"format": 1, "level": "yard.json", "seconds": 1})"}) {
        EXPECT_THROW(Filing(folders, {scratch.write("bad.json", text)}), std::runtime_error)
            << text;
    }
}

}  // namespace
}  // namespace nightjar::test
