#pragma once

#include "platform/Files.hpp"

// These read a running process's resource use from Linux.
namespace hangman::test {

inline double megabytesOf(int process, const std::string& field = "VmRSS") {
    const std::string status = readFile(Path("/proc") / std::to_string(process) / "status");
    return std::stod(status.substr(status.find(field) + field.size() + 1)) / 1024;
}

inline double cpuSecondsOf(int process) {
    double nanoseconds = 0;
    for (const Path& thread : listFolder(Path("/proc") / std::to_string(process) / "task"))
        nanoseconds += std::stod(readFile(thread / "schedstat"));
    return nanoseconds / 1e9;
}

} // namespace hangman::test
