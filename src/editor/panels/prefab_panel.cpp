#include "editor/panels/prefab_panel.hpp"

#include <utility>

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/gui/tile_grid.hpp"
#include "editor/gui/widgets.hpp"
#include "editor/panels/panels.hpp"
#include "editor/prefabs/prefab.hpp"
#include "editor/tools/stamp_tool.hpp"
#include "files/files.hpp"

namespace nightjar::editor {
namespace {

void start_stamping(Workspace& workspace, const json::EditableJson& prefab) {
    workspace.reset_tool();
    const auto level = workspace.document.level();
    if (const std::string why = why_prefab_misfits(prefab, *level); !why.empty()) {
        workspace.document.status = why;
    } else {
        workspace.set_tool(std::make_unique<StampTool>(prefab, level->library()));
    }
}

}  // namespace

void PrefabPanel::refresh(const CommandContext& context) {
    const int frame = ImGui::GetFrameCount();
    if (const std::optional<int> last = std::exchange(last_frame_, frame);
        !last || *last < frame - 1) {
        prefabs_ = load_prefabs(context.files.folders(), context.workspace.document.library());
    }
}

void PrefabPanel::show_menu(const CommandContext& context, const PrefabFile& prefab) {
    if (!prefab.is_own || !ImGui::BeginPopupContextItem(files::to_utf8(prefab.path).c_str())) {
        return;
    }
    if (gui::choice("Open it, to change it", false)) {
        context.files.request_close(context.workspace.document,
                                    {CloseRequest::Kind::open, {prefab.path}});
        last_frame_.reset();
    }
    if (gui::choice("Delete it…", false)) {
        to_delete_ = prefab;
    }
    ImGui::EndPopup();
}

bool PrefabPanel::show_tiles(const CommandContext& context, std::string_view heading,
                             const std::function<bool(const PrefabFile&)>& is_wanted) {
    Workspace& workspace = context.workspace;
    const auto is_listed = [&](const PrefabFile& prefab) {
        return prefab.json && is_wanted(prefab);
    };
    if (std::ranges::none_of(prefabs_, is_listed)) {
        return false;
    }
    gui::text(heading, render::palette::quiet_text);
    ImGui::PushID(heading.data(), heading.data() + heading.size());
    gui::TileGrid grid(2, PiecePictures::aspect);
    for (const PrefabFile& prefab : prefabs_) {
        if (!is_listed(prefab)) {
            continue;
        }
        const auto* stamping = workspace.tool_as<StampTool>();
        const bool is_active =
            stamping != nullptr && stamping->prefab().json().text() == prefab.json->text();
        if (grid.tile(prefab.name, is_active,
                      [&] { return workspace.pictures.of_prefab(*prefab.json); })) {
            is_active ? workspace.reset_tool() : start_stamping(workspace, *prefab.json);
        }
        gui::tip(prefab.is_own ? "Right-click to change it or delete it." : "");
        show_menu(context, prefab);
    }
    ImGui::PopID();
    return true;
}

void PrefabPanel::show_tab(const CommandContext& context) {
    refresh(context);
    command_button(context, "Save as a prefab…", "Keep the selection, to stamp it in any level");
    ImGui::BeginChild("prefabs", {}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
    for (const PrefabFile& prefab : prefabs_) {
        if (!prefab.json) {
            gui::text(fmt::format("\"{}\" cannot be used. {}", prefab.name, prefab.problem),
                      render::palette::danger);
            show_menu(context, prefab);
        }
    }
    if (!show_tiles(context, "Yours", std::mem_fn(&PrefabFile::is_own))) {
        gui::text("Select some pieces on the map to make one of your own.",
                  render::palette::quiet_text);
    }
    show_tiles(context, "The game's", std::not_fn(std::mem_fn(&PrefabFile::is_own)));
    ImGui::EndChild();
}

bool PrefabPanel::show_matches(const CommandContext& context, std::string_view search) {
    refresh(context);
    return show_tiles(context, "Prefabs", [&](const PrefabFile& prefab) {
        return matches_search(prefab.name + " prefabs", search);
    });
}

void PrefabPanel::show_save_dialog(const CommandContext& context) {
    bool& is_open = context.requests.names_a_prefab;
    if (!gui::begin_dialog("Save as a prefab", is_open, gui::scaled(gui::dialog_width))) {
        return;
    }
    refresh(context);
    Document& document = context.workspace.document;
    gui::text("Name it. The wiring among the selected pieces is kept, and any to others is not.");
    if (ImGui::IsWindowAppearing()) {
        problem_.clear();
        name_.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(-FLT_MIN);
    gui::line_field("prefab name", name_);
    const std::string name(trimmed(name_));
    const bool is_taken = own_prefab_named(prefabs_, name) != nullptr;
    gui::text(is_taken && problem_.empty() ? "You have a prefab of this name already." : problem_,
              render::palette::danger);
    // Enter must not write over another prefab.
    if ((is_taken ? gui::other_button("Replace it") : gui::default_button("Save it")) &&
        !name.empty()) {
        try {
            save_prefab(context.files.folders(), *document.level(), document.selection, name);
            document.status = fmt::format("Saved the prefab \"{}\". Click it to stamp it.", name);
            last_frame_.reset();
            is_open = false;
        } catch (const std::runtime_error& error) {
            problem_ = error.what();
        }
    }
    is_open = !gui::cancel_button("Cancel") && is_open;
    ImGui::EndPopup();
}

void PrefabPanel::show_delete_dialog(const CommandContext& context) {
    if (!gui::begin_dialog("Delete the prefab?", to_delete_.has_value(),
                           gui::scaled(gui::dialog_width))) {
        return;
    }
    const std::string file = files::to_utf8(to_delete_->path);
    gui::text(
        fmt::format("This deletes {}, and cannot be undone. What you have stamped stays.", file));
    if (gui::other_button("Delete it")) {
        std::error_code error;
        std::filesystem::remove(to_delete_->path, error);
        context.workspace.reset_tool();
        context.workspace.document.status =
            error ? fmt::format("Cannot delete {}: {}", file, error.message()) : "Deleted " + file;
        last_frame_.reset();
        to_delete_.reset();
    }
    if (gui::cancel_button("Keep it")) {
        to_delete_.reset();
    }
    ImGui::EndPopup();
}

void PrefabPanel::show_dialogs(const CommandContext& context) {
    show_save_dialog(context);
    show_delete_dialog(context);
}

}  // namespace nightjar::editor
