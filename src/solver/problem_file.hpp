#pragma once

// Reads what the prover is asked, from a file and the words that restrict it.

#include <filesystem>

#include "formats/asset_database.hpp"
#include "solver/problem.hpp"

namespace nightjar::solver {

struct ProblemFile {
    /// The file's name, for messages.
    std::string name;
    level::Level level;
    /// Empty if the level is written in the file that names it, as in a save.
    std::filesystem::path level_file;
    Problem problem;
};

/// The file is a level; a save, to go on from; or a scenario, whose orders with times are the
/// opening, and whose orders that wait are the steps of a partial plan.
std::optional<ProblemFile> load_problem(const std::filesystem::path& path,
                                        const formats::AssetDatabase& library,
                                        files::Diagnostics& diagnostics);

/// The words for what can be avoided: `kills`, `pistol`, and the name of any task.
std::vector<std::string> avoidable_words();

/// Adds restrictions. `avoided` must be among those words, and `passengers` are operatives' ids.
/// It is an error to rule out one of the file's own orders.
void restrict(ProblemFile& file, std::span<const std::string> avoided,
              std::span<const std::string> passengers, files::Diagnostics& diagnostics);

}  // namespace nightjar::solver
