// What an author is told about a slip, and how its line is quoted.

#include <gmock/gmock.h>

#include "authoring/check.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

using Slips = std::vector<std::pair<std::string, std::string>>;

void expect_each_explained(const Slips& slips) {
    for (const auto& [keys, advice] : slips) {
        EXPECT_THAT(complaints_about(level_json(keys)), ElementsAre(HasSubstr(advice))) << keys;
    }
}

/// The quotation and the caret under the first complaint.
std::string quoted_line_for(const std::string& json) {
    Diagnostics diagnostics;
    if (const auto document = parse_json(json, "test.json", diagnostics)) {
        check_document(*document, library());
    }
    const std::string text = diagnostics.quoted_lines().at(0);
    EXPECT_THAT(text, StartsWith(diagnostics.lines().at(0) + "\n"));
    return text.substr(text.find('\n') + 1);
}

TEST(Quotation, TheCaretIsUnderTheFaultAfterTabsAndWideAndCombiningCharacters) {
    EXPECT_EQ(quoted_line_for(level_json("\r\n\t\"name\": \"塔e\u0301\", \"sede\": 1\r\n")),
              "    2 |     \"name\": \"塔e\u0301\", \"sede\": 1\n"
              "      |                    ^");
}

TEST(Quotation, ALongLineIsCutDownToThePartRoundTheFault) {
    const std::string padding(5000, 'x');
    const std::string shown = quoted_line_for(
        level_json(R"("note": ")" + padding + R"(", "sede": 1, "name": ")" + padding + "\""));
    const std::string line = shown.substr(0, shown.find('\n'));
    const std::string carets = shown.substr(line.size() + 1);
    EXPECT_THAT(line, AllOf(StartsWith("    1 | ...xxx"), EndsWith("xxx...")));
    EXPECT_LE(line.size(), 110);
    EXPECT_EQ(carets.find('^'), line.find("\"sede\""));
}

TEST(Quotation, ControlCharactersAndBadBytesAreNeverPrintedRaw) {
    EXPECT_EQ(quoted_line_for("{/* \x1b[2J \u202e */ \"name\": \"caf\xe9s\"}"),
              "    1 | {/* <U+001B>[2J <U+202E> */ \"name\": \"caf<E9>s\"}\n"
              "      |                                         ^");
    EXPECT_THAT(complaints_about(level_json("\"seed\": a\xf4\x90\x80\x80")),
                testing::Each(Not(HasSubstr("\xf4"))));
    EXPECT_THAT(complaints_about(level_json("\"seed\u009b\": 1")),
                ElementsAre(HasSubstr(R"(unknown key "seed\u009b"; did you mean "seed"?)")));
}

TEST(Expectations, AMisspeltWordInANeverIsAnErrorForEveryKindOfChange) {
    const std::string level = level_json(
        R"("things": [{"id": "lever", "type": "switch", "at": [5, 5], "circuit": "yard"}])");
    for (const auto& [pattern, meant] : Slips{{R"("thing", "to": "takn")", "taken"},
                                              {R"("power", "circuit": "yrad")", "yard"},
                                              {R"("power", "to": "offf")", "off"},
                                              {R"("duty", "to": "unpowerd")", "unpowered"},
                                              {R"("flock", "from": "rost")", "roost"}}) {
        std::string scenario = R"({"format": 1, "seconds": 1, "level": )" + level;
        scenario += R"(, "expect": [{"never": {"event": )" + pattern + "}}]}";
        EXPECT_THAT(complaints_about(scenario),
                    ElementsAre(AllOf(HasSubstr("error"), HasSubstr('"' + meant + '"'))));
    }
}

TEST(WrongKindOfFile, ATiledMapInJsonIsSentToTheImporter) {
    EXPECT_THAT(complaints_about(R"({"tilewidth": 16, "layers": []})"),
                ElementsAre(HasSubstr("nightjar import")));
}

TEST(SyntaxErrors, EachSlipInPunctuationGetsOneMessageWithItsCure) {
    expect_each_explained({
        {R"(seed: 1)", R"(a key needs double quotes; write "seed")"},
        {R"("seed" 1)", "add the missing colon"},
        {R"("seed" = 1)", "write ':' in place of '='"},
        {R"("seed": )", "a value is missing"},
        {R"("seed": 1,, "par": 2)", "nothing comes before this comma"},
        {R"('name': 'Heron's yard')", "not single quotes"},
        {R"("name": Fence Line)", R"(write "Fence Line")"},
        {R"("name": Yard", "seed": 1)", "no opening quote"},
        {R"("name": None)", "write null"},
        {R"("name": "a "big" yard")", R"(write \" for a quote)"},
        {R"("name": "Yard, "seed": 1)", "no closing quote"},
        {"\"name\": \"Two\nlines\"", "no closing quote on its line"},
        {"\"name\": \"a\tb\"", "cannot hold a tab"},
        {R"("name": "C:\users\maps")", "in a Windows path write /"},
        {R"("name": "\ud800")", "half of a \\u pair"},
        {"# it's a comment\n\"seed\": 1", "write // instead"},
        {R"("lamps": [{"at": [1, 1], "color": #ffcc00}])", R"(write "#ffcc00")"},
        {"\"seed\":\u00a01", "this is a non-breaking space"},
        {"\"seed\": 1\u200b", "this is a zero-width space"},
        {R"("seed"：1)", "type a plain ':'"},
        {R"("seed": 1，"par": 2)", "type a plain ','"},
        {R"("seed": 1}, "par": 2)", "a '}' too many"},
        {"\n<<<<<<< HEAD\n\"seed\": 1", "merge conflict"},
    });
    EXPECT_THAT(complaints_about("```json\n" + level_json("") + "\n```\n"),
                ElementsAre(AllOf(HasSubstr(":1:1: "), HasSubstr("code fence"))));
    EXPECT_THAT(complaints_about("<?xml version='1.0'?>"), ElementsAre(HasSubstr("import")));
}

TEST(SyntaxErrors, CurlyQuotesAreNamedAtEitherEndButAreFineInsideText) {
    for (const char* keys : {R"("name": “a")", R"("name": "a”)", R"("name": "a”, "seed": 1)",
                             R"("name”: "a")", R"(„name“: "a")", R"("name": «a»)"}) {
        EXPECT_THAT(complaints_about(level_json(keys)), ElementsAre(HasSubstr("curly"))) << keys;
    }
    EXPECT_THAT(complaints_about(level_json(R"("name": "“Go”, she said", "seed": .5)")),
                ElementsAre(Not(HasSubstr("curly"))));
}

TEST(SyntaxErrors, EachSlipInANumberIsNamedInOrOutOfQuotes) {
    const Slips numbers{
        {"8,5", "not a comma: 8.5"},   {"1,200", "or 1200"},          {"8m", "leave out the unit"},
        {"8 m", "leave out the unit"}, {"90°", "leave out the unit"}, {"NaN", "finite"},
        {"-Infinity", "finite"},       {"−3", "hyphen: -3"},          {"１２", "afresh: 12"},
        {"1 200", "one plain number"},
    };
    for (const auto& [number, advice] : numbers) {
        expect_each_explained(
            {{R"("seed": )" + number, advice}, {R"("seed": ")" + number + "\"", advice}});
    }
    expect_each_explained({{R"("seed": .5)", "write it as 0.5"},
                           {R"("seed": 5.)", "write it as 5 "},
                           {R"("seed": +007)", "write it as 7 "}});
}

TEST(SyntaxErrors, ADecimalCommaInAListIsNamedButAPointWithoutSpacesLoads) {
    const auto starting_at = [](const std::string& place) {
        return level_json(R"("operatives": [{"id": "a", "at": )" + place + "}]");
    };
    EXPECT_THAT(complaints_about(starting_at("[3,5, 4]")), ElementsAre(HasSubstr("not a comma")));
    EXPECT_THAT(complaints_about(starting_at("[3, 5, 4]")), ElementsAre(HasSubstr("keep only 2")));
    EXPECT_THAT(complaints_about(starting_at("[3,5]")), IsEmpty());
}

TEST(SyntaxErrors, AMissingCommaIsShownWhereItBelongs) {
    EXPECT_EQ(quoted_line_for("{\"format\": 1 // one\n\n  \"size\": [9, 9]}"),
              "    1 | {\"format\": 1 // one\n"
              "      |             ^");
}

TEST(SyntaxErrors, AnUnclosedBracketIsNamedByWhereItOpened) {
    expect_each_explained({
        {"\n\"walls\": [\n{\"circle\": [1, 1, 1]},\n\"seed\": 1",
         "4:7: error: invalid JSON: the '[' opened on line 2 is not closed; add the missing ']'"},
        {"\"walls\": [\n{\"circle\": [1, 1, 1],\n{}]", "the '{' opened on line 2 is not closed"},
        {"\"walls\": [{\"circle\":\n[1, 1, 1}]", "the '[' opened on line 2 is not closed"},
        {"\n  \"units\": {\n    \"dog\": {\n      \"like\": \"guard\"\n  }\n",
         "6:2: error: invalid JSON: the '{' opened on line 1 is not closed"},
    });
    EXPECT_THAT(complaints_about("\n{\"format\": 1"), ElementsAre(HasSubstr("opened on line 2")));
}

TEST(SyntaxErrors, TheFirstSlipIsReportedWithItsLineColumnAndPath) {
    for (const auto& [text, place] :
         Slips{{"{format: 1,\n\"size\": [40m, 30]}", "1:2: .*double quotes.*\\(at /\\)"},
               {"{\n\"size\": [40m, 30]\n\"name\": 'a'}", "2:10: .*unit.*\\(at /size\\)"},
               {"{\"size\": [40 30]}", "1:13: .*missing comma"},
               {"{\"name\": 'a',\n\"seed\": 1,5}", "1:10: .*single quotes"},
               {"{\"name\": \"塔\",\n\"seed\": 1,5}", "2:9: .*not a comma: 1.5"},
               {"{\"name\": \"塔”}", "1:12: .*curly"},
               {"{\"name\": \"a\\q\"}", "1:13: .*backslash"},
               {"{\"a\": true story}", "1:7: .*write \"true story\""},
               {"{\"a\": [1,,]}", "1:10: .*nothing comes before"},
               {"{\"a\": 1e999}", "1:7: .*too large"}}) {
        EXPECT_THAT(complaints_about(text), ElementsAre(testing::ContainsRegex(":" + place)))
            << text;
    }
}

TEST(LenientJson, EachValueKnowsItsOwnTextAmongCommentsAndTrailingCommas) {
    Diagnostics diagnostics;
    const auto document = parse_json(
        "[/* \" */ -1.5E2/**/, True,\"a//\\\"B\" // ,\r, [NULL, /* , */], 7,]", "", diagnostics);
    ASSERT_TRUE(document) << diagnostics.first_message();
    std::vector<std::string> texts;
    for (const Value item : Value(*document).children()) {
        texts.push_back(item.source_text());
    }
    EXPECT_THAT(texts, ElementsAre("-1.5E2", "True", R"("a//\"B")", "[NULL, /* , */]", "7"));
    EXPECT_EQ(Value(*document).children()[2].text(), "a//\"B");
}

TEST(SyntaxErrors, AFileCutShortAnywhereIsRefusedWithAPlace) {
    const std::string whole = level_json(R"("name": "塔 \"a\" \u00e9", /* c */ "walls": [
        {"rect": [1, 1.5, 2, -2e1], "note": [true, null]}] // c
    )");
    for (std::size_t length = 0; length < whole.size(); ++length) {
        EXPECT_THAT(complaints_about(whole.substr(0, length)),
                    testing::Contains(testing::ContainsRegex("^test.json:[0-9]+:[0-9]+: error")));
    }
}

TEST(Encodings, OneThatIsNotReadIsNamed) {
    using namespace std::string_literals;
    EXPECT_THAT(complaints_about(level_json("\"name\": \"\x93\x83\"")),
                ElementsAre(HasSubstr("legacy encoding")));
    for (const std::string& bytes : {"\xff\xfe\0\0{\0\0\0"s, "\0\0\xfe\xff\0\0\0{"s, "{\0\0\0"s}) {
        EXPECT_THAT(complaints_about(bytes), ElementsAre(HasSubstr("UTF-32")));
    }
    EXPECT_THAT(complaints_about("\xff\xfe{\0}"s), ElementsAre(HasSubstr("not valid UTF-16")));
}

TEST(ValueErrors, EachSaysWhatToDo) {
    expect_each_explained({
        {"\n\"seed\": 1,\n\"seed\": 2",
         "3:1: error: repeated key \"seed\"; the first is on line 2"},
        {"\n\"operatives\": [{\"id\": \"a\", \"at\": [1, 1]}],\n"
         R"("things": [{"id": "a", "type": "key", "at": [2, 2]}])",
         "3:19: error: duplicate id \"a\"; the first is on line 2"},
        {R"("operatives": [{"id": "a"}])", R"(add it, as in "at": [10, 5])"},
        {R"("enemies": [{"id": "a", "at": [1, 1]}])", R"(as in "type": "guard")"},
        {R"("name": 7)", "put it between double quotes"},
        {R"("seed": 2.5)", "write 2 or 3"},
        {R"("walls": {"rect": [1, 1, 1, 1]})", "between [ and ]"},
        {R"("weather": "ｍｉｓｔ")", R"(did you mean "mist"?)"},
        {R"("operatives": [{"id": "a", "at": [1, 1], "stats": {"zzzzzz": 1}}])", "such as: "},
    });
}

TEST(ValueErrors, ScenariosAndBrainsGetTheSameHelp) {
    const std::string scenario = R"({"format": 1, "level": )" +
                                 level_json(R"("operatives": [{"id": "héron", "at": [1, 1]}])");
    EXPECT_THAT(complaints_about(scenario + R"(, "seconds": 1,
                    "orders": [{"t": 0, "who": "he\u0301ron", "do": "crawl"}]})"),
                ElementsAre(HasSubstr("accents as separate characters")));
    EXPECT_THAT(complaints_about(scenario + R"(, "seconds": "2,5",
                    "orders": [{"t": 1, "who": "héron", "do": "crawl"}]})"),
                ElementsAre(HasSubstr("not a comma: 2.5")));
    EXPECT_THAT(complaints_about(R"({"format": 1, "seconds": 1, "level": "maps\new.json"})"),
                ElementsAre(HasSubstr("write / in a path")));
    EXPECT_THAT(complaints_about(R"({"format": 1, "start": "a", "states": {"a":
                    {"transitions": [{"if": {"elapsed": "0,5"}}, {"if": {"elapsed": null}}]}}})"),
                ElementsAre(HasSubstr("not a comma: 0.5"), HasSubstr("a decision and its value")));
}

}  // namespace
}  // namespace nightjar::test
