#include "editor/editor_commands.hpp"

#include "editor/document/references.hpp"
#include "editor/gui/gui_input.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/select_tool.hpp"
#include "editor/tools/trace_tool.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::editor {
namespace {

using Run = std::function<void(const CommandContext&)>;

constexpr Shortcut ctrl(SDL_Keycode key) {
    return {key, true};
}

constexpr Shortcut shifted(SDL_Keycode key) {
    return {key, false, true};
}

bool has_selection(const CommandContext& context) {
    return !context.workspace.document.selection.empty();
}

bool has_one_selected(const CommandContext& context) {
    return context.workspace.document.selection.size() == 1;
}

Run edit_command(const char* label,
                 const std::function<Edit(const LevelSnapshot&, const Selection&)>& edit) {
    return [=](const CommandContext& context) {
        Document& document = context.workspace.document;
        document.apply(label, edit(*document.level(), document.selection));
    };
}

Run rotate_command(float degrees) {
    return edit_command("Turn", [=](const LevelSnapshot& level, const Selection& pieces) {
        return rotate_pieces(level, pieces, degrees);
    });
}

Run reorder_command(int step) {
    return edit_command("Reorder", [=](const LevelSnapshot& level, const Selection& pieces) {
        return reorder_piece(level, *pieces.begin(), step);
    });
}

Run close_command(CloseRequest::Kind kind) {
    return [=](const CommandContext& context) {
        context.files.request_close(context.workspace.document, {kind});
    };
}

void copy_selection(const CommandContext& context) {
    const Document& document = context.workspace.document;
    SDL_SetClipboardText(copy_pieces(*document.level(), document.selection).c_str());
}

void delete_selection(const CommandContext& context) {
    Document& document = context.workspace.document;
    document.apply("Delete",
                   delete_pieces(*document.level(), document.selection, document.layers()));
}

void cut_selection(const CommandContext& context) {
    copy_selection(context);
    delete_selection(context);
}

void paste_at_cursor(const CommandContext& context) {
    Document& document = context.workspace.document;
    const auto level = document.level();
    try {
        const LevelSnapshot fragment(json::EditableJson(clipboard_text()), level->library());
        const Vec2 middle = fragment.bounds_of_all(fragment.everything()).value_or(Rect{}).centre();
        document.apply(
            "Paste",
            paste_pieces(*level, fragment,
                         context.workspace.snap().point(context.workspace.cursor - middle)));
    } catch (const std::invalid_argument&) {
        document.status = "The clipboard holds no pieces of a level";
    }
}

Edit duplicate_pieces(const LevelSnapshot& level, const Selection& pieces) {
    constexpr Vec2 aside{1, 1};
    return paste_pieces(
        level, LevelSnapshot(json::EditableJson(copy_pieces(level, pieces)), level.library()),
        aside);
}

EditorCommand toggle(std::string_view label, SDL_Keycode key, bool Workspace::* flag) {
    return {"View",
            label,
            {key},
            [flag](const CommandContext& context) {
                context.workspace.*flag = !(context.workspace.*flag);
            },
            {},
            [flag](const CommandContext& context) { return context.workspace.*flag; }};
}

template <class Kind>
EditorCommand tool_command(std::string_view label, SDL_Keycode key) {
    return {
        "Tools",
        label,
        {key},
        [](const CommandContext& context) { context.workspace.set_tool(std::make_unique<Kind>()); },
        {},
        [](const CommandContext& context) { return context.workspace.tool_as<Kind>() != nullptr; }};
}

Run flag_command(bool CommandFlags::* flag) {
    return [flag](const CommandContext& context) { context.requests.*flag = true; };
}

void redo(const CommandContext& context) {
    context.workspace.document.redo();
}

}  // namespace

std::span<const EditorCommand> editor_commands() {
    constexpr float rotation_step = 15;
    static const std::vector<EditorCommand> commands{
        {"File", "New", ctrl(SDLK_n), close_command(CloseRequest::Kind::open)},
        {"File", "Open…", ctrl(SDLK_o), flag_command(&CommandFlags::browses)},
        {"File", "Save", ctrl(SDLK_s),
         [](const CommandContext& context) { context.files.save(context.workspace.document); }},
        {"File",
         "Save as…",
         {SDLK_s, true, true},
         [](const CommandContext& context) {
             context.files.ask_for_a_name(context.workspace.document);
         }},
        {"File", "Leave the editor", ctrl(SDLK_w), close_command(CloseRequest::Kind::leave)},
        {"File", "Quit", ctrl(SDLK_q), close_command(CloseRequest::Kind::quit)},

        {"Edit", "Undo", ctrl(SDLK_z),
         [](const CommandContext& context) { context.workspace.document.undo(); },
         [](const CommandContext& context) {
             return !context.workspace.document.undo_label().empty();
         }},
        {"Edit", "Redo", ctrl(SDLK_y), redo,
         [](const CommandContext& context) {
             return !context.workspace.document.redo_label().empty();
         }},
        {"", "", {SDLK_z, true, true}, redo},
        {"Edit", "Cut", ctrl(SDLK_x), cut_selection, has_selection},
        {"Edit", "Copy", ctrl(SDLK_c), copy_selection, has_selection},
        {"Edit", "Paste", ctrl(SDLK_v), paste_at_cursor},
        {"Edit", "Duplicate", ctrl(SDLK_d), edit_command("Duplicate", duplicate_pieces),
         has_selection},
        {"Edit", "Delete", {SDLK_DELETE}, delete_selection, has_selection},
        {"", "", {SDLK_BACKSPACE}, delete_selection, has_selection},
        {"Edit", "Select all", ctrl(SDLK_a),
         [](const CommandContext& context) {
             context.workspace.reset_tool();
             context.workspace.document.select(context.workspace.document.level()->everything());
         }},
        {"Edit", "Save as a prefab…", ctrl(SDLK_b), flag_command(&CommandFlags::names_a_prefab),
         has_selection},
        {"Edit", "Turn right", {SDLK_r}, rotate_command(rotation_step), has_selection},
        {"Edit", "Turn left", shifted(SDLK_r), rotate_command(-rotation_step), has_selection},
        {"Edit", "Earlier in its list", {SDLK_PAGEUP}, reorder_command(-1), has_one_selected},
        {"Edit", "Later in its list", {SDLK_PAGEDOWN}, reorder_command(1), has_one_selected},

        tool_command<SelectTool>("Select", SDLK_v),
        tool_command<RouteTool>("Route", SDLK_t),
        {"Tools", "Wary route", shifted(SDLK_t),
         [](const CommandContext& context) {
             context.workspace.set_tool(std::make_unique<RouteTool>("wary_route"));
         },
         [](const CommandContext& context) {
             return context.workspace.document.level()->format() >= formats::format_with_scripts;
         }},
        tool_command<WireTool>("Wire", SDLK_w),
        {"Tools",
         "Trace",
         {SDLK_b},
         [](const CommandContext& context) {
             context.workspace.set_tool(
                 std::make_unique<TraceTool>(context.workspace.tracing.settings));
         },
         {},
         [](const CommandContext& context) {
             return context.workspace.tool_as<TraceTool>() != nullptr;
         }},
        {"Tools", "Search the palette", ctrl(SDLK_f), flag_command(&CommandFlags::searches)},
        {"View",
         "Whole map",
         {SDLK_HOME},
         [](const CommandContext& context) {
             context.workspace.viewport.show(context.workspace.document.level()->map());
         }},
        toggle("Snap", SDLK_g, &Workspace::is_snapping),
        toggle("Heat map", SDLK_h, &Workspace::shows_heat),
        toggle("Work light", SDLK_l, &Workspace::has_work_light),

        {"Test",
         "Run the patrols",
         {SDLK_SPACE},
         [](const CommandContext& context) {
             context.workspace.preview->is_running = !context.workspace.preview->is_running;
         },
         {},
         [](const CommandContext& context) { return context.workspace.preview->is_running; }},
        {"Test",
         "Prove",
         {SDLK_F7},
         [](const CommandContext& context) { context.workspace.analysis.start_proving(); }},
        {"Test", "Play", {SDLK_F2}, flag_command(&CommandFlags::plays)},
        {"Test", "Play from the cursor", {SDLK_p}, flag_command(&CommandFlags::plays_from_cursor)},
        {"Help", "Keys and mouse", {SDLK_F1}, flag_command(&CommandFlags::shows_help)},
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

void run_command(const EditorCommand& command, const CommandContext& context) {
    if (command.label == "Undo" && context.workspace.tool->undo_click(context.workspace.document)) {
        return;
    }
    if (command.menu != "View") {
        context.workspace.tool->finish(context.workspace.document);
    }
    if (!command.is_enabled || command.is_enabled(context)) {
        command.run(context);
    }
}

}  // namespace nightjar::editor
