// Parsing with nlohmann_json, while noting where each key and value is.

#include <algorithm>
#include <limits>
#include <sstream>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "core/text.hpp"
#include "files/encoding.hpp"
#include "files/files.hpp"
#include "json/document.hpp"
#include "json/syntax_advice.hpp"
#include "json/text.hpp"

namespace nightjar::json {
namespace {

using Kind = JsonNode::Kind;

constexpr int deepest_nesting = 64;

/// Allows what people write and the library refuses: comments and trailing commas become spaces,
/// and `True` becomes `true`. No byte moves, so offsets hold for the original too.
std::string as_strict_json(std::string text) {
    // The offsets of the last two characters that were neither space nor comment.
    std::size_t last = 0;
    std::size_t before_last = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const std::size_t length = comment_length(std::string_view(text).substr(at))) {
            std::fill_n(&text[at], length, ' ');
        } else if (text[at] == '"') {
            for (++at; at < text.size() && text[at] != '"'; ++at) {
                at += text[at] == '\\' ? 1 : 0;
            }
        } else if (text.compare(at, 2, "/*") == 0) {
            break;  // The comment is never closed, which the library will find.
        } else if ((text[at] == ']' || text[at] == '}') && text[last] == ',' &&
                   std::string_view("[{,:").find(text[before_last]) == std::string_view::npos) {
            text[last] = ' ';
        } else {
            text[at] = lower_letter(text[at]);
        }
        if (at < text.size() && white_space.find(text[at]) == std::string_view::npos) {
            before_last = std::exchange(last, at);
        }
    }
    return text;
}

/// Receives each token from the library. How far the input has been read gives the token's place.
class NodeBuilder final : public nlohmann::json::json_sax_t {
public:
    NodeBuilder(JsonDocument& document, int most_values)
        : document_(document), input_(as_strict_json(document.source)), most_values_(most_values) {}

    bool parse() { return nlohmann::json::sax_parse(input_, this); }

    bool null() override { return add(Kind::null); }
    bool boolean(bool value) override { return add(Kind::flag, value ? 1 : 0); }
    bool number_integer(std::int64_t value) override { return add_number(value); }
    bool number_unsigned(std::uint64_t value) override { return add_number(value); }
    bool number_float(double value, const std::string& /*text*/) override {
        return add_number(value);
    }
    bool binary(binary_t& /*value*/) override { return false; }
    bool key(std::string& text) override { return string(text); }
    bool start_object(std::size_t /*size*/) override { return open(Kind::object); }
    bool start_array(std::size_t /*size*/) override { return open(Kind::list); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool string(std::string& text) override {
        document_.texts.push_back(text);
        return add(Kind::text, 0, count_of(document_.texts) - 1);
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const std::size_t last_read = std::min(bytes_read - 1, document_.source.size());
        const std::size_t token = std::min<std::size_t>(next_token(), last_read);
        if (document_.nodes.empty() && token == document_.source.size()) {
            return refuse(0, R"(the file is empty; write an object, beginning with {"format": 1,)");
        }
        // The message goes on to quote the file, whose words must not be taken for the library's.
        const std::string_view message = error.what();
        const ParseFailure failure{message.substr(0, message.find("; last read")), good_end_, token,
                                   last_read, open_.empty() ? none : open_.back()};
        const SyntaxAdvice advice = syntax_advice(document_, failure);
        return refuse(advice.offset, "invalid JSON: " + advice.message, failure.container);
    }

private:
    [[nodiscard]] std::uint32_t first_not_of(std::string_view bytes, std::size_t from) const {
        const std::string_view text = input_.view();
        return static_cast<std::uint32_t>(
            std::min(text.find_first_not_of(bytes, from), text.size()));
    }
    [[nodiscard]] std::uint32_t next_token() const { return first_not_of(" \t\r\n,:", good_end_); }
    [[nodiscard]] std::uint32_t bytes_read() const {
        return static_cast<std::uint32_t>(
            input_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    }

    bool refuse(std::size_t offset, std::string message, int node = none) {
        document_.report(files::Severity::error, offset, node, std::move(message));
        return false;
    }

    bool add(Kind kind, double number = 0, int text = none) {
        const std::uint32_t start = next_token();
        const int index = count_of(document_.nodes);
        if (index == most_values_) {
            return refuse(start,
                          fmt::format("too many keys and values; the limit is {}, so look for "
                                      "a list, such as the walls, that is far over its own limit",
                                      most_values_));
        }
        // To find the end of a number, the library has to read one byte past it.
        good_end_ = bytes_read();
        if (kind == Kind::number && !input_.eof()) {
            --good_end_;
        }
        document_.nodes.push_back({kind, start, good_end_, index + 1, text, number});
        return true;
    }

    template <class Number>
    bool add_number(Number value) {
        return add(Kind::number, static_cast<double>(value));
    }

    bool open(Kind kind) {
        if (count_of(open_) == deepest_nesting) {
            return refuse(next_token(), fmt::format("nesting is too deep; the limit is {}, so look "
                                                    "for brackets that are not closed",
                                                    deepest_nesting));
        }
        open_.push_back(count_of(document_.nodes));
        const bool is_added = add(kind);
        document_.nodes.back().end = std::numeric_limits<int>::max();
        return is_added;
    }

    bool close() {
        JsonNode& node = document_.nodes[open_.back()];
        node.end = count_of(document_.nodes);
        node.end_offset = good_end_ = bytes_read();
        open_.pop_back();
        return true;
    }

    JsonDocument& document_;
    std::istringstream input_;
    int most_values_;
    /// The byte after the last token that was accepted.
    std::uint32_t good_end_ = 0;
    /// The nodes of the lists and objects that have yet to be closed.
    std::vector<int> open_;
};

}  // namespace

std::unique_ptr<JsonDocument> parse_json(std::string bytes, std::string file,
                                         files::Diagnostics& diagnostics, int first_line,
                                         int most_values) {
    if (files::looks_like_utf32(bytes)) {
        diagnostics.add({files::Severity::error, std::move(file), first_line, 1,
                         "the file is in UTF-32, which is not read; save it as UTF-8"});
        return nullptr;
    }
    files::DecodedText decoded = files::decode_text(std::move(bytes));
    const std::size_t good_bytes = decoded.text.size();
    const bool is_utf8 = decoded.encoding == "UTF-8";
    // Bad bytes stay in the source, so that their line can be quoted whole.
    decoded.text += is_utf8 ? decoded.undecoded : "";
    auto document = std::make_unique<JsonDocument>(std::move(file), std::move(decoded.text),
                                                   first_line, diagnostics);
    if (!decoded.complete) {
        document->report(files::Severity::error, good_bytes, none,
                         is_utf8 ? "this character is not valid UTF-8; the file may be in a legacy "
                                   "encoding such as Windows-1252 or Shift-JIS, so save it as UTF-8"
                                 : "this character is not valid UTF-16; the file may be cut short "
                                   "or damaged, so retype it and save the file as UTF-8");
        return nullptr;
    }
    // The library would take a zero byte for the end of the file.
    if (const std::size_t zero = document->source.find('\0'); zero != std::string::npos) {
        document->report(
            files::Severity::error, zero, none,
            "the file holds a zero byte, so it is not text; save it as plain text in UTF-8");
        return nullptr;
    }
    return NodeBuilder(*document, most_values).parse() ? std::move(document) : nullptr;
}

std::unique_ptr<JsonDocument> load_json(const std::filesystem::path& path,
                                        files::Diagnostics& diagnostics) {
    std::optional<std::string> bytes = read_file(path, diagnostics);
    return bytes ? parse_json(std::move(*bytes), files::to_utf8(path), diagnostics) : nullptr;
}

}  // namespace nightjar::json
