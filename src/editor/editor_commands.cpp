#include "editor/editor_commands.hpp"

#include "editor/document/references.hpp"
#include "editor/gui/gui_input.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/select_tool.hpp"

namespace nightjar {
namespace {

using Run = std::function<void(const Desk&)>;

constexpr Shortcut ctrl(SDL_Keycode key) {
    return {key, true};
}

constexpr Shortcut shifted(SDL_Keycode key) {
    return {key, false, true};
}

bool has_selection(const Desk& desk) {
    return !desk.bench.document.selection.empty();
}

bool has_one_selected(const Desk& desk) {
    return desk.bench.document.selection.size() == 1;
}

Run edit_command(const char* label,
                 const std::function<Edit(const Blueprint&, const Selection&)>& edit) {
    return [=](const Desk& desk) {
        Document& document = desk.bench.document;
        document.make(label, edit(*document.level(), document.selection));
    };
}

Run rotate_command(float degrees) {
    return edit_command("Turn", [=](const Blueprint& level, const Selection& pieces) {
        return rotate_pieces(level, pieces, degrees);
    });
}

Run reorder_command(int step) {
    return edit_command("Reorder", [=](const Blueprint& level, const Selection& pieces) {
        return reorder_piece(level, *pieces.begin(), step);
    });
}

Run close_command(Departure::Kind kind) {
    return [=](const Desk& desk) { desk.filing.depart(desk.bench.document, {kind}); };
}

void copy_selection(const Desk& desk) {
    const Document& document = desk.bench.document;
    SDL_SetClipboardText(copy_pieces(*document.level(), document.selection).c_str());
}

void cut_selection(const Desk& desk) {
    copy_selection(desk);
    edit_command("Cut", delete_pieces)(desk);
}

Selection everything_in(const Blueprint& level) {
    return level.pieces_where([](const PieceFacts& facts) { return facts.piece != Piece{}; });
}

void paste_at_cursor(const Desk& desk) {
    Document& document = desk.bench.document;
    const auto level = document.level();
    try {
        const Blueprint fragment(EditableJson(clipboard_text()), level->library());
        const Vec2 middle =
            fragment.bounds_of_all(everything_in(fragment)).value_or(Rect{}).centre();
        document.make("Paste", paste_pieces(*level, fragment,
                                            desk.bench.snap().point(desk.bench.cursor - middle)));
    } catch (const std::invalid_argument&) {
        document.remark = "The clipboard holds no pieces of a level";
    }
}

Edit duplicate_pieces(const Blueprint& level, const Selection& pieces) {
    constexpr Vec2 aside{1, 1};
    return paste_pieces(level, Blueprint(EditableJson(copy_pieces(level, pieces)), level.library()),
                        aside);
}

EditorCommand toggle(std::string_view label, SDL_Keycode key, bool Workbench::* flag) {
    return {"View", label,
            {key},  [flag](const Desk& desk) { desk.bench.*flag = !(desk.bench.*flag); },
            {},     [flag](const Desk& desk) { return desk.bench.*flag; }};
}

template <class Kind>
EditorCommand tool_command(std::string_view label, SDL_Keycode key) {
    return {"Tools", label,
            {key},   [](const Desk& desk) { desk.bench.take_up(std::make_unique<Kind>()); },
            {},      [](const Desk& desk) { return desk.bench.tool_as<Kind>() != nullptr; }};
}

Run flag_command(bool EditorRequests::* flag) {
    return [flag](const Desk& desk) { desk.requests.*flag = true; };
}

void redo(const Desk& desk) {
    desk.bench.document.redo();
}

}  // namespace

std::span<const EditorCommand> editor_commands() {
    constexpr float rotation_step = 15;
    static const std::vector<EditorCommand> commands{
        {"File", "New", ctrl(SDLK_n), close_command(Departure::Kind::open)},
        {"File", "Open…", ctrl(SDLK_o), flag_command(&EditorRequests::browses)},
        {"File", "Save", ctrl(SDLK_s),
         [](const Desk& desk) { desk.filing.save(desk.bench.document); }},
        {"File",
         "Save as…",
         {SDLK_s, true, true},
         [](const Desk& desk) { desk.filing.ask_for_a_name(desk.bench.document); }},
        {"File", "Leave the editor", ctrl(SDLK_w), close_command(Departure::Kind::leave)},
        {"File", "Quit", ctrl(SDLK_q), close_command(Departure::Kind::quit)},

        {"Edit", "Undo", ctrl(SDLK_z), [](const Desk& desk) { desk.bench.document.undo(); },
         [](const Desk& desk) { return !desk.bench.document.undo_label().empty(); }},
        {"Edit", "Redo", ctrl(SDLK_y), redo,
         [](const Desk& desk) { return !desk.bench.document.redo_label().empty(); }},
        {"", "", {SDLK_z, true, true}, redo},
        {"Edit", "Cut", ctrl(SDLK_x), cut_selection, has_selection},
        {"Edit", "Copy", ctrl(SDLK_c), copy_selection, has_selection},
        {"Edit", "Paste", ctrl(SDLK_v), paste_at_cursor},
        {"Edit", "Duplicate", ctrl(SDLK_d), edit_command("Duplicate", duplicate_pieces),
         has_selection},
        {"Edit", "Delete", {SDLK_DELETE}, edit_command("Delete", delete_pieces), has_selection},
        {"", "", {SDLK_BACKSPACE}, edit_command("Delete", delete_pieces), has_selection},
        {"Edit", "Select all", ctrl(SDLK_a),
         [](const Desk& desk) {
             desk.bench.put_tool_down();
             desk.bench.document.selection = everything_in(*desk.bench.document.level());
         }},
        {"Edit", "Turn right", {SDLK_r}, rotate_command(rotation_step), has_selection},
        {"Edit", "Turn left", shifted(SDLK_r), rotate_command(-rotation_step), has_selection},
        {"Edit", "Earlier in its list", {SDLK_PAGEUP}, reorder_command(-1), has_one_selected},
        {"Edit", "Later in its list", {SDLK_PAGEDOWN}, reorder_command(1), has_one_selected},

        tool_command<SelectTool>("Select", SDLK_v),
        tool_command<RouteTool>("Route", SDLK_t),
        tool_command<WireTool>("Wire", SDLK_w),
        {"View",
         "Whole map",
         {SDLK_HOME},
         [](const Desk& desk) { desk.bench.viewport.show(desk.bench.document.level()->map()); }},
        toggle("Snap", SDLK_g, &Workbench::is_snapping),
        toggle("Heat map", SDLK_h, &Workbench::shows_heat),
        toggle("Work light", SDLK_l, &Workbench::has_work_light),

        {"Test",
         "Run the patrols",
         {SDLK_SPACE},
         [](const Desk& desk) { desk.bench.preview->is_running = !desk.bench.preview->is_running; },
         {},
         [](const Desk& desk) { return desk.bench.preview->is_running; }},
        {"Test", "Prove", {SDLK_F7}, [](const Desk& desk) { desk.bench.studies.start_proving(); }},
        {"Test", "Play", {SDLK_F2}, flag_command(&EditorRequests::plays)},
        {"Test",
         "Play from the cursor",
         {SDLK_p},
         flag_command(&EditorRequests::plays_from_cursor)},
        {"Help", "Keys and mouse", {SDLK_F1}, flag_command(&EditorRequests::shows_help)},
    };
    return commands;
}

const EditorCommand& command_labelled(std::string_view label) {
    return *std::ranges::find(editor_commands(), label, &EditorCommand::label);
}

std::string text_of(Shortcut shortcut) {
    return std::string(shortcut.with_ctrl ? "Ctrl+" : "") + (shortcut.with_shift ? "Shift+" : "") +
           SDL_GetKeyName(shortcut.key);
}

void carry_out(const EditorCommand& command, const Desk& desk) {
    if (command.label == "Undo" && desk.bench.tool->undo_click(desk.bench.document)) {
        return;
    }
    if (command.menu != "View") {
        desk.bench.tool->finish(desk.bench.document);
    }
    if (!command.is_enabled || command.is_enabled(desk)) {
        command.run(desk);
    }
}

}  // namespace nightjar
