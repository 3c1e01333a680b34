#include "support/packs.hpp"

#include "platform/offscreen.hpp"

namespace nightjar::test {

std::string square_svg(const std::string& colour) {
    return R"(<svg width="200" height="200"><rect width="200" height="200" fill=")" + colour +
           R"("/></svg>)";
}

std::string square_png(Color colour, int side) {
    const SurfacePtr picture = make_surface(side, side);
    const auto byte = [](float part) { return static_cast<Uint8>(255 * part); };
    SDL_FillRect(
        picture.get(), nullptr,
        SDL_MapRGB(picture->format, byte(colour.red), byte(colour.green), byte(colour.blue)));
    return to_png(picture.get());
}

FileContents small_pack() {
    const std::string heron = R"("time": "day", "operatives": [{"id": "heron", "at": [3, 5]}], )";
    return {
        {"pack.json", R"({"format": 1, "name": "Owls", "author": "Ann", "ending": "Dawn came.",
                          "levels": ["one.json", "two.json"]})"},
        {"one.json", level_json(heron + R"("name": "Barn",
            "objectives": [{"id": "out", "type": "reach", "rect": [5, 4, 2, 2]}],
            "enemies": [{"id": "owl", "type": "owl", "at": [20, 15]}])",
                                2)},
        {"two.json", level_json(heron + R"("name": "Loft",
            "objectives": [{"id": "out", "type": "reach", "rect": [2, 4, 2, 2]}])",
                                2)},
        {"units/owl.json", R"({"format": 1, "like": "turret", "brain": "hooter", "sprite": "owl",
                               "stats": {"health": 77, "range": 1}})"},
        {"brains/hooter.json", R"({"format": 1, "start": "perched",
            "states": {"perched": {"enter": [{"do": "play_sound", "name": "hoot"}]}}})"},
        {"sprites/owl/base.svg", square_svg("#ff0000")},
        {"sprites/owl/wreck.png", square_png(rgb(0x0000ff), 200)},
        {"sounds/hoot.wav", contents_of(source_path("assets/sounds/enter_alert.wav"))},
    };
}

std::filesystem::path write_folder(const Scratch& scratch, const std::string& name,
                                   const FileContents& files) {
    for (const auto& [file, bytes] : files) {
        create_directories((scratch.path() / name / file).parent_path());
        (void)scratch.write(std::filesystem::path(name) / file, bytes);
    }
    return scratch.path() / name;
}

}  // namespace nightjar::test
