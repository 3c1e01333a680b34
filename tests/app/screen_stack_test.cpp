#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "support/namespaces.hpp"
#include "ui/screen.hpp"

namespace nightjar::test {
namespace {

/// Writes its name in a log when it draws its background, and when it leaves.
class LoggingScreen : public Screen {
public:
    LoggingScreen(std::string& log, std::string name) : log_(log), name_(std::move(name)) {}

    void leave() override { log_ += name_ + " left. "; }
    void draw() override {}

    void draw_background() override {
        if (is_base()) {
            log_ += name_ + (is_on_top() ? " alone. " : " covered. ");
        } else {
            Screen::draw_background();
        }
    }

private:
    std::string& log_;
    std::string name_;
};

TEST(ScreenStack, PassesTheBackgroundDownAndClosesFromTheTop) {
    std::string log;
    ScreenStack stack;
    stack.apply(switch_to<LoggingScreen>(log, "play"));
    for (const char* name : {"pause", "settings", "help"}) {
        stack.apply(push<LoggingScreen>(log, name));
    }
    EXPECT_FALSE(stack.apply({}));
    EXPECT_TRUE(stack.apply(pop()));
    stack.top().draw_background();
    EXPECT_EQ(std::exchange(log, ""), "help left. play covered. ");

    stack.apply({NextScreen::Close::all_but_the_base});
    stack.top().draw_background();
    EXPECT_EQ(std::exchange(log, ""), "settings left. pause left. play alone. ");

    stack.apply(push<LoggingScreen>(log, "replay"));
    stack.apply(switch_to<LoggingScreen>(log, "title"));
    stack.top().draw_background();
    EXPECT_EQ(log, "title alone. ");
}

}  // namespace
}  // namespace nightjar::test
