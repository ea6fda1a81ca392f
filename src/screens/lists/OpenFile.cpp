#include "screens/lists/OpenFile.hpp"

#include "core/Error.hpp"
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
        const FileDialog::State state = m_dialog->poll();
        if (state == FileDialog::State::Open)
            context.ui.wakeIn(pollSeconds);
        else if (state == FileDialog::State::Chosen)
            takeChosen(context);
        else if (state == FileDialog::State::Failed)
            browse();
        else
            context.navigator.close();
    }

private:
    // The answer comes with no input, so App would take an Error for a broken screen and go back to the
    // round.
    void takeChosen(ScreenContext& context) const {
        try {
            m_request.take(context, m_dialog->chosen());
        } catch (const Error& error) {
            context.navigator.takeChanges();
            context.navigator.close();
            tell(context, tr("That did not work"), error.reason());
        }
    }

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
    if (context.openFileDialog && !context.settings.fullScreen && request.kind == FileRequest::Kind::File)
        context.navigator.open<WaitForFile>(
            request, context.openFileDialog(context.ui.say(request.title), context.documents.folder));
    else
        context.navigator.open<FileBrowser>(context.documents.folder, request);
}

void askForList(ScreenContext& context) {
    askForFile(context, {tr("Open a file"), openInEditor, FileRequest::Kind::File,
                         tr("For a PDF, copy its words and paste them instead")});
}

} // namespace hangman::screens
