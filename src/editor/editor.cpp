#include "editor/editor.hpp"

#include <utility>

#include "editor/gui/widgets.hpp"
#include "editor/input.hpp"
#include "editor/overlay.hpp"
#include "editor/panels/panels.hpp"
#include "files/files.hpp"

namespace nightjar {
namespace {

/// How much daylight the Work light option adds to the preview.
constexpr float work_light = 0.3F;

// Sizes in UI units.
constexpr float top_bar_height = 62;
constexpr float bottom_bar_height = 62;
constexpr float palette_width = 240;
constexpr float inspector_width = 300;
/// The fraction of the right column's height that the Findings panel takes.
constexpr float findings_share = 0.27F;

/// The level's text, with the free operatives moved to start in a cluster around `place`.
std::string with_squad_at(const Blueprint& level, Vec2 place) {
    constexpr float spacing = 0.7F;
    constexpr float golden_angle = 137.5F;
    const Selection squad = level.pieces_where([](const PieceFacts& facts) {
        return facts.piece.list == "operatives" && !facts.value.peek("captive").flag();
    });
    float order = 0;
    const auto gather = [&](Figures& figures) {
        for (Figure& figure : figures) {
            figure.points = {place +
                             direction_of(order * golden_angle) * (spacing * std::sqrt(order))};
        }
        ++order;
    };
    return reshaping(level, squad, gather).json.text();
}

}  // namespace

Editor::Editor(Window& window, Kit& kit, const Library& library, const EditorFolders& folders,
               const Opening& opening)
    : kit_(&kit),
      library_(library),
      filing_(folders, opening),
      gui_(window),
      bench_(std::make_unique<Workbench>(kit, library, filing_.file().saved())) {
    run_panels(0);
}

void Editor::open(const Opening& opening) {
    try {
        filing_ = Filing(filing_.folders(), opening);
    } catch (const std::runtime_error& error) {
        filing_.complain(error.what());
        return;
    }
    bench_ = std::make_unique<Workbench>(*kit_, library_, filing_.file().saved());
    run_panels(0);
}

void Editor::look_as(const Camera& camera) {
    bench_->viewport.pixels_per_metre = camera.pixels_per_metre();
    bench_->viewport.centre = camera.to_world(bench_->viewport.pixels.centre());
}

void Editor::change_kit(Kit& kit) {
    kit_ = &kit;
    gui_.font.forget_atlas();
    bench_->preview.emplace(kit, library_);
    bench_->preview->follow(bench_->document.level(), false, 0);
}

bool Editor::is_in_motion() const {
    const Studies& studies = bench_->studies;
    return bench_->preview->is_running || studies.is_proving() || !studies.are_findings_fresh() ||
           (bench_->shows_heat && !studies.is_heat_fresh()) ||
           bench_->document.remark != remark_drawn_;
}

Camera Editor::camera() const {
    return bench_->viewport.camera(bench_->document.level()->map(), kit_->canvas.size());
}

void Editor::lay_out_panels(const Desk& desk) {
    const Vec2 screen = kit_->canvas.size();
    const Rect map{{gui::scaled(palette_width), gui::scaled(top_bar_height)},
                   screen - Vec2{gui::scaled(inspector_width), gui::scaled(bottom_bar_height)}};
    const float divide = std::round(map.high.y - findings_share * map.size().y);
    bench_->viewport.pixels = map;
    if (bench_->viewport.pixels_per_metre == 0) {
        bench_->viewport.show(bench_->document.level()->map());
    }
    show_top_bar(desk, {{}, {screen.x, map.low.y}});
    show_palette(*bench_, {{0, map.low.y}, {map.low.x, map.high.y}});
    inspector_.show(desk, {{map.high.x, map.low.y}, {screen.x, divide}});
    show_findings(desk, {{map.high.x, divide}, {screen.x, map.high.y}});
    show_bottom_bar(desk, {{0, map.high.y}, screen});
    show_open_dialog(desk, known_levels, path_to_open_);
    show_help_dialog(requests_.shows_help);
    show_filing_dialog(filing_, bench_->document);
}

void Editor::run_panels(double seconds) {
    Workbench& bench = *bench_;
    const Desk desk{bench, filing_, requests_};
    gui_.begin_frame(*kit_, seconds);
    // Read before the panels run, so that a key that closes a field or dialog is not also a
    // shortcut.
    const bool was_typing = ImGui::GetIO().WantTextInput;
    const bool had_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        const bool is_on_a_panel = ImGui::GetIO().WantCaptureMouse;
        if (is_on_a_panel && bench.tool->is_busy()) {
            bench.tool->finish(bench.document);
        } else if (!bench.tool->is_busy()) {
            bench.document.settle();
        }
    }
    lay_out_panels(desk);
    if (!had_popup) {
        handle_shortcuts(desk, was_typing);
    }
    handle_map_mouse(bench, camera());
    if (bench.tool->is_done()) {
        bench.put_tool_down();
    }
    if (!bench.tool->is_busy() && !ImGui::IsAnyItemActive()) {
        bench.document.settle();
    }
    gui_.end_frame();
}

std::optional<EditorWish> Editor::take_request() {
    if (const std::optional<Departure> departure = filing_.take_departure()) {
        if (departure->kind != Departure::Kind::open) {
            const bool quits = departure->kind == Departure::Kind::quit;
            return EditorWish{quits ? EditorWish::Kind::quit : EditorWish::Kind::leave};
        }
        open(departure->opening);
    }
    const bool is_from_cursor = std::exchange(requests_.plays_from_cursor, false);
    if (!std::exchange(requests_.plays, false) && !is_from_cursor) {
        return std::nullopt;
    }
    Document& document = bench_->document;
    const std::string text =
        is_from_cursor ? with_squad_at(*document.level(), bench_->cursor) : document.text();
    std::optional<Level> level = level_from(text, to_utf8(filing_.file().path()), library_);
    if (!level) {
        document.remark = "The level cannot be played until its errors are mended. See Findings.";
        return std::nullopt;
    }
    filing_.write_recovery_copy(document);
    return EditorWish{EditorWish::Kind::play, std::move(*level)};
}

std::optional<EditorWish> Editor::update(double seconds) {
    // A slow frame may have queued several clicks or keys, and each needs its own ImGui frame.
    constexpr int most_frames_of_panels = 16;
    std::optional<EditorWish> request;
    for (int frame = 0;
         frame == 0 || (frame < most_frames_of_panels && gui_.input.is_waiting() && !request);
         ++frame) {
        run_panels(frame == 0 ? seconds : 0);
        request = take_request();
    }
    Document& document = bench_->document;
    if (!request) {
        filing_.update(document, seconds);
    }
    bench_->preview->follow(document.level(), document.has_draft(), seconds);
    bench_->studies.follow(document.settled(), bench_->shows_heat);
    return request;
}

void Editor::draw(Projector& projector) {
    const Camera view = camera();
    bench_->preview->draw(projector, view, bench_->has_work_light ? work_light : 0);
    draw_editor_overlay(*kit_, view, *bench_);
    gui_.draw(*kit_);
    remark_drawn_ = bench_->document.remark;
}

}  // namespace nightjar
