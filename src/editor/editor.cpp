#include "editor/editor.hpp"

#include <utility>

#include "editor/gui/widgets.hpp"
#include "editor/input.hpp"
#include "editor/overlay.hpp"
#include "editor/panels/panels.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_files.hpp"

namespace nightjar::editor {
namespace {

/// How much daylight the Work light option adds to the preview.
constexpr float work_light = 0.3F;

// Sizes in UI units.
constexpr float top_bar_height = 62;
constexpr float bottom_bar_height = 62;
constexpr float palette_width = 256;
constexpr float inspector_width = 300;
constexpr float quiet_findings_height = 36;
/// The fraction of the right column's height that the Findings panel takes, when it has any.
constexpr float findings_share = 0.27F;

/// The level's text, with the free operatives moved to start in a cluster around `place`.
std::string with_squad_at(const LevelSnapshot& level, Vec2 place) {
    constexpr float spacing = 0.7F;
    const Selection squad = level.pieces_where([](const PieceInfo& info) {
        return info.piece.list == "operatives" && !info.value.peek("captive").flag();
    });
    float order = 0;
    const auto gather = [&](Geometries& geometries) {
        for (Geometry& geometry : geometries) {
            geometry.points = {place +
                               direction_of(order * golden_angle) * (spacing * std::sqrt(order))};
        }
        ++order;
    };
    return reshape_pieces(level, squad, gather).json.text();
}

}  // namespace

Editor::Editor(platform::Window& window, render::RenderContext& gfx,
               const formats::AssetDatabase& library, const EditorFolders& folders,
               const LevelToOpen& opening)
    : gfx_(&gfx),
      assets_(library),
      files_(folders, opening),
      tracings_(folders.tracings()),
      gui_(window) {
    start_workspace();
}

void Editor::start_workspace() {
    // The old level's analysis may still be reading the assets.
    workspace_.reset();
    assets_.look_for_changes(files_);
    assets_.take_changes();
    workspace_ = std::make_unique<Workspace>(*gfx_, assets_.library(), files_.file().saved());
    files::Diagnostics diagnostics;
    TracedPicture& tracing = workspace_->tracing;
    tracing.restore(tracings_.load(files_.file().path(), diagnostics));
    if (diagnostics.error_count() > 0) {
        tracing.problem = diagnostics.lines().front();
    }
    if (!tracing.problem.empty()) {
        workspace_->document.status = "The traced picture is not shown. " + tracing.problem;
    }
    run_panels(0);
}

void Editor::remember_tracing() {
    if (!files_.has_a_name() || workspace_->tool->is_busy() ||
        ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        return;
    }
    try {
        tracings_.save(files_.file().path(), workspace_->tracing.settings);
    } catch (const std::runtime_error& error) {
        workspace_->document.status =
            std::string("The traced picture will not be remembered: ") + error.what();
    }
}

bool Editor::follow_pack() {
    Workspace& workspace = *workspace_;
    const bool has_changed = !workspace.document.has_draft() && assets_.look_for_changes(files_);
    if (has_changed) {
        workspace.analysis.stop_and_wait();
        assets_.take_changes();
        workspace.document.read_again();
        workspace.pictures.forget();
    }
    workspace.pack_fault = assets_.fault();
    return has_changed;
}

std::optional<level::Level> Editor::level_to_play(const std::string& text) const {
    return workspace_->pack_fault.empty()
               ? level_from(text, files::to_utf8(files_.file().path()), assets_.library())
               : std::nullopt;
}

void Editor::take(const SDL_Event& event) {
    if (event.type == SDL_DROPFILE) {
        take_dropped_file(reinterpret_cast<const char8_t*>(event.drop.file));
    }
    gui_.input.take(event);
}

void Editor::take_dropped_file(const std::filesystem::path& file) {
    Workspace& workspace = *workspace_;
    if (files_.question != FileController::Question::nothing || formats::pack_named_by(file)) {
        return;
    }
    workspace.reset_tool();
    if (file.extension() == ".json") {
        files_.request_close(workspace.document, {CloseRequest::Kind::open, {file}});
        return;
    }
    workspace.tracing.open(file, workspace.document.level()->map());
    run_command(command_labelled("Trace"), {workspace, files_, requests_});
}

void Editor::open(const LevelToOpen& opening) {
    try {
        files_ = FileController(files_.folders(), opening);
    } catch (const std::runtime_error& error) {
        files_.show_error(error.what());
        return;
    }
    start_workspace();
}

void Editor::match_camera(const render::Camera& camera) {
    workspace_->viewport.pixels_per_metre = camera.pixels_per_metre();
    workspace_->viewport.centre = camera.to_world(workspace_->viewport.pixels.centre());
}

void Editor::change_kit(render::RenderContext& gfx) {
    gfx_ = &gfx;
    gui_.font.forget_atlas();
    workspace_->preview.emplace(gfx, assets_.library());
    workspace_->preview->follow(workspace_->document, 0);
    workspace_->pictures.forget();
    workspace_->tracing.forget_texture();
}

bool Editor::is_animating() const {
    const LevelAnalysis& analysis = workspace_->analysis;
    return workspace_->preview->is_running || analysis.is_proving() ||
           workspace_->pictures.is_painting() || !analysis.are_findings_fresh() ||
           (workspace_->shows_heat && !analysis.is_heat_fresh()) ||
           workspace_->document.status + workspace_->pack_fault != status_drawn_;
}

render::Camera Editor::camera() const {
    return workspace_->viewport.camera(workspace_->document.level()->map(), gfx_->canvas.size());
}

void Editor::lay_out_panels(const CommandContext& context) {
    const Vec2 screen = gfx_->canvas.size();
    const Rect map{{gui::scaled(palette_width), gui::scaled(top_bar_height)},
                   screen - Vec2{gui::scaled(inspector_width), gui::scaled(bottom_bar_height)}};
    const LevelAnalysis& analysis = workspace_->analysis;
    const bool has_news = !workspace_->pack_fault.empty() || !analysis.findings().empty() ||
                          analysis.is_proving() || analysis.verdict() != nullptr;
    const float divide = std::round(map.high.y - (has_news ? findings_share * map.size().y
                                                           : gui::scaled(quiet_findings_height)));
    workspace_->viewport.pixels = map;
    if (workspace_->viewport.pixels_per_metre == 0) {
        workspace_->viewport.show(workspace_->document.level()->map());
    }
    show_top_bar(context, {{}, {screen.x, map.low.y}});
    palette_.show(context, {{0, map.low.y}, {map.low.x, map.high.y}});
    inspector_.show(context, {{map.high.x, map.low.y}, {screen.x, divide}});
    show_findings(context, {{map.high.x, divide}, {screen.x, map.high.y}});
    show_bottom_bar(context, {{0, map.high.y}, screen});
    show_open_dialog(context, known_levels, path_to_open_);
    show_help_dialog(requests_.shows_help);
    show_file_dialog(files_, workspace_->document);
}

void Editor::run_panels(double seconds) {
    Workspace& workspace = *workspace_;
    const CommandContext context{workspace, files_, requests_};
    gui_.begin_frame(*gfx_, seconds);
    // Read before the panels run, so that a key that closes a field or dialog is not also a
    // shortcut.
    const bool was_typing = ImGui::GetIO().WantTextInput;
    const bool had_popup = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
        const bool is_on_a_panel = ImGui::GetIO().WantCaptureMouse;
        if (is_on_a_panel && workspace.tool->is_busy()) {
            workspace.tool->finish(workspace.document);
        } else if (!workspace.tool->is_busy()) {
            workspace.document.commit();
        }
    }
    lay_out_panels(context);
    if (!had_popup) {
        handle_shortcuts(context, was_typing);
    }
    handle_map_mouse(workspace, camera());
    if (workspace.tool->is_done()) {
        workspace.reset_tool();
    }
    if (!workspace.tool->is_busy() && !ImGui::IsAnyItemActive()) {
        workspace.document.commit();
    }
    gui_.end_frame();
}

std::optional<EditorRequest> Editor::take_request() {
    if (const std::optional<CloseRequest> close_request = files_.take_close_request()) {
        if (close_request->kind != CloseRequest::Kind::open) {
            const bool quits = close_request->kind == CloseRequest::Kind::quit;
            return EditorRequest{quits ? EditorRequest::Kind::quit : EditorRequest::Kind::leave};
        }
        open(close_request->opening);
    }
    const bool is_from_cursor = std::exchange(requests_.plays_from_cursor, false);
    if (!std::exchange(requests_.plays, false) && !is_from_cursor) {
        return std::nullopt;
    }
    Document& document = workspace_->document;
    const std::string text =
        is_from_cursor ? with_squad_at(*document.level(), workspace_->cursor) : document.text();
    std::optional<level::Level> level = level_to_play(text);
    if (!level) {
        document.status = "The level cannot be played until its errors are mended. See Findings.";
        return std::nullopt;
    }
    files_.write_recovery_copy(document);
    return EditorRequest{EditorRequest::Kind::play, std::move(*level)};
}

std::optional<EditorRequest> Editor::update(double seconds) {
    // A slow frame may have queued several clicks or keys, and each needs its own ImGui frame.
    constexpr int most_frames_of_panels = 16;
    std::optional<EditorRequest> request;
    for (int frame = 0;
         frame == 0 || (frame < most_frames_of_panels && gui_.input.is_waiting() && !request);
         ++frame) {
        run_panels(frame == 0 ? seconds : 0);
        remember_tracing();
        request = take_request();
    }
    Document& document = workspace_->document;
    if (!request) {
        files_.update(document, seconds);
        if (assets_.is_time_to_look(seconds)) {
            follow_pack();
        }
    }
    workspace_->preview->follow(document, seconds);
    workspace_->analysis.follow(document.committed(), workspace_->shows_heat);
    return request;
}

void Editor::draw(render::RenderScaler& render_scaler) {
    workspace_->pictures.paint_wanted(*gfx_);
    const render::Camera view = camera();
    workspace_->preview->draw(render_scaler, view, workspace_->has_work_light ? work_light : 0);
    workspace_->tracing.draw(gfx_->canvas, view);
    draw_editor_overlay(*gfx_, view, *workspace_);
    gui_.draw(*gfx_);
    status_drawn_ = workspace_->document.status + workspace_->pack_fault;
}

}  // namespace nightjar::editor
