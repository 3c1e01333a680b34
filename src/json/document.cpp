#include "json/document.hpp"

#include "core/text.hpp"
#include "files/quotation.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

/// Goes down from the root, into whichever child holds the node.
std::string path_to(const JsonDocument& document, int target) {
    std::string path;
    int node = 0;
    while (node < target) {
        const bool is_object = document.nodes[node].kind == JsonNode::Kind::object;
        int position = 0;
        int child = node + 1;
        for (; document.nodes[child].end <= target; child = document.nodes[child].end) {
            ++position;
        }
        if (!is_object) {
            path += "/" + std::to_string(position);
        } else if (position % 2 == 1) {
            path += "/" + excerpt(document.texts[document.nodes[child - 1].text]);
        }
        node = child;
    }
    return path.empty() ? "/" : path;
}

}  // namespace

std::vector<std::uint32_t> find_line_starts(std::string_view source) {
    // Where there is no line feed, the lines may still end in the old Macintosh way.
    const char line_end = source.find('\n') == std::string::npos ? '\r' : '\n';
    std::vector<std::uint32_t> starts{0};
    for (std::uint32_t offset = 0; offset < source.size(); ++offset) {
        if (source[offset] == line_end) {
            starts.push_back(offset + 1);
        }
    }
    return starts;
}

int JsonDocument::line_at(std::size_t offset) const {
    const auto next_line = std::ranges::upper_bound(line_starts, offset);
    return first_line + static_cast<int>(next_line - line_starts.begin()) - 1;
}

Diagnostic JsonDocument::describe(Severity severity, std::size_t offset,
                                  std::string message) const {
    Diagnostic diagnostic{severity, file, line_at(offset), 1, std::move(message)};
    if (diagnostics->is_full()) {
        return diagnostic;
    }
    const int index = diagnostic.line - first_line;
    const std::size_t start = line_starts[index];
    const std::size_t end =
        index + 1 < count_of(line_starts) ? line_starts[index + 1] : source.size();
    const std::string_view line = std::string_view(source).substr(start, end - start);
    const std::string_view before = line.substr(0, offset - start);
    diagnostic.column +=
        static_cast<int>(std::ssize(before) - std::ranges::count_if(before, continues_character));

    Quotation quotation =
        quote_line(line.substr(0, line.find_last_not_of("\r\n") + 1), before.size());
    diagnostic.quotation = std::move(quotation.text);
    diagnostic.caret = quotation.caret;
    return diagnostic;
}

void JsonDocument::report(Severity severity, std::size_t offset, int node, std::string message,
                          std::optional<Vec2> place) const {
    Diagnostic diagnostic = describe(severity, offset, std::move(message));
    diagnostic.place = place;
    if (node != none && !diagnostics->is_full()) {
        diagnostic.json_path = path_to(*this, node);
    }
    diagnostics->add(std::move(diagnostic));
}

}  // namespace nightjar
