#pragma once

#include "play/TeacherPin.hpp"
#include "screens/shell/Narrator.hpp"
#include "ui/Ui.hpp"
#include "views/Artwork.hpp"
#include "words/Languages.hpp"
#include "words/WordSource.hpp"

#include <utility>

namespace hangman::screens {

class Stage;

// Each screen is given what it uses when it is made.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    // An Error that escapes is shown to the player.
    virtual void show(Stage& stage) = 0;
    // The game is closing, with no chance to ask about what is unsaved.
    virtual void keepWork() {}
    // A dialog is drawn over the screen that opened it.
    virtual bool isDialog() const { return false; }
    // Zooming the canvas takes room from whatever fills the rest of it, which a word and its keys must keep.
    virtual ui::Zoom zoom() const { return ui::Zoom::WholeCanvas; }
};

// The screens that App makes, so that whoever goes to one need not hold what it uses.
enum class Place {
    Home,
    Help,
    Settings,
    Players,
    Daily,
    Lists,
    Match,
    Challenge,
    MindReader,
    Records,
    Album,
    Journey,
    Language
};
struct ReportOn {
    WordSource list;
    std::string listName;
    std::string classId; // empty: whoever has played it
};
struct GridOfClass {
    std::string classId;
};
struct HandInOf {
    WordSource list;
};
// Either file of homework, or a folder of hand-ins.
struct OpenedHomework {
    Path path;
};
using Destination = std::variant<Place, ReportOn, GridOfClass, HandInOf, OpenedHomework>;

// What every screen has: the kit, how things should look, and the way to other screens.
// Changes of screen take effect when the frame ends.
class Stage {
public:
    struct Close {};
    struct BackToRound {};
    using Change = std::variant<std::unique_ptr<Screen>, Destination, Close, BackToRound>;

    Stage(ui::Ui& kit, views::Artwork& art, Narrator& speaker, SettingsFile& chosen, TeacherPin& teachersPin,
          const Languages& languages)
        : ui(kit), artwork(art), narrator(speaker), settings(chosen.get()), pin(teachersPin),
          m_settingsFile(chosen), m_languages(languages) {}

    template <typename Kind, typename... Parameters>
    void open(Parameters&&... parameters) {
        change(std::make_unique<Kind>(std::forward<Parameters>(parameters)...));
    }
    void change(Change wanted) { m_changes.push_back(std::move(wanted)); }
    void close() { change(Close{}); }
    void backToRound() { change(BackToRound{}); }
    std::vector<Change> takeChanges() {
        m_changesSoFar += m_changes.size();
        return std::exchange(m_changes, {});
    }
    // A screen that has read from the disk does so again once this has moved on.
    std::size_t changesSoFar() const { return m_changesSoFar; }

    const views::Figure& figure() { return artwork.figure(settings.figure); }
    const std::vector<std::string>& figureNames() const { return m_settingsFile.figures(); }
    void chooseFigure(const std::string& name);
    // In ABC or keyboard order, in three rows unless there are very many.
    std::vector<std::u32string> keyRows(const Alphabet& alphabet) const;
    // The keys of the language that the player has chosen.
    Alphabet usualKeys() const { return m_languages.alphabetFor({}, wordsLanguage); }

    ui::Ui& ui;
    views::Artwork& artwork;
    Narrator& narrator;
    const Settings& settings;
    TeacherPin& pin;
    double teacherUntil = 0; // the PIN is not asked for again before then
    Phrase remark;           // it takes the footer's place until the next key or click
    // App keeps these two up to date.
    std::string wordsLanguage;
    bool saving = true;

private:
    SettingsFile& m_settingsFile;
    const Languages& m_languages;
    std::vector<Change> m_changes;
    std::size_t m_changesSoFar = 0;
};

} // namespace hangman::screens
