#include "editor/drawing_board.hpp"
#include "editor/prefabs/prefab.hpp"
#include "editor/prefabs/prefab_files.hpp"
#include "editor/tools/stamp_tool.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Prefabs : public testing::Test {
protected:
    [[nodiscard]] std::vector<PrefabFile> own() const {
        std::vector<PrefabFile> prefabs = load_prefabs(folders, library());
        std::erase_if(prefabs, std::not_fn(std::mem_fn(&PrefabFile::is_own)));
        return prefabs;
    }

    static void stamp(const PrefabFile& prefab, Document& document, Vec2 at) {
        StampTool tool(prefab.json.value(), document.level()->library());
        click_with(tool, document, at);
    }

    Scratch scratch;
    EditorFolders folders{source_path("assets"), scratch.path() / "levels",
                          scratch.path() / "kept"};
    Document yard = document_of(level_json(R"(
  "units": {"elder": {"like": "guard"}, "veteran": {"like": "elder"}, "unused": {"like": "dog"}},
  "enemies": [
    {"id": "chief", "type": "veteran", "at": [10, 10], "route": [[10, 10], [14, 10]]},
    {"id": "second", "type": "guard", "at": [9, 10], "leader": "chief"}
  ],
  "things": [
    {"id": "lever", "type": "switch", "at": [10, 12], "circuit": "Yard"},
    {"id": "key", "type": "key", "at": [12, 12]},
    {"id": "door", "type": "door", "line": [[12, 14], [14, 14]], "key": "key"}
  ],
  "lamps": [{"at": [9, 13], "circuit": "yard"}])",
                                           2));
};

TEST_F(Prefabs, EachStampIsWiredOnlyToItself) {
    save_prefab(folders, *yard.level(), yard.level()->everything(), "Post");
    Document other = document_of(level_json(R"("name": "Other")", 2));
    stamp(own().at(0), other, {10, 10});
    stamp(own().at(0), other, {30, 20});
    EXPECT_THAT(complaints_about(other.text()), IsEmpty());
    const Level level = parse_level(other.text());
    EXPECT_EQ(level.enemies.at(3).leader, 2);
    EXPECT_EQ(level.things.at(5).key, 4);
    EXPECT_EQ(level.terrain.lamps.at(1).circuit, level.things[3].circuit);
    EXPECT_NE(level.things[0].circuit, level.things[3].circuit);
    EXPECT_THAT(other.text(),
                AllOf(HasSubstr(R"("route": [[28.5, 18], [32.5, 18]])"), Not(HasSubstr("unused"))));
    other.undo();
    EXPECT_EQ(other.level()->count_in("enemies"), 2);
}

TEST_F(Prefabs, WiringToPiecesThatAreLeftOutIsDropped) {
    const std::string text =
        prefab_text(*yard.level(), {{"enemies", 1}, {"things", 0}, {"things", 2}}, "Part");
    EXPECT_THAT(text, AllOf(HasSubstr("second"), Not(HasSubstr("leader")),
                            Not(HasSubstr("circuit")), Not(HasSubstr("key"))));
}

TEST_F(Prefabs, TheSameNameReplacesAndAnAwkwardOneStaysInTheFolder) {
    save_prefab(folders, *yard.level(), {{"enemies", 1}}, "../Пост \"7\"");
    save_prefab(folders, *yard.level(), {{"things", 1}}, "../Пост \"7\"");
    ASSERT_EQ(own().size(), 1);
    EXPECT_EQ(own()[0].name, "../Пост \"7\"");
    EXPECT_EQ(own()[0].path.parent_path(), folders.own_prefabs());
    EXPECT_THAT(contents_of(own()[0].path), AllOf(HasSubstr("key"), Not(HasSubstr("second"))));
}

TEST_F(Prefabs, ABadFileIsListedWithThePlaceOfItsFault) {
    make_private_folder(folders.own_prefabs());
    (void)scratch.write("prefabs/a.json", "{\n\"walls\": [}");
    (void)scratch.write("prefabs/b.json",
                        level_json(R"("enemies": [{"id": "a", "type": "gaurd", "at": [1, 1]}])"));
    (void)scratch.write("prefabs/c.json", "[]");
    const std::vector<PrefabFile> prefabs = own();
    EXPECT_THAT(prefabs.at(0).problem, HasSubstr("a.json:2:"));
    EXPECT_THAT(prefabs.at(1).problem, HasSubstr(R"(did you mean "guard"?)"));
    EXPECT_THAT(prefabs.at(2).problem, HasSubstr("c.json:1:1"));
    EXPECT_TRUE(
        std::ranges::none_of(prefabs, [](const auto& one) { return one.json.has_value(); }));
}

TEST_F(Prefabs, PiecesWithAnErrorAreNotSaved) {
    yard.apply("Slip", set_piece_key(*yard.level(), {{"enemies", 1}}, {"type"}, R"("gaurd")"));
    EXPECT_THROW(save_prefab(folders, *yard.level(), {{"enemies", 1}}, "Bad"), std::runtime_error);
    EXPECT_THAT(own(), IsEmpty());
}

TEST_F(Prefabs, EachOfTheGamesStampsCleanEvenInACornerOrSaysThatItNeedsFormat2) {
    const std::vector<PrefabFile> prefabs = load_prefabs(folders, library());
    std::set<std::string> refused;
    for (const PrefabFile& prefab : prefabs) {
        for (const int format : {1, 2}) {
            Document document = document_of(level_json(R"("name": "Empty")", format));
            if (const std::string why = why_prefab_misfits(prefab.json.value(), *document.level());
                !why.empty()) {
                EXPECT_THAT(why, HasSubstr("needs format 2"));
                refused.insert(prefab.name);
                continue;
            }
            stamp(prefab, document, {39, 29});
            EXPECT_THAT(document.selection, Not(IsEmpty()));
            EXPECT_THAT(complaints_about(document.text()), IsEmpty()) << prefab.name;
            EXPECT_LE(document.level()->extent().high.x, 40) << prefab.name;
        }
    }
    EXPECT_THAT(refused, testing::ElementsAre("Hut", "Locked store and key", "Manned watchtower"));
}

}  // namespace
}  // namespace nightjar::test
