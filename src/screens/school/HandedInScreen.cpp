#include "screens/school/HandedInScreen.hpp"

#include "school/Homework.hpp"
#include "screens/shell/Page.hpp"

namespace hangman::screens {

HandedInScreen::HandedInScreen(const Documents& documents, const std::string& title,
                               const std::string& handIn)
    : m_file(documents.save(title, homeworkExtension, handIn)) {}

void HandedInScreen::show(ScreenContext& context) {
    const ui::Rect body = showPage(context, {tr("Homework"),
                                             verbatim(pathText(m_file.parent_path())),
                                             {{{"show-folder"},
                                               tr("Show the folder"),
                                               [&] { context.documents.view(m_file.parent_path()); },
                                               ui::Face::Primary}}});
    showEmptyState(context, body, tr("Ready to hand in!"),
                   tr("Give this file to your teacher: {file}", {{"file", pathText(m_file.filename())}}));
}

} // namespace hangman::screens
