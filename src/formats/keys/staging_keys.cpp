// The keys of opening shots, escapes, barks and beats.

#include <algorithm>

#include <fmt/format.h>

#include "core/text.hpp"
#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

/// Scenes are short, and a player may have to sit through them to read them.
constexpr int most_in_a_scene = 32;

void read_speaker(json::Value value, level::Target& speaker, LoadContext& context) {
    speaker = read_target(value, context.level);
    if (speaker.is_thing()) {
        value.error("a thing cannot speak; name an operative or an enemy");
    }
}

ValueFormat<level::Target> speaker_id() {
    return {{.kind = KeyKind::id, .vocabulary = Vocabulary::people}, read_speaker};
}

ValueFormat<level::CameraShot> camera_shot() {
    using level::CameraShot;
    const std::vector<BoundKey<CameraShot>> keys{
        {"at", &CameraShot::at, place_on_map().required(), "Where the camera looks."},
        {"text", &CameraShot::text, text(KeyKind::paragraph), "The caption."},
        {"who", &CameraShot::who, speaker_id(), "Who says it, with their portrait."},
        {"seconds", &CameraShot::seconds, number({0.5, 30}).with_no_default(),
         "How long it lasts. The default is long enough to read the text."},
    };
    return object("camera_shot", keys);
}

ValueFormat<level::Escape> escape() {
    using level::Escape;
    const std::vector<BoundKey<Escape>> keys{
        {"at", &Escape::at, place_on_map().required(),
         "Where it starts. A vehicle or a wall that stands here carries the squad; otherwise they "
         "run."},
        {"route", &Escape::route, list("points", place(), most_in_a_scene),
         "Points to pass through, which may be off the map. The default is the nearest edge."},
        {"text", &Escape::text, text(KeyKind::paragraph), "The caption."},
        {"who", &Escape::who, speaker_id(), "Who says it, with their portrait."},
        {"sound", &Escape::sound, asset("sound", Vocabulary::sounds),
         "Played as a vehicle sets off."},
    };
    return object("escape", keys);
}

ValueFormat<std::string> bark_cue() {
    const KeyRow row{.kind = KeyKind::word, .vocabulary = Vocabulary::bark_cues};
    return {row, [row](json::Value value, std::string& cue, LoadContext& context) {
                const std::vector<std::string> known = words_in(row, context.library);
                const int found =
                    value.word("cue or state", json::Words(known.begin(), known.end()));
                cue = found == none ? "" : known[found];
            }};
}

/// Warns of a bark that nobody in the level will ever say.
void check_speaker(json::Value value, const level::Bark& bark, const level::Level& level) {
    using level::BarkCue;
    const bool is_the_squads =
        bark.on == name_of(BarkCue::order) || bark.on == name_of(BarkCue::takedown);
    const bool is_anyones = bark.on == name_of(BarkCue::hurt);
    const auto has_a_speaker = [&](int count, level::Target (*person)(int)) {
        for (int index = 0; index < count; ++index) {
            if (bark.who == person(index) ||
                (!bark.sprite.empty() && sprite_of(level, person(index)) == bark.sprite)) {
                return true;
            }
        }
        return false;
    };
    const bool in_squad = has_a_speaker(count_of(level.operatives), level::Target::operative);
    const bool in_garrison = has_a_speaker(count_of(level.enemies), level::Target::enemy);
    if (!in_squad && !in_garrison) {
        value.warn("this is never said: nobody in the level has that sprite");
    } else if (!is_anyones && !(is_the_squads ? in_squad : in_garrison)) {
        value.warn(fmt::format(R"(this is never said: "{}" is a cue for {})", bark.on,
                               is_the_squads ? "operatives" : "enemies"));
    }
}

void read_bark(const KeyTable<level::Bark>& table, json::Value value, level::Bark& bark,
               LoadContext& context) {
    table.read(value, bark, context);
    if (value.peek("who")) {
        value.peek("sprite").error(R"(give "who" or "sprite", not both)");
    } else if (value.is_object() && !value.peek("sprite")) {
        value.error(R"(a bark needs a speaker: "who" for one, or "sprite", such as "guard")");
    }
    if (!bark.on.empty() && bark.on != name_of(level::BarkCue::small_talk)) {
        value.peek("reply").error(R"("reply" goes only with "on": "small_talk")");
    }
    // The game's usual barks are read with no level, and so with no squad.
    if (!context.level.operatives.empty() && !bark.on.empty() &&
        (!bark.who.is_nothing() || !bark.sprite.empty())) {
        check_speaker(value, bark, context.level);
    }
}

ValueFormat<level::Bark> bark() {
    using level::Bark;
    const std::vector<BoundKey<Bark>> keys{
        {"on", &Bark::on, bark_cue().required(R"("suspicious")"),
         "When: a state that the enemy enters; idle, small_talk or body_found; or for an "
         "operative order, takedown or hurt."},
        {"sprite", &Bark::sprite, asset("sprite", Vocabulary::sprites).not_with("who"),
         "It is said by anyone with these pictures."},
        {"who", &Bark::who, speaker_id().not_with("sprite"), "It is said by this one alone."},
        {"text", &Bark::text, text(), "A few words. With none, nothing is said."},
        {"reply", &Bark::reply, text(), "What the other man says next, in small talk."},
        {"sound", &Bark::sound, asset("sound", Vocabulary::sounds), "The voice."},
        {"reply_sound", &Bark::reply_sound, asset("sound", Vocabulary::sounds),
         "The voice of the reply."},
    };
    return object("bark", keys, read_bark);
}

void read_beat(const KeyTable<level::Beat>& table, json::Value value, level::Beat& beat,
               LoadContext& context) {
    table.read(value, beat, context);
    if (beat.on == level::Moment::opening || beat.on == level::Moment::escape) {
        for (const char* key : {"icon", "color", "slow_motion"}) {
            value.peek(key).warn(
                fmt::format(R"("{}" does nothing in an opening or an escape)", key));
        }
    }
}

ValueFormat<level::Beat> beat() {
    using level::Beat;
    const std::vector<BoundKey<Beat>> keys{
        {"on", &Beat::on, choice<level::Moment>("moment").required(R"("takedown")"),
         "The moment that it marks."},
        {"music", &Beat::music, asset("sound", Vocabulary::sounds), "Played over the music."},
        {"caption", &Beat::caption, text(), "Stands for the music, while captions are on."},
        {"icon", &Beat::icon, asset("icon", Vocabulary::icons),
         "Rises from the place, in a burst. With none, nothing is drawn."},
        {"color", &Beat::color, color(), "The colour of the icon and the burst."},
        {"slow_motion", &Beat::slow_motion, number({0, 3}), "Seconds of slow motion."},
    };
    return object("beat", keys, read_beat);
}

}  // namespace

std::vector<BoundKey<level::Staging>> staging_keys() {
    using level::Staging;
    return {
        {"opening_shots", &Staging::opening,
         optional(list("opening shots", camera_shot(), most_in_a_scene)),
         "A look over the site before play. The default looks at each objective; [] is none."},
        {"escapes", &Staging::escapes, list("escapes", escape(), most_in_a_scene),
         "Ways to leave after a win. The one that starts nearest the squad is played out."},
        {"closing_shots", &Staging::closing, list("closing shots", camera_shot(), most_in_a_scene),
         "A last look at the site, after a win and any escape."},
        {"barks", &Staging::barks, list("barks", bark(), 2'000),
         "What people call out, in place of the game's lines for the same speaker and cue."},
        {"beats", &Staging::beats, list("beats", beat(), most_in_a_scene),
         "How big moments are marked, in place of the game's way."},
    };
}

}  // namespace nightjar::formats::as
