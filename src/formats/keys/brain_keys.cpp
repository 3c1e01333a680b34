#include "formats/keys/brain_keys.hpp"

#include "formats/keys/row_makers.hpp"

namespace nightjar {

const KeyRows& brain_keys() {
    using namespace rows;
    static const KeyRows keys{
        format_version(),
        schema_path(),
        required({"start", KeyKind::text, "The name of the state that it begins in."}),
        required(holding("states", KeyKind::definitions, brain_state_keys(),
                         "Its states, by names of your own.")),
        holding("transitions", KeyKind::list, transition_keys(),
                "Valid in every state, and tried before the state's own."),
    };
    return keys;
}

const KeyRows& brain_state_keys() {
    using namespace rows;
    static const KeyRows keys{
        {"color", KeyKind::color, "The state's colour in the overlay."},
        {"alerted", KeyKind::flag,
         R"(Its cone is yellow, and "alerted_factor" times as wide and long.)", "false"},
        {"icon", KeyKind::word, "Shown over the enemy, with the state's name and countdown."},
        {"enter", KeyKind::list, "Actions to run once, on entering the state."},
        {"actions", KeyKind::list,
         "Actions to run in every tick. Those that move or turn go here."},
        {"exit", KeyKind::list, "Actions to run once, on leaving the state."},
        holding("transitions", KeyKind::list, transition_keys(),
                "Ways out of the state. The first that names a state wins."),
    };
    return keys;
}

const KeyRows& transition_keys() {
    using namespace rows;
    static const KeyRows keys{
        required({"if", KeyKind::object,
                  R"(A decision, or several combined with "all", "any" and "not".)"}),
        {"then", KeyKind::text, "The state to enter if it holds. With none, it remains."},
        {"else", KeyKind::text, "The state to enter if it does not hold. With none, it remains."},
        {"actions", KeyKind::list,
         "Actions to run between leaving one state and entering another."},
    };
    return keys;
}

}  // namespace nightjar
