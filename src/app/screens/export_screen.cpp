#include <future>
#include <thread>

#include <fmt/format.h>

#include "app/screens/menu_screen.hpp"
#include "core/parallel.hpp"
#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "replay/testing/plan_export.hpp"
#include "ui/hud/clock_text.hpp"

namespace nightjar::app {
namespace {

/// Says where the attempt has been exported to, and offers to export it as a plan too.
class ExportScreen : public MenuScreen {
public:
    /// Throws `WriteError`.
    explicit ExportScreen(AppContext& context)
        : MenuScreen(context),
          text_(fmt::format("The attempt up to {} is in\n{}",
                            ui::clock_text(play().world.session.state_of_play().tick),
                            write(test_))) {}

    ui::Page page() override {
        ui::Page page{.title = "Exported as a test",
                      .title_color = render::palette::accent,
                      .rows = {ui::text_row(text_), ui::text_row(plan_text_),
                               ui::text_row("Run it with: nightjar test FILE")},
                      .footer = {{ui::back_button()}}};
        if (!worker_.joinable()) {
            page.footer.push_back({{"Export a plan too", [this] { return start_plan(); }}});
        }
        return page;
    }

    ui::NextScreen update(double seconds) override {
        if (is_ready(plan_)) {
            finish_plan();
            context_.idle.request_redraw();
        }
        return MenuScreen::update(seconds);
    }

    [[nodiscard]] bool is_modal() const override { return true; }

private:
    std::string write(const formats::Scenario& scenario) {
        return files::to_utf8(play().recorder.export_test(scenario, context_.paths.tests));
    }

    ui::NextScreen start_plan() {
        std::packaged_task<formats::Scenario(std::stop_token)> task(
            [test = test_](const std::stop_token& stop) { return replay::plan_of(test, stop); });
        plan_ = task.get_future();
        worker_ = std::jthread(std::move(task));
        plan_text_ =
            "Working out what each order waited for, which can take a while. Back cancels it.";
        cursor_ = {};
        return {};
    }

    void finish_plan() {
        try {
            plan_text_ = "The plan is in\n" + write(plan_.get());
        } catch (const files::WriteError& error) {
            plan_text_ = fmt::format("The plan was not exported: {}.", error.reason());
        }
    }

    formats::Scenario test_ = replay::regression_test_of(play().world.session);
    std::string text_;
    std::string plan_text_ =
        "Its orders have times. In a plan they wait for events, and so stand up better to tuning.";
    std::future<formats::Scenario> plan_;
    std::jthread worker_;
};

}  // namespace

ui::NextScreen export_test(AppContext& context) {
    try {
        return ui::push<ExportScreen>(context);
    } catch (const files::WriteError& error) {
        return ask(context, "Cannot export the test", error.what());
    }
}

}  // namespace nightjar::app
