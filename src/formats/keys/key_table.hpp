#pragma once

// Tables that bind the keys of a JSON object to the members of a struct. A row is a key, a member,
// the format of the value, and a meaning:
//
//     {"radius", &Lamp::radius, as::number({0.5, 50}), "How far it shines, in metres."}
//
// The member's own initialiser is the key's default.

#include <algorithm>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "formats/keys/key_row.hpp"
#include "formats/keys/load_context.hpp"

namespace nightjar::formats {

/// Reads a value into its target. A key that is left out is read too, as an empty `Value`.
template <class Type>
using Reader = std::function<void(json::Value, Type&, LoadContext&)>;

/// How a C++ type is written in a file. `value_formats.hpp` has the usual ones.
template <class Type>
struct ValueFormat {
    KeyRow row = {};
    Reader<Type> read = {};
    /// Gives a default as JSON. Null for a format whose defaults are not shown to authors.
    std::function<std::string(const Type&)> write = {};
    /// A value, as JSON, to show an author who has left out a required key.
    std::string_view example = {};
    /// The keys of an object are read pass by pass, and within a pass in the table's order.
    int pass = 0;

    ValueFormat& required(std::string_view example_json = {}) {
        row.is_required = true;
        example = example_json;
        return with_no_default();
    }

    /// For a default that differs from the member's initialiser.
    ValueFormat& by_default(const Type& usual) {
        row.fallback = write(usual);
        read = [usual, inner = read](json::Value value, Type& target, LoadContext& context) {
            target = usual;
            inner(value, target, context);
        };
        write = nullptr;
        return *this;
    }

    /// For a key whose absence means "none", or "as inherited".
    ValueFormat& with_no_default() {
        write = nullptr;
        return *this;
    }

    ValueFormat& only_for(const json::Words& varieties) {
        row.only_for = varieties;
        return *this;
    }

    /// `only_with` and `not_with` describe a rule between keys. The object's own reader enforces
    /// it.
    ValueFormat& only_with(std::string_view key) {
        row.only_with = key;
        return *this;
    }
    ValueFormat& not_with(std::string_view key) {
        row.not_with = key;
        return *this;
    }

    ValueFormat& from_format(int format) {
        row.first_format = format;
        return *this;
    }

    /// For a key that depends on others that come after it in the table.
    ValueFormat& in_pass(int number) {
        pass = number;
        return *this;
    }

    /// Reads a value that refers to nothing in a level or in the assets.
    [[nodiscard]] Type read_alone(json::Value value) const {
        Type target{};
        LoadContext empty;
        read(value, target, empty);
        return target;
    }

    /// The same description, for a key that needs a function of its own.
    template <class Other>
    ValueFormat<Other> read_by(void (*reader)(json::Value, Other&, LoadContext&)) const {
        return {row, reader, nullptr, example, pass};
    }
};

/// Reports a value that is given in a level of an older format than the first that allows it.
void require_format(json::Value value, int first_format, const LoadContext& context);

/// One row of a `KeyTable`.
template <class Owner>
struct BoundKey : ValueFormat<Owner> {
    /// A key that is read into one member. `default_for` works out a default from earlier keys.
    template <class Member>
    BoundKey(std::string_view name, Member Owner::* member, const ValueFormat<Member>& format,
             std::string_view meaning = {},
             std::type_identity_t<Member (*)(const Owner&)> default_for = nullptr)
        : BoundKey(name, {format.row, nullptr, nullptr, format.example, format.pass}, meaning) {
        if (format.write && default_for == nullptr) {
            const Owner blank{};
            this->row.fallback = format.write(blank.*member);
        }
        this->read = [=, inner = format.read](json::Value value, Owner& owner,
                                              LoadContext& context) {
            if (default_for != nullptr) {
                owner.*member = default_for(owner);
            }
            inner(value, owner.*member, context);
        };
    }

    /// A key whose reader needs the whole object. With no meaning, it keeps that of its format.
    BoundKey(std::string_view name, const ValueFormat<Owner>& format, std::string_view meaning = {})
        : ValueFormat<Owner>(format) {
        this->row.name = name;
        this->row.meaning = meaning.empty() ? format.row.meaning : meaning;
    }

    /// A key that is read into a member of a member.
    template <class Part>
    BoundKey(Part Owner::* part, const BoundKey<Part>& key)
        : BoundKey(key.row.name, part, {key.row, key.read, nullptr, key.example, key.pass}) {}

    /// A key that the table only describes, because the object's own reader deals with it.
    BoundKey(const KeyRow& description) : ValueFormat<Owner>{description} {}
};

template <class Owner>
class KeyTable {
public:
    explicit KeyTable(std::vector<BoundKey<Owner>> keys) : keys_(std::move(keys)) {
        for (const BoundKey<Owner>& key : keys_) {
            rows_.push_back(key.row);
            last_pass_ = std::max(last_pass_, key.pass);
        }
    }

    [[nodiscard]] const KeyRows& rows() const { return rows_; }

    /// Reports any key that the table lacks, and reads the rest.
    void read(json::Value value, Owner& owner, LoadContext& context) const {
        (void)value.object(json::names_of(rows_));
        read_values(value, owner, context);
    }

    /// Reads the keys that suit a variety, and any in `also`. Reporting others is up to the caller.
    void read_values(json::Value value, Owner& owner, LoadContext& context,
                     std::string_view variety = {}, const json::Words& also = {}) const {
        const json::Object object(value.is_object() ? value : json::Value());
        for (int pass = 0; pass <= last_pass_; ++pass) {
            for (const BoundKey<Owner>& key : keys_) {
                const KeyRow& row = key.row;
                if (key.read && key.pass == pass &&
                    (row.suits(variety) || std::ranges::count(also, row.name) > 0)) {
                    require_format(object[row.name], row.first_format, context);
                    key.read(
                        row.is_required ? object.required(row.name, key.example) : object[row.name],
                        owner, context);
                }
            }
        }
    }

private:
    std::vector<BoundKey<Owner>> keys_;
    KeyRows rows_;
    int last_pass_ = 0;
};

}  // namespace nightjar::formats
