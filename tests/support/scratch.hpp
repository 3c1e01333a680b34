#pragma once

#include <cstdlib>

#include "files/file_writing.hpp"
#include "files/files.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {

/// A folder that is removed when it goes out of scope.
class Scratch {
public:
    Scratch() {
        std::string pattern = std::filesystem::temp_directory_path() / "nightjar-test-XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) {
            throw std::runtime_error("cannot make a scratch folder");
        }
        path_ = pattern;
    }

    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Returns the path of the file.
    [[nodiscard]] std::string write(const std::string& name, const std::string& bytes) const {
        write_file(path_ / name, bytes, Inputs::replace);
        return path_ / name;
    }

private:
    std::filesystem::path path_;
};

}  // namespace nightjar::test
