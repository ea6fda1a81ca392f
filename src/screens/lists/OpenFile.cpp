#include "screens/lists/OpenFile.hpp"

#include "import/ListReader.hpp"
#include "import/formats/ListText.hpp"
#include "school/Homework.hpp"
#include "screens/lists/EncodingDialogs.hpp"
#include "screens/lists/FileBrowser.hpp"
#include "screens/shell/Page.hpp"
#include "storage/Json.hpp"

#include <utility>

namespace hangman::screens {

using namespace ui;

namespace {

// Keeps the window drawing while the system's dialog is open, and offers the game's own browser in case that
// dialog is out of sight.
class WaitForFile final : public Screen {
public:
    WaitForFile(FileRequest request, std::unique_ptr<FileDialog> dialog)
        : m_request(std::move(request)), m_dialog(std::move(dialog)) {}

    void show(ScreenContext& context) override {
        constexpr double pollSeconds = 0.1;
        const auto browse = [&] {
            context.navigator.close();
            context.navigator.open<FileBrowser>(context.documents.folder, m_request);
        };
        const Rect body = showPage(context, {m_request.title,
                                             tr("Esc goes back"),
                                             {{{"browse"}, tr("Look here instead"), browse, Face::Soft}}});
        showEmptyState(context, body, tr("Which file?"), tr("Choose it in the window that has opened."));
        if (!context.ui.live())
            return;
        // The dialog is gone if the chosen file could not be read, which counts as cancelling.
        const FileDialog::State state = m_dialog ? m_dialog->poll() : FileDialog::State::Cancelled;
        if (state == FileDialog::State::Open)
            context.ui.wakeIn(pollSeconds);
        else if (state == FileDialog::State::Chosen)
            m_request.take(context, std::exchange(m_dialog, nullptr)->chosen());
        else if (state == FileDialog::State::Failed)
            browse();
        else
            context.navigator.close();
    }

private:
    FileRequest m_request;
    std::unique_ptr<FileDialog> m_dialog;
};

void openInEditor(ScreenContext& context, const Path& file) {
    if (isHomeworkFile(file)) {
        context.navigator.close();
        context.navigator.goTo(OpenedHomework{file});
        return;
    }
    const std::string bytes = readListBytes(file);
    ListText guessed;
    try {
        guessed = textOfList(bytes, "");
    } catch (const Error& error) {
        throw unusable(file.filename(), error.reason());
    }
    context.navigator.close();
    confirmEncoding(context, bytes, guessed.guessedEncoding,
                    [guessed, bytes, file](ScreenContext& later, const std::string& encoding) {
                        Draft draft{.list = newOwnListSource(),
                                    .name = listNameOf(file),
                                    .content =
                                        encoding.empty() ? guessed.text : textOfList(bytes, encoding).text,
                                    .kind = isOffice(guessed.kind) ? guessed.kind : kindOfFile(file)};
                        later.navigator.goTo(EditList{.draft = std::move(draft),
                                                      .file = {encoding.empty() ? "" : bytes, encoding}});
                    });
}

} // namespace

void askForFile(ScreenContext& context, const FileRequest& request) {
    // The system's dialog is not used in full screen, where it would open behind the game.
    auto dialog =
        context.openFileDialog && !context.settings.fullScreen && request.kind == FileRequest::Kind::File
            ? context.openFileDialog(context.ui.say(request.title), context.documents.folder)
            : nullptr;
    if (dialog)
        context.navigator.open<WaitForFile>(request, std::move(dialog));
    else
        context.navigator.open<FileBrowser>(context.documents.folder, request);
}

void askForList(ScreenContext& context) {
    askForFile(context, {tr("Open a file"), openInEditor, FileRequest::Kind::File,
                         tr("For a PDF, copy its words and paste them instead")});
}

} // namespace hangman::screens
