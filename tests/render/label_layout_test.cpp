// Where the HUD's labels and panels fall, all through recorded missions.

#include <regex>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/play/narrator.hpp"
#include "core/ticks.hpp"
#include "platform/offscreen.hpp"
#include "render/world/figures.hpp"
#include "replay/playback.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

constexpr std::array label_windows{Vec2{1024, 600}, Vec2{1280, 720}, Vec2{1920, 1080}};
constexpr std::array label_zooms{0.35F, 1.0F, 2.0F};

/// A window whose HUD is laid out in full, but not painted, which would take most of the time.
struct HudWindow {
    // An `Offscreen` draws at twice the size of its picture.
    explicit HudWindow(Vec2 size)
        : offscreen(static_cast<int>(size.x) / 2, static_cast<int>(size.y) / 2) {}

    DrawnHud lay_out(const Scene& scene, const HudStatus& status) {
        offscreen.renderer().set_clip(raster::PixelBox{});
        const bool is_pinned = !scene.selection.pinned.is_nothing();
        const auto earlier = static_cast<long>(gfx.text_renderer.this_frame().size());
        DrawnHud drawn =
            draw_hud(gfx, scene, status, {picture.get(), is_pinned ? picture.get() : nullptr});
        offscreen.renderer().present();
        printed.assign(gfx.text_renderer.this_frame().begin() + earlier,
                       gfx.text_renderer.this_frame().end());
        return drawn;
    }

    Offscreen offscreen;
    RenderContext gfx{offscreen.renderer(), source_path("assets")};
    TexturePtr picture = offscreen.renderer().make_texture(1, 1);
    /// The words of the last layout.
    std::vector<DrawnText> printed;
};

/// The first thing wrong with a frame, or nothing.
std::string overlap_in(const Scene& scene, const DrawnHud& drawn,
                       const std::vector<DrawnText>& printed) {
    std::vector<std::pair<const char*, Rect>> taken;
    const auto what_is_under = [&](Rect rect) {
        const auto found = std::ranges::find_if(
            taken, [&](const auto& one) { return overlap(grown(rect, -0.5F), one.second); });
        return found == taken.end() ? nullptr : found->first;
    };
    for (const Rect panel : drawn.panels) {
        if (what_is_under(panel) != nullptr) {
            return fmt::format("the panel at {}, {} is over another", panel.low.x, panel.low.y);
        }
        taken.emplace_back("a panel", panel);
    }
    for (const Figure& figure : operative_figures(scene)) {
        taken.emplace_back("an operative", figure.bounds());
    }
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        if (scene.state.enemies[enemy].intent.lock) {
            taken.emplace_back("an attacker", enemy_figure(scene, enemy).bounds());
        }
    }
    for (const Rect label : drawn.labels) {
        if (const char* under = what_is_under(label)) {
            return fmt::format("the label at {}, {} is over {}", label.low.x, label.low.y, under);
        }
        taken.emplace_back("another label", label);
    }
    // Otherwise a label could escape this test by not being reported.
    for (const DrawnText& text : printed) {
        const auto holds_it = [&](Rect box) {
            const Rect loose = grown(box, 4);
            return contains(loose, text.rect.low) && contains(loose, text.rect.high);
        };
        if (std::ranges::none_of(drawn.panels, holds_it) &&
            std::ranges::none_of(drawn.labels, holds_it)) {
            return '"' + text.text + "\" is in no panel or label";
        }
    }
    return {};
}

/// Lays out the HUD of a run at every zoom and window size.
class LabelInspector {
public:
    explicit LabelInspector(const Mission& mission) : mission_(mission) {}

    void follow(const State& state, const Events& events) {
        const Scene scene = scene_of(state, near_);
        for (const Event& event : events) {
            narrator_.react(scene, event);
        }
        narrator_.update(scene, seconds_per_tick, false);
    }

    /// Each look leads with another operative, and has other aids switched on.
    std::string look(const State& state) {
        ++looks_;
        for (HudWindow& window : windows_) {
            for (const float zoom : label_zooms) {
                Camera camera(mission_.level.terrain.bounds(), window.gfx.canvas.size());
                camera.set_zoom(zoom * Camera::usual_zoom);
                camera.frame(state.operatives[leader_in(state)].at);
                const Scene scene = scene_of(state, camera);
                HudStatus status = narrator_.status(scene, {settings_.bindings});
                status.paused = looks_ % 2 == 0;
                status.highlights_usables = looks_ % 3 == 0;
                const DrawnHud drawn = window.lay_out(scene, status);
                labels_seen += count_of(drawn.labels);
                const std::string fault = overlap_in(scene, drawn, window.printed);
                if (!fault.empty()) {
                    return fmt::format("at {:.2f} s, {} wide, zoom {}: {}", to_seconds(state.tick),
                                       camera.screen().x, zoom, fault);
                }
            }
            window.gfx.text_renderer.end_frame();
        }
        return {};
    }

    int labels_seen = 0;

private:
    [[nodiscard]] int leader_in(const State& state) const {
        return looks_ % count_of(state.operatives);
    }

    [[nodiscard]] Scene scene_of(const State& state, const Camera& camera) const {
        Scene scene{mission_, state, camera};
        scene.selection.group = {leader_in(state)};
        scene.selection.pinned = looks_ % 5 == 0 ? Target::enemy(0) : Target{};
        scene.selection.focus = looks_ % 7 == 0 ? looks_ % count_of(state.enemies) : none;
        return scene;
    }

    const Mission& mission_;
    Camera near_{mission_.level.terrain.bounds(), label_windows[1]};
    std::array<HudWindow, 3> windows_{HudWindow(label_windows[0]), HudWindow(label_windows[1]),
                                      HudWindow(label_windows[2])};
    Settings settings_;
    Effects effects_;
    Narrator narrator_{settings_, effects_, nullptr};
    int looks_ = 0;
};

/// The parameter is how the paths of a mission's scenarios begin.
class Labels : public testing::TestWithParam<std::string> {};

TEST_P(Labels, NeverCoverAnOperativeAnAttackerALabelOrAPanel) {
    const std::regex wanted(".*/" + GetParam() + "-(win-main|running-straight|win-after).*");
    int labels_seen = 0;
    for (const auto& file : files_under(source_path("tests/scenarios"), ".json")) {
        if (!std::regex_match(file.string(), wanted)) {
            continue;
        }
        const Scenario scenario = scenario_at(file);
        const Mission mission(scenario.level);
        LabelInspector inspector(mission);
        State state = without_birds(starting_state(mission, scenario));
        while (!has_ended(scenario, state)) {
            Events events;
            tick_with(mission, state, scenario, events);
            inspector.follow(state, events);
            const bool is_a_fight = std::ranges::any_of(
                state.enemies, [](const Enemy& one) { return bool(one.intent.lock); });
            if (state.tick % (is_a_fight ? ticks_per_second / 4 : 2 * ticks_per_second) == 0) {
                ASSERT_EQ(inspector.look(state), "") << file.filename();
            }
        }
        labels_seen += inspector.labels_seen;
    }
    EXPECT_GT(labels_seen, 500);
}

std::vector<std::string> missions_with_labels() {
    std::vector<std::string> starts{"missions/harrow-manor", "missions/pump-house",
                                    "missions/river-relay"};
    for (const std::string& file : campaign_files()) {
        starts.push_back("campaign/" + number_of(file));
    }
    for (const std::string& file : classic_files()) {
        starts.push_back("missions/" + number_of(file));
    }
    return starts;
}

INSTANTIATE_TEST_SUITE_P(Missions, Labels, testing::ValuesIn(missions_with_labels()),
                         [](const auto& mission) {
                             return std::regex_replace(mission.param, std::regex("[/-]"), "_");
                         });

TEST(HudLayout, HoldsFourOperativesWithFiveAbilitiesEach) {
    Level level = parse_level(level_json(R"("operatives": [{"id": "a", "at": [16, 15]},
        {"id": "b", "at": [18, 15]}, {"id": "c", "at": [20, 15]}, {"id": "d", "at": [22, 15]}])",
                                         2));
    for (auto& operative : level.operatives) {
        operative.type.abilities = {Ability::knife, Ability::stone, Ability::grain, Ability::decoy,
                                    Ability::charge};
    }
    const Mission mission(level);
    const State state = starting_state(mission);
    const Bindings bindings;
    for (const Vec2 size : {Vec2{1024, 600}, Vec2{1024, 768}, Vec2{2560, 1080}}) {
        HudWindow window(size);
        const Camera camera(mission.level.terrain.bounds(), size);
        const Scene scene{mission, state, camera, {.group = {3}, .pinned = Target::operative(0)}};
        const DrawnHud drawn = window.lay_out(
            scene, {.paused = true,
                    .message = Message{"A word from Heron", {}, "", Target::operative(0)},
                    .keys = Prompts{bindings}.all()});
        EXPECT_EQ(overlap_in(scene, drawn, window.printed), "");
        const Rect middle{size * 0.25F, size * 0.75F};
        for (const Rect panel : drawn.panels) {
            EXPECT_FALSE(overlap(panel, middle)) << "panels stay at the edges";
            EXPECT_TRUE(contains(Rect{{}, size}, panel.low) &&
                        contains(Rect{{}, size}, panel.high));
        }
        for (const char* word : {"Knife", "Stone", "Grain", "Decoy", "Charge", "Pistol"}) {
            EXPECT_THAT(window.printed, testing::Contains(testing::Field(&DrawnText::text, word)));
        }
    }
}

TEST(HudLayout, AVerdictAndTheSquadsArrowsFindRoomFromAnywhereOnTheEdge) {
    const Mission mission = mission_with(R"("operatives": [{"id": "a", "at": [16, 15]},
        {"id": "b", "at": [18, 15]}, {"id": "c", "at": [20, 15]}, {"id": "d", "at": [22, 15]}])",
                                         2);
    const State state = starting_state(mission);
    const Vec2 size = label_windows.front();
    HudWindow window(size);
    const Camera camera(mission.level.terrain.bounds(), size);
    const Scene scene{mission, state, camera, {.group = {0}}};
    const DrawnHud drawn = window.lay_out(scene, {.paused = true});
    const Polygon corners = corners_of(Rect{{}, size});
    for (const Segment edge : edges_of(corners)) {
        for (int step = 0; step < 12; ++step) {
            const Vec2 pixel = lerp(edge.from, edge.to, static_cast<float>(step) / 12);
            LabelLayout labels(window.gfx, scene);
            labels.add(Tag{"eye", "Seen in 5.7 s by the guard", {}}, {pixel, 8}, ui::rank::verdict,
                       ui::Side::above);
            for (int arrow = 0; arrow < 4; ++arrow) {
                labels.add(ui::Sign{.picture = "icons/eye", .color = {}, .arrow = 0}, {pixel, 0},
                           ui::rank::detail, ui::Side::on);
            }
            EXPECT_EQ(labels.draw(drawn.panels).size(), 5U) << pixel.x << ", " << pixel.y;
        }
    }
}

}  // namespace
}  // namespace nightjar::test
