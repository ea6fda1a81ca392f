#pragma once

#include "game/Game.hpp"
#include "screens/lists/ListPreview.hpp"
#include "screens/shell/ScreenContext.hpp"
#include "ui/TextField.hpp"

namespace hangman::screens {

// Shows a list's text beside a live preview of how it is read.
class ListEditor final : public Screen {
public:
    ListEditor(Game& game, Library& library, OwnLists& ownLists, Drafts& drafts, EditList request);

    void show(ScreenContext& context) override;
    void saveUnsavedWork() override;

private:
    // The first lines of a text whose kind is known. The kind holds for as long as some of them are there.
    struct KnownText {
        TextKind kind;
        std::vector<std::string> lines;
    };

    void rememberKind(std::string_view content, TextKind kind);
    TextKind kindOf(std::string_view content) const;
    void rewriteAs(const WordList& list);

    // Calls back once the user has said that the words are right, or at once if that is not in doubt.
    void check(ScreenContext& context, const Callback& then);
    void askForEncoding(ScreenContext& context);
    void reread();
    void rereadWhenTypingPauses(ui::Ui& ui);
    void saveWorkWhenTypingPauses(ui::Ui& ui);
    bool unsaved() const;
    void save(ScreenContext& context, const std::function<void(const SharedList&)>& then);
    void append(ScreenContext& context, const std::string& lines);
    void merge(const std::vector<Entry>& added);
    std::string name() const;
    void askForName(ScreenContext& context);
    void goBack(ScreenContext& context) const;
    void showText(ScreenContext& context, ui::Rect area);
    void showPreview(ScreenContext& context, ui::Rect area);
    void showSaving(ScreenContext& context, ui::Rect area);

    Game& m_game;
    Library& m_library;
    OwnLists& m_ownLists;
    Drafts& m_drafts;
    Draft m_draft;
    ui::TextField m_field;
    std::size_t m_savedRevision = 0;
    bool m_detailsChanged = false;
    std::optional<std::size_t> m_keptRevision;
    LastSeen<std::size_t> m_seenRevision;
    double m_changedAt = 0;
    std::optional<std::size_t> m_readRevision;
    std::size_t m_readCorrections = 0;
    Phrase m_saveLabel;
    std::function<void(ScreenContext&, const SharedList&)> m_afterSaving;
    EditList::Encoded m_file;
    std::vector<KnownText> m_knownTexts;
    bool m_justArrived;           // The text has just been opened or pasted.
    bool m_mergedInDoubt = false; // Words were added to a text that had not been checked.
    std::optional<ListPreview> m_addition;
    std::size_t m_checkedReading = 0; // The user last said that this one was right.
    ListPreview m_preview;
};

} // namespace hangman::screens
