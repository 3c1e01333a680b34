#include "app/screens/saving.hpp"

#include <fmt/format.h>

#include "app/packs/pack_store.hpp"
#include "app/profile/options.hpp"
#include "core/text.hpp"

namespace nightjar::app {

std::string take_thumbnail(AppContext& context) {
    const Gameplay& play = *context.play;
    return context.graphics->render_scaler.thumbnail(*play.world.view, play.scene(false),
                                                     play.world.effects);
}

std::optional<std::string> save_game(AppContext& context, formats::SaveKind kind,
                                     const formats::SaveSnapshot& moment, const std::string& name) {
    Gameplay& play = *context.play;
    try {
        context.saves.save(kind, name, play.level(), moment, take_thumbnail(context));
    } catch (const formats::SaveError& error) {
        play.notifications.notify({"save", error.what(), false});
        context.audio_device.play("refused", {}, audio::Priority::warning);
        return error.what();
    }
    play.saved_tick = moment.state.tick;
    if (kind == formats::SaveKind::checkpoint) {
        play.notifications.mention({"save", "Checkpoint saved"});
    } else {
        play.notifications.notify({"save", "Game saved"});
        context.audio_device.play("saved", {}, audio::Priority::action);
    }
    return std::nullopt;
}

void restore_game(AppContext& context, const formats::SaveSnapshot& saved) {
    Gameplay& play = *context.play;
    replay::Session& session = play.world.session;
    play.recorder.finish(session);
    session.load(saved);
    play.begin_attempt();
    play.set_paused(true);
    std::string text = "Game loaded";
    if (session.difficulty() != context.settings().difficulty) {
        text += fmt::format(", at the difficulty it was saved with ({})",
                            label_of(session.difficulty()));
    }
    play.notifications.notify({"save", text});
    if (const auto& pack = play.level().source.pack; pack && pack->is_missing()) {
        play.notifications.notify({"cross", as_sentence(missing_pack_text(*pack)), false});
    }
}

}  // namespace nightjar::app
