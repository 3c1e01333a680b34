// Reading packs as a stranger might make them.

#include <fstream>

#include <gmock/gmock.h>

#include "core/random.hpp"
#include "formats/pack_reading.hpp"
#include "formats/packs/pack_format.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

/// Overwrites a four-byte field in the central directory's record of each file so named.
std::string with_field(std::string zip, const std::string& name, int offset, std::uint32_t value) {
    constexpr std::size_t name_offset = 46;
    for (std::size_t at = zip.find("PK\1\2"); at != std::string::npos;
         at = zip.find("PK\1\2", at + 1)) {
        for (int byte = 0; byte < 4 && zip.compare(at + name_offset, name.size(), name) == 0;
             ++byte) {
            zip[at + offset + byte] = static_cast<char>(value >> 8 * byte);
        }
    }
    return zip;
}

constexpr int checksum_field = 16;
constexpr int size_field = 24;
constexpr int mode_field = 38;

TEST_F(PackReading, NothingInItLeadsOutside) {
    const std::string secret = scratch.write("secret.json", level_json(R"("seed": 1)"));
    for (const std::string& path : {secret, std::string("../secret.json")}) {
        EXPECT_THAT(verdict_with({{"pack.json",
                                   R"({"format": 1, "name": "A", "levels": [")" + path + "\"]}"}}),
                    HasSubstr("a level must lie beside pack.json"));
        EXPECT_THAT(verdict_with({{path, ""}}), HasSubstr("secret.json\" leads outside the zip"));
    }
    EXPECT_THAT(
        verdict_on_zip(with_field(zip_of(small_pack()), "two.json", mode_field, 0120777U << 16)),
        HasSubstr("two.json: error: this is a link"));

    const std::filesystem::path folder = write_folder(scratch, "owls", small_pack());
    for (const char* name : {"two.json", "things", "sprites/owl/head.svg"}) {
        std::filesystem::remove(folder / name);
        create_symlink(
            std::string(name) == "things" ? scratch.path() : std::filesystem::path(secret),
            folder / name);
        EXPECT_THAT(verdict_on(folder),
                    testing::ContainsRegex(std::string(name) + "/?: error: this is a link"));
        std::filesystem::remove(folder / name);
    }
}

TEST_F(PackReading, OneOverALimitIsRefusedByName) {
    FileContents many;
    for (int count = count_of(small_pack()); count < 2000; ++count) {
        many[fmt::format("{}.txt", count)];
    }
    EXPECT_EQ(verdict_with(many), "");
    many["last.txt"];
    EXPECT_THAT(verdict_with(many),
                HasSubstr("owls.zip: error: too many files; the limit is 2000"));

    // These sizes are lies, so a refusal that names them came before any unpacking.
    const std::string zip = zip_of(small_pack());
    EXPECT_THAT(verdict_on_zip(with_field(zip, "two.json", size_field, (16 << 20) + 1)),
                HasSubstr("two.json: error: the file is too large; the limit is 16 MB"));
    EXPECT_THAT(verdict_on_zip(with_field(zip, "", size_field, 9 << 20)),
                HasSubstr("owls.zip: error: its files are too large together; the limit is 64 MB"));
    EXPECT_THAT(verdict_on_zip(with_field(zip, "two.json", size_field, 5)),
                HasSubstr("two.json: error: the zip is damaged"));
    EXPECT_THAT(verdict_on_zip(with_field(zip, "two.json", checksum_field, 5)),
                HasSubstr("two.json: error: the zip is damaged"));
    EXPECT_THAT(verdict_with({{std::string(200, 'a') + ".txt", ""}}),
                HasSubstr("the name is too long"));

    std::string huge_png = square_png({}, 1);
    huge_png.replace(16, 4, std::string("\0\1\0\0", 4));
    EXPECT_THAT(
        verdict_with({{"sprites/a.png", huge_png}}),
        HasSubstr("a.png: error: the picture is 65536 by 1; each side must be from 1 to 2048"));
    EXPECT_THAT(verdict_with({{"sprites/a.svg", R"(<svg viewBox="0 0 9 2049"/>)"}}),
                HasSubstr("a.svg: error: the picture is 9 by 2049"));
    // At one sample a second, a small file lasts for hours.
    std::string slow = small_pack()["sounds/hoot.wav"];
    slow.replace(24, 4, std::string("\1\0\0\0", 4));
    EXPECT_THAT(verdict_with({{"sounds/hoot.wav", slow}}),
                HasSubstr("hoot.wav: error: with this one, the pack's sounds are too long"));
}

TEST_F(PackReading, ASmallOneCannotFillTheMemoryWithCopies) {
    const auto titled = [](std::size_t length) {
        return R"({"format": 1, "like": "guard", "title": ")" + std::string(length, 'a') + "\"}";
    };
    EXPECT_EQ(verdict_with({{"units/a.json", titled(200)}}), "");
    EXPECT_THAT(verdict_with({{"units/a.json", titled(201)}}),
                HasSubstr("a.json:1:32: error: the name is too long; the limit is 200 bytes"));
    const std::string long_named = R"("brains": {")" + std::string(201, 'a') + R"(": {}})";
    EXPECT_THAT(verdict_with({{"two.json", level_json(long_named, 2)}}),
                HasSubstr("the name is too long"));

    const std::string note = R"("note": ")" + std::string(400'000, 'a') + "\"}";
    FileContents brains{{"brains/a.json", R"({"format": 1, "like": "guard", )" + note},
                        {"brains/b.json", R"({"format": 1, "like": "a"})"},
                        {"brains/c.json", R"({"format": 1, "like": "a"})"}};
    EXPECT_EQ(verdict_with(brains), "");
    brains["brains/d.json"] = brains["brains/c.json"];
    EXPECT_THAT(verdict_with(brains),
                HasSubstr("d.json:1:23: error: the brains are too large together"));

    FileContents levels{{"units/a.json", R"({"format": 1, "like": "guard", )" + note}};
    std::string names = R"("one.json", "two.json")";
    for (int count = 2; count < 100; ++count) {
        levels[fmt::format("{}.json", count)] = level_json(R"("seed": 1)");
        names += fmt::format(R"(, "{}.json")", count);
    }
    levels["pack.json"] = R"({"format": 1, "name": "A", "levels": [)" + names + "]}";
    EXPECT_THAT(verdict_with(levels),
                testing::ContainsRegex("one.json:1:1: error: .* 100 levels the limit is 327 KB"));
}

TEST_F(PackReading, ADamagedZipIsRefusedOrElseReadsAsItWas) {
    FileContents files = small_pack();
    files["sounds/hoot.wav"].resize(200);
    const std::string zip = zip_of(files);
    Random random{21};
    int refusals = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::string damaged = zip;
        const int at = random.below(count_of(zip));
        damaged[at] = static_cast<char>(damaged[at] ^ (1 + random.below(255)));
        std::ofstream(scratch.path() / "owls.zip", std::ios::binary) << damaged;
        Diagnostics diagnostics;
        const auto pack = load_pack(scratch.path() / "owls.zip", diagnostics);
        refusals += pack ? 0 : 1;
        EXPECT_EQ(pack == nullptr, diagnostics.error_count() > 0);
        // A zip has no checksum of its names, so a file may be renamed, but never changed.
        for (const auto& [name, bytes] : pack ? pack->files : FileContents{}) {
            EXPECT_TRUE(!files.contains(name) || files[name] == bytes) << "byte " << at;
        }
    }
    EXPECT_GT(refusals, 80);
}

}  // namespace
}  // namespace nightjar::test
