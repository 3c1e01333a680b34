#include "view/hud/bar.hpp"

#include "sim/squad/gadgets.hpp"
#include "sim/squad/tasks.hpp"
#include "view/hud/slots.hpp"
#include "view/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float button_gap = 6;
constexpr Vec2 portrait_size{142, 56};
constexpr Vec2 button_size{64, 56};
constexpr int most_portraits = 6;

struct Button {
    Command command;
    int number = 0;
    std::string key;
    std::string icon;
    std::string label;
    bool is_lit = false;
    /// How many are left, for a task that uses something up.
    std::optional<int> count = {};
    /// The share of its cooldown that is still to run.
    float cooling = 0;
};

/// The icon for whatever keeps an operative from being an ordinary target, or empty.
std::string condition_of(const Scene& scene, const Operative& operative) {
    if (operative.hideout != none) {
        return "hide";
    }
    if (operative.crawling) {
        return scene.mission.thickets.contains(operative.at) ? "bush" : "crawl";
    }
    return operative.disguised ? "uniform" : "";
}

void draw_portrait(Kit& kit, const Scene& scene, int index, Rect rect) {
    const float unit = kit.scale();
    const OperativeType& type = scene.mission.level.operatives[index].type;
    const Operative& operative = scene.state.operatives[index];
    const bool is_chosen = scene.attention.includes(index);
    draw_plate(kit, rect, is_chosen ? palette::friendly : palette::panel_edge,
               index == scene.selected() ? rgb(0x15304a, 0.92F) : palette::panel);
    kit.sprites.draw_icon((operative.disguised ? "disguise" : type.sprite) + "/portrait",
                          rect.low + Vec2{29, 30} * unit, 50 * unit, {});
    kit.lettering.draw(type.title, rect.low + Vec2{58, 10} * unit,
                       {14 * unit, Weight::bold, palette::text});
    kit.lettering.draw(std::to_string(index + 1), {rect.high.x - 7 * unit, rect.low.y + 4 * unit},
                       {11 * unit, Weight::regular, palette::quiet_text}, {1, 0});
    if (const std::string icon = condition_of(scene, operative); !icon.empty()) {
        kit.canvas.disc(rect.low + Vec2{13, 13} * unit, 10 * unit, palette::panel);
        kit.sprites.draw_icon("icons/" + icon, rect.low + Vec2{13, 13} * unit, 15 * unit,
                              palette::good);
    }

    // Four pips, because a turret's bullet takes a quarter.
    constexpr int pips = 4;
    const float share = operative.health / type.stats.health;
    for (int pip = 0; pip < pips; ++pip) {
        const Vec2 corner = rect.low + Vec2{58 + 18 * static_cast<float>(pip), 35} * unit;
        const float fill = std::clamp(share * pips - static_cast<float>(pip), 0.0F, 1.0F);
        kit.canvas.fill(rect_at(corner, Vec2{16, 7} * unit), palette::panel_edge);
        kit.canvas.fill(rect_at(corner, Vec2{16 * fill, 7} * unit),
                        share > 0.5F ? palette::good : palette::danger);
    }
}

void draw_button(Kit& kit, const Button& button, Rect rect) {
    const float unit = kit.scale();
    const bool is_ready = button.count != 0 && button.cooling == 0;
    const Color color = is_ready ? palette::text : faded(palette::quiet_text, 0.6F);
    draw_plate(kit, rect, button.is_lit ? palette::accent : palette::panel_edge,
               button.is_lit ? rgb(0x3a3012, 0.92F) : palette::panel);
    if (button.cooling > 0) {
        const Rect inner = grown(rect, -3 * unit);
        kit.canvas.fill({{inner.low.x, inner.high.y - inner.size().y * button.cooling}, inner.high},
                        faded(palette::quiet_text, 0.25F));
    }
    const Vec2 upper = rect.centre() - Vec2{0, 7 * unit};
    if (button.icon.empty()) {
        kit.lettering.draw(button.key, upper, {13 * unit, Weight::bold, palette::accent},
                           {0.5F, 0.5F});
    } else {
        kit.sprites.draw_icon("icons/" + button.icon, upper, 25 * unit, color);
        kit.lettering.draw(button.key, rect.low + Vec2{6, 3} * unit,
                           {12 * unit, Weight::bold, palette::accent});
    }
    kit.lettering.draw(button.label, rect.centre() + Vec2{0, 16 * unit},
                       {11.5F * unit, Weight::regular, color}, {0.5F, 0.5F});
    if (button.count) {
        kit.lettering.draw(std::to_string(*button.count),
                           {rect.high.x - 5 * unit, rect.low.y + 3 * unit},
                           {11 * unit, Weight::bold, color}, {1, 0});
    }
}

Button task_button(const Scene& scene, OrderKind kind, Command command, int number,
                   std::string key) {
    const int who = scene.selected();
    const Operative& self = scene.state.operatives[who];
    const TaskRow& row = row_of(kind);
    Button button{command, number, std::move(key), words_for(kind).icon, words_for(kind).label};
    button.is_lit =
        scene.attention.armed == kind || (kind == OrderKind::disguise && self.disguised);
    if (kind == OrderKind::radio &&
        scene.state.gadgets[decoy_of(scene.state, who)].ticks_left > 0) {
        button.is_lit = true;
        button.label = "Stop";
    }
    if (row.cost != nullptr) {
        button.count = self.supplies.*row.cost;
    }
    if (const int ticks = ticks_until_ready(scene.mission, scene.state, who, kind); ticks > 0) {
        button.cooling = static_cast<float>(to_seconds(ticks)) /
                         scene.mission.operative_stats(who).*row.cooldown;
    }
    return button;
}

std::vector<Button> buttons_of_leader(const Scene& scene) {
    const int who = scene.selected();
    if (who == none) {
        return {};
    }
    const Operative& self = scene.state.operatives[who];
    const OperativeType& type = scene.mission.level.operatives[who].type;
    std::vector<Button> buttons{{Command::crawl, 0, "C", self.crawling ? "stand" : "crawl",
                                 self.crawling ? "Stand" : "Crawl", self.crawling}};
    constexpr std::array keys{"Q", "E", "F"};
    for (int slot = 0; slot < count_of(type.abilities); ++slot) {
        const OrderKind kind = task_of(type.abilities[slot], scene.state, who);
        buttons.push_back(task_button(scene, kind, Command::ability, slot, keys[slot]));
    }
    if (type.stats.rounds > 0 || self.supplies.rounds > 0) {
        buttons.push_back(task_button(scene, OrderKind::shoot, Command::pistol, 0, "G"));
    }
    return buttons;
}

}  // namespace

void draw_bar(Kit& kit, const Scene& scene, const HudStatus& status, Hotspots& hotspots) {
    const float unit = kit.scale();
    const Vec2 origin{hud_margin * unit, kit.canvas.size().y - (hud_margin + button_size.y) * unit};
    Vec2 corner = origin;
    for (int index = std::min(count_of(scene.state.operatives), most_portraits) - 1; index >= 0;
         --index) {
        if (!scene.state.operatives[index].captive) {
            hotspots.push_back({rect_at(corner, portrait_size * unit), Command::select, index});
            draw_portrait(kit, scene, index, hotspots.back().rect);
            corner.y -= (portrait_size.y + button_gap) * unit;
        }
    }

    corner = origin + Vec2{portrait_size.x + button_gap, 0} * unit;
    const std::vector<Button> game_buttons{
        {Command::pause, 0, "Space", "", "Pause", status.paused},
        {Command::fast_forward, 0, "Tab", "", "Faster", status.fast},
        {Command::quicksave, 0, "F5", "", "Save"},
        {Command::menu, 0, "Esc", "", "Menu"}};
    for (const std::vector<Button>& set : {buttons_of_leader(scene), game_buttons}) {
        corner.x += 2 * button_gap * unit;
        for (const Button& button : set) {
            hotspots.push_back(
                {rect_at(corner, button_size * unit), button.command, button.number});
            draw_button(kit, button, hotspots.back().rect);
            corner.x += (button_size.x + button_gap) * unit;
        }
    }
}

}  // namespace nightjar
