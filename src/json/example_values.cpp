#include "json/example_values.hpp"

#include <map>

namespace nightjar {

std::string_view example_value_of(std::string_view key) {
    // A key that means different things in different places, such as `type`, is not here.
    static const std::map<std::string_view, std::string_view> examples{
        {"at", "[10, 5]"},
        {"count", "20"},
        {"direction", "[1, 0]"},
        {"facing", "90"},
        {"format", "1"},
        {"fov", "60"},
        {"from", "[1, 1]"},
        {"id", R"("any_name")"},
        {"if", R"("sees_operative")"},
        {"level", R"("yard.json")"},
        {"range", "8"},
        {"rect", "[10, 5, 4, 3]"},
        {"seconds", "10"},
        {"size", "[40, 30]"},
        {"states", R"({"watch": {"actions": ["sweep"]}})"},
        {"surface", R"("gravel")"},
        {"t", "0"},
        {"target", R"("its_id")"},
        {"text", R"("Keep low here.")"},
        {"title", R"("watchman")"},
        {"who", R"("an_operative_id")"},
    };
    const auto found = examples.find(key);
    return found == examples.end() ? std::string_view() : found->second;
}

}  // namespace nightjar
