#include "setup/Environment.hpp"

#include "core/Error.hpp"
#include "platform/System.hpp"
#include "platform/Viewer.hpp"

namespace hangman {

Path findResources() {
    const Path folder = executablePath().parent_path();
    const Path shared = folder.parent_path() / "share" / "hangman";
    // The resources are beside the program in the Windows zip, and under share/ everywhere else.
    for (const Path& candidate : {folder, shared})
        if (pathExists(candidate / "assets") || pathExists(candidate / "config"))
            return candidate;
    throw FileError(
        tr("The game's files are missing: there is no {folder}.", {{"folder", pathText(shared / "assets")}}));
}

Environment realEnvironment(const Path& dataFolder, Audience audience) {
    return {findResources(),
            dataFolder.empty() ? userDataFolder() : dataFolder,
            {documentsFolder(), systemCsvSeparator(), systemPaper(), openInViewer},
            systemNow,
            audience == Audience::Person ? systemLanguages() : std::vector<std::string>()};
}

} // namespace hangman
