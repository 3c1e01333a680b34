#include "view/hud/hud.hpp"

#include "view/hud/labels.hpp"
#include "view/hud/minimap.hpp"
#include "view/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float margin = 15;
constexpr float bar_height = 56;
constexpr float objectives_width = 236;
constexpr int most_objectives_listed = 8;
constexpr int most_portraits = 3;

void draw_objectives(Kit& kit, const Scene& scene) {
    const float unit = kit.scale();
    const Level& level = scene.mission.level;
    const TextStyle heading{12.5F * unit, Weight::bold, palette::accent,
                            (objectives_width - 28) * unit};
    TextStyle line{14 * unit, Weight::regular, palette::text, (objectives_width - 48) * unit};
    const int first = std::max(0, scene.next_objective() - most_objectives_listed / 2);
    const int end = std::min(count_of(level.objectives), first + most_objectives_listed);

    float height = kit.lettering.measure(level.name, heading).y + 22 * unit;
    for (int index = first; index < end; ++index) {
        height += kit.lettering.measure(level.objectives[index].text, line).y + 5 * unit;
    }
    const Rect plate = rect_at(Vec2{margin, margin} * unit, {objectives_width * unit, height});
    draw_plate(kit, plate);

    float y = kit.lettering.draw(level.name, plate.low + Vec2{14, 11} * unit, heading).high.y;
    for (int index = first; index < end; ++index) {
        const bool is_next = index == scene.next_objective();
        line.color = is_next ? palette::text : palette::quiet_text;
        const Vec2 at{plate.low.x + 34 * unit, y + 5 * unit};
        y = kit.lettering.draw(level.objectives[index].text, at, line).high.y;
        const Vec2 bullet = at + Vec2{-14, 9} * unit;
        if (scene.state.objectives[index] == Progress::done) {
            kit.sprites.draw_icon("icons/check", bullet, 13 * unit, palette::good);
        } else if (is_next) {
            kit.sprites.draw_icon("icons/flag", bullet, 13 * unit, palette::good);
        } else {
            kit.canvas.ring(bullet, 4 * unit, 1.3F * unit, line.color);
        }
    }
}

void draw_portrait(Kit& kit, const Scene& scene, int index, Rect rect) {
    const float unit = kit.scale();
    const OperativeType& type = scene.mission.level.operatives[index].type;
    draw_plate(kit, rect, index == scene.selected ? palette::friendly : palette::panel_edge);
    kit.sprites.draw_icon(type.sprite + "/portrait", rect.low + Vec2{29, 30} * unit, 50 * unit, {});
    kit.lettering.draw(type.title, rect.low + Vec2{58, 10} * unit,
                       {14 * unit, Weight::bold, palette::text});
    kit.lettering.draw(std::to_string(index + 1), {rect.high.x - 9 * unit, rect.low.y + 6 * unit},
                       {11 * unit, Weight::regular, palette::quiet_text}, {1, 0});

    // Four pips, because a turret's bullet takes a quarter.
    constexpr int pips = 4;
    const float share = scene.state.operatives[index].health / type.stats.health;
    for (int pip = 0; pip < pips; ++pip) {
        const Vec2 corner = rect.low + Vec2{58 + 18 * static_cast<float>(pip), 35} * unit;
        const float fill = std::clamp(share * pips - static_cast<float>(pip), 0.0F, 1.0F);
        kit.canvas.fill(rect_at(corner, Vec2{16, 7} * unit), palette::panel_edge);
        kit.canvas.fill(rect_at(corner, Vec2{16 * fill, 7} * unit),
                        share > 0.5F ? palette::good : palette::danger);
    }
}

struct Button {
    Command command;
    std::string key;
    std::string label;
    bool lit = false;
};

void draw_button(Kit& kit, const Button& button, Rect rect) {
    const float unit = kit.scale();
    draw_plate(kit, rect, button.lit ? palette::accent : palette::panel_edge);
    kit.lettering.draw(button.key, rect.centre() - Vec2{0, 10 * unit},
                       {14 * unit, Weight::bold, palette::accent}, {0.5F, 0.5F});
    kit.lettering.draw(button.label, rect.centre() + Vec2{0, 11 * unit},
                       {12.5F * unit, Weight::regular, palette::text}, {0.5F, 0.5F});
}

void draw_bar(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots) {
    const float unit = kit.scale();
    Vec2 corner{margin * unit, kit.canvas.size().y - (margin + bar_height) * unit};
    const auto add = [&](float width, Command command, int number) {
        hotspots.push_back({rect_at(corner, Vec2{width, bar_height} * unit), command, number});
        corner.x += (width + 6) * unit;
        return hotspots.back().rect;
    };
    for (int index = 0; index < std::min(count_of(scene.state.operatives), most_portraits);
         ++index) {
        draw_portrait(kit, scene, index, add(142, Command::select, index));
    }
    corner.x += 6 * unit;

    const bool crawling = scene.selected != none && scene.state.operatives[scene.selected].crawling;
    std::vector<Button> buttons{{Command::crawl, "C", crawling ? "Stand" : "Crawl", crawling},
                                {Command::pause, "Space", "Pause", status.paused},
                                {Command::fast_forward, "Tab", "Faster", status.fast},
                                {Command::menu, "Esc", "Menu"}};
    if (const int rounds =
            scene.selected == none ? 0 : scene.state.operatives[scene.selected].supplies.rounds;
        rounds > 0) {
        buttons.insert(buttons.begin() + 1,
                       {Command::shoot, "G", "Fire " + std::to_string(rounds)});
    }
    for (const Button& button : buttons) {
        draw_button(kit, button, add(62, button.command, 0));
    }
}

/// Returns where the next thing may go, below it.
float draw_hint(Kit& kit, const std::string& text) {
    const float unit = kit.scale();
    const float left = (2 * margin + objectives_width) * unit;
    const float width = std::min(kit.canvas.size().x - left - (margin + 36) * unit, 600 * unit);
    const TextStyle style{15.5F * unit, Weight::regular, palette::text, width};
    const Vec2 size = kit.lettering.measure(text, style) + Vec2{36, 22} * unit;
    const Rect plate =
        rect_at({std::max((kit.canvas.size().x - size.x) / 2, left), margin * unit}, size);
    draw_plate(kit, plate, faded(palette::accent, 0.7F));
    kit.lettering.draw(text, plate.centre(), style, {0.5F, 0.5F});
    return plate.high.y;
}

}  // namespace

int hint_in(const Scene& scene) {
    const std::vector<Hint>& hints = scene.mission.level.hints;
    for (int index = count_of(hints) - 1; index >= 0 && scene.selected != none; --index) {
        if (contains(hints[index].area, scene.state.operatives[scene.selected].at)) {
            return index;
        }
    }
    return none;
}

Hotspots draw_hud(Kit& kit, const Scene& scene, const HudStatus& status, SDL_Texture* overview) {
    if (status.pain > 0) {
        draw_vignette(kit, faded(rgb(0xd01810), 0.55F * status.pain), 110);
    }
    draw_objectives(kit, scene);
    Hotspots hotspots{{draw_minimap(kit, scene, overview), Command::minimap}};
    draw_bar(kit, scene, status, hotspots);

    const int hint = hint_in(scene);
    Vec2 tag{kit.canvas.size().x / 2,
             hint == none ? 5 * kit.scale() : draw_hint(kit, scene.mission.level.hints[hint].text)};
    const auto add_tag = [&](const std::string& icon, const std::string& text, Color color) {
        tag.y += 29 * kit.scale();
        draw_tag(kit, tag, icon, text, color);
    };
    if (status.paused) {
        add_tag("pause", "Paused. You can still give orders; Space resumes.", palette::accent);
    } else if (status.fast) {
        add_tag("fast_forward", "Fast-forward", palette::accent);
    }
    if (!status.notice.empty()) {
        add_tag(status.notice_is_good ? "check" : "alarm", status.notice,
                status.notice_is_good ? palette::good : palette::danger);
    }
    // Last, so that no panel can hide a warning.
    draw_offscreen_arrows(kit, scene);
    draw_enemy_labels(kit, scene);
    return hotspots;
}

void draw_errors(Kit& kit, const std::vector<std::string>& errors) {
    constexpr std::size_t most_shown = 6;
    std::string text = "The level was not reloaded:";
    for (std::size_t index = 0; index < std::min(errors.size(), most_shown); ++index) {
        text += "\n" + errors[index];
    }
    const float unit = kit.scale();
    const Vec2 centre = kit.canvas.size() / 2;
    const TextStyle style{14 * unit, Weight::regular, palette::text, 1.6F * centre.x};
    const Vec2 size = kit.lettering.measure(text, style);
    draw_plate(kit, grown(rect_at(centre - size / 2, size), 16 * unit), palette::danger);
    kit.lettering.draw(text, centre, style, {0.5F, 0.5F});
}

}  // namespace nightjar
