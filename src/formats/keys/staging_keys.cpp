// The keys of opening shots, escapes, barks and beats.

#include <algorithm>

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

ValueFormat<level::OpeningShot> opening_shot() {
    using level::OpeningShot;
    const std::vector<BoundKey<OpeningShot>> keys{
        {"at", &OpeningShot::at, place_on_map().required(), "Where the camera looks."},
        {"text", &OpeningShot::text, text(KeyKind::paragraph), "The caption."},
        {"who", &OpeningShot::who, speaker_id(), "Who says it, with their portrait."},
        {"seconds", &OpeningShot::seconds, number({0.5, 30}).with_no_default(),
         "How long it lasts. The default is long enough to read the text."},
    };
    return object("opening_shot", keys);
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

void read_bark_cue(json::Value value, std::string& cue, LoadContext& context) {
    json::Words known(enum_names<level::BarkCue>.begin(), enum_names<level::BarkCue>.end());
    for (const level::Brain& brain : context.library.brains) {
        for (const level::BrainState& state : brain.states) {
            if (std::ranges::count(known, state.name) == 0) {
                known.push_back(state.name);
            }
        }
    }
    const int found = value.word("cue or state", known);
    cue = found == none ? "" : known[found];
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
}

ValueFormat<level::Bark> bark() {
    using level::Bark;
    const std::vector<BoundKey<Bark>> keys{
        {"on", &Bark::on, text().required(R"("suspicious")").read_by(read_bark_cue),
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
    return object("beat", keys);
}

}  // namespace

std::vector<BoundKey<level::Staging>> staging_keys() {
    using level::Staging;
    return {
        {"opening_shots", &Staging::opening,
         optional(list("opening shots", opening_shot(), most_in_a_scene)),
         "A look over the site before play. The default looks at each objective; [] is none."},
        {"escapes", &Staging::escapes, list("escapes", escape(), most_in_a_scene),
         "Ways to leave after a win. The one that starts nearest the squad is played out."},
        {"barks", &Staging::barks, list("barks", bark(), 2'000),
         "What people call out, in place of the game's lines for the same speaker and cue."},
        {"beats", &Staging::beats, list("beats", beat(), most_in_a_scene),
         "How big moments are marked, in place of the game's way."},
    };
}

}  // namespace nightjar::formats::as
