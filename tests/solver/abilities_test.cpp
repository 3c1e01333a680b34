// Each yard has one way through, so a proof shows that the prover can find it.

#include "solver/proving.hpp"

namespace nightjar::test {
namespace {

/// An operative with no pistol and no blow, so that only the given abilities are left.
std::string lone(std::string_view type, std::string_view abilities) {
    return fmt::format(
        R"("operatives": [{{"id": "one", "type": "{}", "at": [3, 8], "abilities": [{}],
                                         "stats": {{"rounds": 0, "knockout_time": 0}}}}])",
        type, abilities);
}

constexpr std::string_view back_turned =
    R"({"id": "sentry", "type": "guard", "at": [17.5, 15], "facing": 90})";
constexpr std::string_view facing_west =
    R"({"id": "sentry", "type": "guard", "at": [24.4, 15], "facing": 270})";
constexpr std::string_view river = R"({"rect": [16, 0, 8, 30], "type": "deep_water"})";

void expect_uses(std::string_view walls, const std::string& keys,
                 std::initializer_list<OrderKind> kinds) {
    const Proof proof = checked_proof(yard_with(walls, keys));
    for (const OrderKind kind : kinds) {
        EXPECT_TRUE(has_order(proof.orders, kind)) << name_of(kind);
    }
}

std::string against(const std::string& squad, std::string_view enemies,
                    std::string_view more = "") {
    return fmt::format(R"({}, "enemies": [{}]{}{})", squad, enemies, more.empty() ? "" : ", ",
                       more);
}

TEST(ProverAbilities, Knifes) {
    expect_uses(passage, against(lone("commando", R"("knife")"), back_turned), {OrderKind::knife});
}

TEST(ProverAbilities, MovesABodyThatWouldBeFound) {
    // The watcher looks into the passage every few seconds, and the way out is slow.
    expect_uses(
        std::string(passage) + R"(, {"rect": [26, 0, 1, 27]}, {"rect": [30, 3, 1, 27]})",
        against(
            lone("commando", R"("knife")"),
            std::string(back_turned) + R"(, {"id": "watcher", "type": "guard",
                "at": [13, 15], "facing": 270, "route": [{"at": [13, 15], "wait": 9, "face": 270},
                                                        {"at": [13, 15], "wait": 2, "face": 90}],
                "stats": {"health": 900}})",
            R"("triggers": [{"when": {"all": [{"down": "sentry"}, "alarm_rings"]}, "do": ["lose"]}],
                           "things": [{"id": "siren", "type": "alarm", "at": [13, 17]}])"),
        {OrderKind::knife, OrderKind::carry});
}

TEST(ProverAbilities, ThrowsAStone) {
    expect_uses(passage, against(lone("scout", R"("stone")"), facing_west), {OrderKind::stone});
}

TEST(ProverAbilities, PlaysTheDecoy) {
    expect_uses(passage,
                against(lone("commando", R"("decoy")"),
                        R"({"id": "sentry", "type": "guard", "at": [15.4, 15], "facing": 90})"),
                {OrderKind::decoy, OrderKind::radio});
}

TEST(ProverAbilities, FlushesBirdsToTurnASearchlight) {
    expect_uses(passage,
                against(lone("scout", R"("stone")"),
                        R"({"id": "light", "type": "turret", "at": [26, 15], "facing": 270,
                            "arc": [268, 272], "stats": {"range": 9}})",
                        R"("flocks": [{"id": "gulls", "count": 12, "at": [27, 6], "radius": 1.5,
                                       "roost": true}])"),
                {OrderKind::stone});
}

TEST(ProverAbilities, PutsOutALamp) {
    // The gap is in the far zone of a guard who stands behind a fence, and is deaf.
    expect_uses(R"({"rect": [20, 0, 0.5, 14]}, {"rect": [20, 16, 0.5, 14]},
                   {"line": [[16, 22], [20, 22]], "type": "fence"}, {"line": [[16, 22], [16, 30]], "type": "fence"})",
                against(lone("scout", R"("stone")"),
                        R"({"id": "sentry", "type": "guard", "at": [18, 24], "facing": 0,
                            "stats": {"hearing": 0, "sabotage_hearing": 0}})",
                        R"("lamps": [{"at": [19, 15], "radius": 4}])"),
                {OrderKind::stone, OrderKind::crawl});
}

TEST(ProverAbilities, CutsAFence) {
    expect_uses(R"({"line": [[20, 0], [20, 30]], "type": "fence"})", lone("sapper", R"("cut")"),
                {OrderKind::cut});
}

TEST(ProverAbilities, BlowsADoorAndKeepsClearOfTheBlast) {
    expect_uses(passage, lone("sapper", R"("charge")") + R"(, "things": [
                    {"id": "door", "type": "door", "rect": [20, 14.2, 0.4, 1.6], "locked": true}])",
                {OrderKind::charge});
}

TEST(ProverAbilities, Snipes) {
    expect_uses(passage, against(lone("sapper", R"("rifle")"), facing_west), {OrderKind::rifle});
}

TEST(ProverAbilities, FetchesAUniformAndWearsIt) {
    expect_uses(passage,
                against(lone("scout", R"("disguise")"),
                        R"({"id": "sentry", "type": "guard", "at": [27, 15], "facing": 270})",
                        R"("things": [{"id": "coat", "type": "uniform", "at": [4, 26]}])"),
                {OrderKind::use, OrderKind::disguise});
}

TEST(ProverAbilities, ChatsWhileAnotherGoesBy) {
    expect_uses(passage,
                against(R"("operatives": [
        {"id": "wren", "type": "scout", "at": [3, 8], "abilities": ["disguise", "chat"],
         "stats": {"rounds": 0, "knockout_time": 0, "uniforms": 1}},
        {"id": "pilot", "type": "civilian", "at": [3, 10], "stats": {"knockout_time": 0}}])",
                        R"({"id": "sentry", "type": "guard", "at": [26, 15], "facing": 270})"),
                {OrderKind::chat});
}

TEST(ProverAbilities, ClimbsOverARampart) {
    const Mission mission = yard_with("", lone("commando", "") + R"(,
        "platforms": [{"rect": [18, 0, 4, 30]}],
        "links": [{"type": "ladder", "from": [17.3, 5], "to": [18.7, 5]},
                  {"type": "drop", "from": [21.3, 25], "to": [22.9, 25]}])");
    const Proof proof = checked_proof(mission);
    EXPECT_GT(to_seconds(proof.winning_tick), 12);
}

TEST(ProverAbilities, DivesPastAWatchedRiver) {
    expect_uses(
        R"({"rect": [8, 0, 24, 30], "type": "deep_water"}, {"rect": [16, 0, 8, 12]},
                   {"rect": [16, 18, 8, 12]})",
        against(lone("diver", R"("dive")"),
                R"({"id": "gun", "type": "sentry_gun", "at": [20, 15], "stats": {"range": 5}})"),
        {OrderKind::dive});
}

TEST(ProverAbilities, RowsTheSquadAcross) {
    expect_uses(river, R"("things": [{"id": "boat", "type": "dinghy", "at": [17.2, 8]}],
        "operatives": [{"id": "heron", "at": [3, 8]}, {"id": "wren", "at": [3, 10]}])",
                {OrderKind::use, OrderKind::leave});
}

TEST(ProverAbilities, FellsASergeantWithTwoTogether) {
    expect_uses(passage,
                against(R"("operatives": [
        {"id": "heron", "type": "commando", "at": [3, 8], "abilities": [], "stats": {"rounds": 0}},
        {"id": "wren", "type": "scout", "at": [3, 10], "abilities": [], "stats": {"rounds": 0}}])",
                        R"({"id": "sergeant", "type": "sergeant", "at": [16, 15], "facing": 90})"),
                {OrderKind::knock_out});
}

TEST(ProverAbilities, HoldsALeverWhileAnotherGoesThrough) {
    const Mission mission = mission_with(fmt::format(R"("walls": [{}],
        "operatives": [{{"id": "heron", "at": [3, 8]}}, {{"id": "wren", "at": [3, 10]}}],
        "things": [{{"id": "lever", "type": "switch", "at": [5, 25], "circuit": "gate", "on": false}},
                   {{"id": "gate", "type": "gate", "rect": [20, 14.2, 0.4, 1.6], "circuit": "gate"}},
                   {{"id": "papers", "type": "papers", "at": [30, 15]}}],
        "triggers": [{{"when": {{"not": {{"in_area": {{"circle": [5, 25, 2]}}}}}}, "repeat": true,
                      "do": [{{"do": "set", "target": "lever", "on": false}}]}}],
        "objectives": [{{"id": "take", "type": "take", "target": "papers"}}])",
                                                     passage),
                                         2);
    std::set<int> users;
    for (const TimedOrder& timed : checked_proof(mission).orders) {
        if (timed.order.kind == OrderKind::use) {
            users.insert(timed.order.who);
        }
    }
    EXPECT_EQ(users.size(), 2);
}

TEST(ProverAbilities, SetsOffATriggerThatOpensTheWay) {
    const Proof proof = checked_proof(yard_with(passage, lone("commando", "") + R"(,
        "things": [{"id": "door", "type": "door", "rect": [20, 14.2, 0.4, 1.6], "locked": true}],
        "triggers": [{"when": {"in_area": {"circle": [12, 24, 2]}},
                      "do": [{"do": "unlock", "target": "door"}]}])"));
    EXPECT_TRUE(has_order(proof.orders, OrderKind::use));
}

}  // namespace
}  // namespace nightjar::test
