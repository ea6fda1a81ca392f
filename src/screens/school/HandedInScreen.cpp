#include "screens/school/HandedInScreen.hpp"

#include "core/Error.hpp"
#include "school/Homework.hpp"
#include "screens/shell/Page.hpp"

namespace hangman::screens {

HandedInScreen::HandedInScreen(Profile& pupil, const SharedList& list, const Documents& documents)
    : m_documents(documents) {
    if (!list)
        throw Error(tr("That list has been deleted."));
    m_file = documents.save(pupil.player.name + " - " + list->name, homeworkExtension,
                            textOfHandIn(pupil.player, *list, pupil.history()));
}

void HandedInScreen::show(ScreenContext& context) {
    const ui::Rect body = showPage(context, {tr("Homework"),
                                             verbatim(pathText(m_file.parent_path())),
                                             {{{"show-folder"},
                                               tr("Show the folder"),
                                               [&] { m_documents.view(m_file.parent_path()); },
                                               ui::Face::Primary}}});
    showEmptyState(context, body, tr("Ready to hand in!"),
                   tr("Give this file to your teacher: {file}", {{"file", pathText(m_file.filename())}}));
}

} // namespace hangman::screens
