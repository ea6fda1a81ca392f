#pragma once

#include "import/ListReader.hpp"
#include "screens/lists/SheetView.hpp"
#include "screens/shell/Dialogs.hpp"

namespace hangman::screens {

// Shows how a text is read as a list, and holds the user's corrections to that reading.
class ListPreview {
public:
    ListPreview(Library& library, ReadOptions options) : m_library(library), m_options(std::move(options)) {}

    void read(std::string_view text, TextKind kind);
    // `encoding` is empty unless the text came from a file that is not Unicode.
    void show(ScreenContext& context, ui::Rect area, const std::string& encoding,
              const std::function<void()>& changeEncoding);

    // Adds the columns, the shape and the language to a menu.
    void offerChoices(Menu& menu);

    const ListReading& reading() const { return m_reading; }
    // This count rises each time the text is read.
    std::size_t readings() const { return m_readings; }
    const ReadOptions& options() const { return m_options; }
    // This count rises with every correction, after which the text must be read again.
    std::size_t corrections() const { return m_corrections; }
    // Whether a line added at the end would read as "word - clue".
    bool takesMoreLines() const;
    // Call once the text itself includes the corrections. The language, pictures and accents are kept.
    void forgetCorrections();
    // An empty emoji takes the entry's picture away.
    void setPicture(std::size_t entry, const std::string& emoji);

private:
    void showChoices(ScreenContext& context, ui::Rect shape, ui::Rect keys);
    void showHeading(ScreenContext& context, ui::Rect area);
    void askForColumn(ScreenContext& context);
    void askForShape(ScreenContext& context);
    void askForLanguage(ScreenContext& context);

    void askForRole(ScreenContext& context, SheetView::Column column);
    void toggle(const Row& row);

    Library& m_library;
    ReadOptions m_options;
    std::size_t m_corrections = 0;
    ListReading m_reading;
    std::size_t m_readings = 0;
    Phrase m_failure;
    Phrase m_misspellings;
    bool m_accented = false; // This is true if any word has a letter that shares its key.
    SheetView m_view;
};

} // namespace hangman::screens
