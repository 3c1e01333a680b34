#include "app/screens/saving.hpp"

#include <fmt/format.h>

#include "app/packs/pack_store.hpp"
#include "app/profile/options.hpp"
#include "core/text.hpp"

namespace nightjar::app {
namespace {

void announce_save(AppContext& context, formats::SaveKind kind) {
    Gameplay& play = *context.play;
    if (kind == formats::SaveKind::checkpoint) {
        play.notifications.mention({"save", "Checkpoint saved"});
    } else {
        play.notifications.notify({"save", "Game saved"});
        context.audio_device.play("saved", {}, audio::Priority::action);
    }
}

}  // namespace

platform::SurfacePtr take_thumbnail(AppContext& context) {
    const Gameplay& play = *context.play;
    return context.graphics->render_scaler.thumbnail(*play.world.view, play.scene(false),
                                                     play.world.effects);
}

void start_saving(AppContext& context, formats::SaveKind kind, formats::SaveSnapshot moment,
                  std::string name) {
    Gameplay& play = *context.play;
    const int tick = moment.state.tick;
    const int save = context.saves.add(
        {kind, std::move(name), play.level(), std::move(moment), take_thumbnail(context)});
    play.saves.expect(save, tick);
}

std::optional<std::string> report_saves(AppContext& context) {
    std::optional<std::string> fault;
    while (const std::optional<SaveQueue::Outcome> outcome = context.saves.take_outcome()) {
        if (context.play && context.play->saves.note(*outcome)) {
            announce_save(context, outcome->kind);
        } else if (!outcome->fault.empty()) {
            fault = outcome->fault;
            context.audio_device.play("refused", {}, audio::Priority::warning);
        }
    }
    return fault;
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
