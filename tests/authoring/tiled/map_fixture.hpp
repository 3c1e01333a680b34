#pragma once

// Writing small Tiled maps, and importing them.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "authoring/tiled/import.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Both are 20 by 10 tiles of 10 pixels.
inline std::string tmx(const std::string& content, const std::string& attributes = "") {
    return fmt::format(R"(<map width="20" height="10" tilewidth="10" tileheight="10" {}>{}</map>)",
                       attributes, content);
}

inline std::string tmj(const std::string& keys) {
    return R"({"type": "map", "width": 20, "height": 10, "tilewidth": 10, "tileheight": 10, )" +
           keys + "}";
}

inline std::string tmx_objects(const std::string& objects, const std::string& layer = "Objects") {
    return tmx(fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", layer, objects));
}

inline std::string tmj_objects(const std::string& objects) {
    return tmj(R"("layers": [{"type": "objectgroup", "objects": [)" + objects + "]}]");
}

inline std::string tmx_property(const std::string& name, const std::string& value,
                                const std::string& type = "string") {
    return fmt::format(R"(<property name="{}" type="{}" value="{}"/>)", name, type, value);
}

/// An object at [5, 5].
inline std::string tmx_object(const std::string& attributes, const std::string& properties = "") {
    return fmt::format(R"(<object x="50" y="50" {}><properties>{}</properties></object>)",
                       attributes, properties);
}

class TiledImport : public testing::Test {
protected:
    void write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories((scratch.path() / name).parent_path());
        (void)scratch.write(name, text);
    }

    /// Returns whether it gave a level.
    bool import_file(const std::filesystem::path& path, std::optional<double> scale = {}) {
        Diagnostics diagnostics;
        const auto imported = tiled::import_map(path, library(), {scale}, diagnostics);
        level = imported.value_or("");
        messages = diagnostics.lines();
        EXPECT_EQ(imported.has_value(), diagnostics.error_count() == 0);
        return imported.has_value();
    }

    bool import_text(const std::string& map, std::optional<double> scale = {}) {
        write("maps/map.tmx", map);
        return import_file(scratch.path() / "maps/map.tmx", scale);
    }

    /// The lines of one of the level's lists.
    std::vector<std::string> list_in(const std::string& map, const std::string& key) {
        EXPECT_TRUE(import_text(map)) << testing::PrintToString(messages);
        return list(key);
    }

    [[nodiscard]] std::vector<std::string> list(const std::string& key) const {
        Diagnostics diagnostics;
        std::vector<std::string> lines;
        if (const auto document = parse_json(level, "level", diagnostics)) {
            for (const Value item : Value(*document).peek(key).items()) {
                lines.push_back(item.source_text());
            }
        }
        return lines;
    }

    /// All that was said of a map that must be refused.
    std::string refusal_of(const std::string& map) {
        EXPECT_FALSE(import_text(map));
        std::string all;
        for (const std::string& message : messages) {
            all += message + '\n';
        }
        return all;
    }

    Scratch scratch;
    std::string level;
    std::vector<std::string> messages;
};

}  // namespace nightjar::test
