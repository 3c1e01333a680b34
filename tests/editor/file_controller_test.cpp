// Neither the author's work nor anyone else's may be lost.

#include "editor/file_controller.hpp"

#include <unistd.h>

#include "editor/drawing_board.hpp"
#include "files/encoding.hpp"

namespace nightjar::test {
namespace {

using Question = FileController::Question;
using testing::HasSubstr;

class FilingALevel : public testing::Test {
protected:
    void edit() {
        document.apply("Name", set_piece_key(*document.level(), {Piece{}}, {"name"}, "\"Mine\""));
    }

    void change_outside() const { (void)scratch.write("yard.json", theirs); }

    Scratch scratch;
    std::string original = level_json(R"("name": "Yard")");
    std::string theirs = level_json(R"("name": "Theirs")");
    std::filesystem::path path = scratch.write("yard.json", original);
    EditorFolders folders{source_path("assets"), scratch.path() / "own", scratch.path() / "kept"};
    FileController files{folders, {path}};
    Document document{files.file().saved(), library()};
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
            FileController opened(folders, {scratch.write("copy.json", bytes)});
            Document copy(opened.file().saved(), library());
            std::filesystem::remove(opened.file().path());
            opened.save(copy);
            EXPECT_TRUE(contents_of(opened.file().path()) == bytes) << level;
        }
    }
}

TEST_F(FilingALevel, LeavingAsksOnlyIfThereAreEdits) {
    files.request_close(document, {});
    EXPECT_TRUE(files.take_close_request());
    edit();
    files.request_close(document, {});
    EXPECT_EQ(files.question, Question::unsaved);
    EXPECT_FALSE(files.take_close_request());
    files.discard();
    EXPECT_TRUE(files.take_close_request());
    EXPECT_EQ(contents_of(path), original);
}

TEST_F(FilingALevel, AChangeOutsideIsLoadedIfThereAreNoEditsAndCanBeUndone) {
    change_outside();
    files.update(document, 1);
    EXPECT_EQ(document.text(), theirs);
    document.undo();
    EXPECT_EQ(document.text(), original);
}

TEST_F(FilingALevel, AChangeOutsideIsNeitherLoadedOverEditsNorOverwrittenUnasked) {
    edit();
    change_outside();
    files.update(document, 1);
    files.save(document);
    EXPECT_EQ(files.question, Question::changed_outside);
    EXPECT_EQ(contents_of(path), theirs);
    files.overwrite(document);
    EXPECT_THAT(contents_of(path), HasSubstr("Mine"));
}

TEST_F(FilingALevel, WorkSurvivesACrashUntilItIsSaved) {
    edit();
    files.update(document, 1);
    FileController after_crash(folders, {path});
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
    files.request_close(document, {});
    files.name = (scratch.path() / "missing/yard.json").string();
    files.save_as_named(document, false);
    EXPECT_EQ(files.question, Question::problem);
    files.cancel();
    EXPECT_FALSE(files.take_close_request());
    EXPECT_FALSE(files.is_saved(document));
}

TEST_F(FilingALevel, AModelIsSavedUnderANewNameAndNeverOverAnotherUnasked) {
    FileController model(folders, {path, true});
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
    // The test changes user below, and the checkout may be private to its owner.
    folders.assets = scratch.path();
    (void)scratch.write("starter.json", contents_of(source_path("assets/starter.json")));
    std::filesystem::permissions(scratch.path(), perms{0555});
    // Root may write anywhere.
    const uid_t user = geteuid();
    constexpr uid_t nobody = 65534;
    const uid_t humble = user == 0 ? nobody : user;
    ASSERT_EQ(setresuid(humble, humble, user), 0);
    FileController installed(folders, {path});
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
        EXPECT_THROW(FileController(folders, {scratch.write("bad.json", text)}), std::runtime_error)
            << text;
    }
}

}  // namespace
}  // namespace nightjar::test
