#include "authoring/starter.hpp"

#include <cctype>
#include <stdexcept>

#include "files/encoding.hpp"
#include "files/files.hpp"
#include "json/editing/editable_json.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

/// `old_mill.json` gives "Old mill".
std::string title_from(const std::filesystem::path& file) {
    std::string title = decode_text(file.stem().string()).text;
    std::ranges::replace(title, '_', ' ');
    std::ranges::replace(title, '-', ' ');
    if (title.empty()) {
        return "Untitled";
    }
    title[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(title[0])));
    return title;
}

}  // namespace

std::string starter_level(const std::filesystem::path& assets, const std::filesystem::path& file) {
    Diagnostics diagnostics;
    const std::optional<std::string> text = read_file(assets / "starter.json", diagnostics);
    if (!text) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    EditableJson level(*text);
    level.set({"name"}, to_json(title_from(file)));
    return level.text();
}

}  // namespace nightjar
