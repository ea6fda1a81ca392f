#include "setup/Environment.hpp"

#include "core/Error.hpp"
#include "platform/System.hpp"
#include "platform/Viewer.hpp"
#include "school/ThisComputer.hpp"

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
    const Path own = dataFolder.empty() ? userDataFolder() : dataFolder;
    Store store(own);
    const Path shared = ThisComputer(store, own).get().sharedFolder;
    // Playing on in another folder would split a class's marks.
    if (!shared.empty() && !pathExists(shared))
        throw FileError(tr(
            "The shared folder {folder} cannot be reached. Connect to it, or delete {file} to stop sharing.",
            {{"folder", pathText(shared)}, {"file", pathText(own / "computer.json")}}));
    return {findResources(),
            shared.empty() ? own : shared,
            {documentsFolder(), systemCsvSeparator(), systemPaper(), openInViewer},
            systemNow,
            audience == Audience::Person ? systemLanguages() : std::vector<std::string>(),
            own};
}

} // namespace hangman
