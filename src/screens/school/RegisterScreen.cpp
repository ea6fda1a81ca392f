#include "screens/school/RegisterScreen.hpp"

#include "core/Error.hpp"
#include "core/Text.hpp"
#include "screens/lists/EncodingDialogs.hpp"
#include "screens/lists/OpenFile.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Prompts.hpp"
#include "storage/Encoding.hpp"

namespace hangman::screens {

using namespace ui;

namespace {

Register readNames(std::string_view text) {
    try {
        return readRegister(text, Player::maxNameLength);
    } catch (const Error& error) {
        throw Error(tr("That cannot be read: {reason}.", {{"reason", error.reason()}}));
    }
}

} // namespace

RegisterScreen::RegisterScreen(Classes& classes, const std::string& className)
    : m_classes(classes), m_name(className), m_isNew(className.empty()) {
    for (const SchoolClass& one : classes.all())
        m_takenNames.insert(text::fold(one.name));
}

// Takes only the names, so that a register's other personal data never appears on screen.
void RegisterScreen::add(const Register& found) {
    std::vector<std::string> names = m_register.names;
    std::ranges::copy(found.names, std::back_inserter(names));
    m_name = m_name.empty() ? text::shortened(found.title, maxNameCharacters) : m_name;
    m_field.buffer.selectAll();
    m_field.buffer.paste(text::join(names, "\n"));
    m_field.buffer.moveCaret(0);
}

std::string RegisterScreen::name(const Ui& ui) const {
    const std::string wanted = !m_name.empty() ? m_name
                               : !m_register.title.empty()
                                   ? text::shortened(m_register.title, maxNameCharacters)
                                   : ui.say(tr("My class"));
    std::string free = wanted;
    for (int number = 2; m_isNew && m_takenNames.contains(text::fold(free)); ++number)
        free = wanted + ' ' + std::to_string(number);
    return free;
}

void RegisterScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;

    const auto goBack = [&] {
        if (m_register.names.empty())
            context.navigator.close();
        else
            askWhether(context, tr("Leave without saving?"), tr("What you typed here will be gone."),
                       {{tr("Leave"), [](ScreenContext& later) { later.navigator.close(); }}});
    };
    const Rect body = showPage(context, {m_isNew ? tr("New class") : tr("Add pupils"),
                                         tr("Only the names are kept. All else in a register is dropped."),
                                         {},
                                         goBack});
    const auto [work, saving] = columnOf(body, space::normal, fill(), tall::button);
    const auto [typing, preview] = splitBody(ui, work, 0.4F, 0.4F);
    showText(context, typing);
    if (m_readRevision.changedTo(m_field.buffer.revision())) {
        m_register = {};
        m_problem = {};
        try {
            m_register = readNames(m_field.buffer.text());
        } catch (const Error& error) {
            m_problem = error.reason();
        }
    }
    showNames(ui, preview);
    const auto [naming, button] = rowOf(saving, space::wide, fill(0.4F), fill(0.6F));
    if (!m_isNew)
        ui.label(verbatim(m_name), naming, role::body.bold().elided());
    else if (choiceButton(ui, {"name"}, tr("Name"), verbatim(name(ui)), naming))
        askForClassName(context);
    showButtons(ui, button,
                {{{"enrol"},
                  m_isNew ? tr("Make the class") : tr("Add pupils"),
                  [&] {
                      m_namesakes = namesakesIn(m_classes, name(ui), m_register.names);
                      m_answers.clear();
                      askAbout(context, 0);
                  },
                  m_register.names.empty() ? Face::Disabled : Face::Primary}});
}

void RegisterScreen::showText(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    const auto [field, buttons] = columnOf(area, space::snug, fill(), tall::control);
    m_field.show(ui, field, tr("Paste or type a name on each line, or open the office’s export."));
    const auto paste = [&] {
        if (const Register found = readNames(ui.clipboard().read()); found.names.empty())
            context.remark = tr("The clipboard holds no names.");
        else
            add(found);
    };
    const auto take = [this](ScreenContext& later, const Path& file) {
        const Register guessed = readRegisterFile(file, Player::maxNameLength);
        later.navigator.close();
        if (guessed.encodingNote.empty()) {
            add(guessed);
            return;
        }
        const std::string bytes = readListBytes(file);
        confirmEncoding(later, bytes, encodingOf(bytes),
                        [this, file](ScreenContext&, const std::string& encoding) {
                            add(readRegisterFile(file, Player::maxNameLength, encoding));
                        });
    };
    showButtons(ui, buttons,
                {{{"paste"}, tr("Paste"), paste, m_register.names.empty() ? Face::Primary : Face::Soft},
                 {{"open"},
                  tr("Open a file"),
                  [&] {
                      askForFile(context, {tr("Open a register"), take});
                  },
                  Face::Soft}});
}

void RegisterScreen::showNames(Ui& ui, Rect area) {
    const std::vector<std::string>& names = m_register.names;
    const Phrase count = trn("{count} pupil", "{count} pupils", names.size());
    const Rect inside = showPanel(ui, area, count);
    ui.spokenText(count);
    ui.label(m_problem, inside, role::body.in(Ink::Bad).wrapped());
    for (const Pager::Item& item :
         m_pager.show(ui, names.size(), inside,
                      Pager::Grid{tall::line, 1, pen::thin}.fitting(inside, tall::tile + tall::header, 3))) {
        const bool twice = std::ranges::count(names, names[item.index]) > 1;
        ui.label(verbatim(names[item.index]), item.rect.inset(space::tight, 0),
                 (twice ? role::note.bold().in(Ink::Accent) : role::note).left().elided());
    }
}

void RegisterScreen::askForClassName(ScreenContext& context) {
    askForText(context, {.title = tr("Name the class"), .extraKeys = digitKeys, .initial = name(context.ui)},
               [this](ScreenContext&, const std::string& typed) {
                   if (m_takenNames.contains(text::fold(typed)))
                       throw Error(tr("Another class has that name."));
                   m_name = text::shortened(text::tidy(typed), maxNameCharacters);
               });
}

void RegisterScreen::askAbout(ScreenContext& context, std::size_t namesake) {
    while (namesake < m_namesakes.size() && m_answers.contains(m_namesakes[namesake].line))
        ++namesake;
    if (namesake == m_namesakes.size()) {
        addPupils(context);
        return;
    }
    const std::optional<Player>& candidate = m_namesakes[namesake].candidate;
    if (!candidate) {
        askForOtherName(context, namesake);
        return;
    }
    const auto sameUpTo = [this, namesake](std::size_t end) {
        return [this, namesake, end](ScreenContext& later) {
            for (std::size_t i = namesake; i < end; ++i)
                if (m_namesakes[i].candidate)
                    m_answers[m_namesakes[i].line] = *m_namesakes[i].candidate;
            askAbout(later, namesake);
        };
    };
    std::vector<std::string> classNames;
    for (const SchoolClass& one : m_classes.all())
        if (one.pupil(candidate->id) != nullptr)
            classNames.push_back(one.name);
    std::vector<Option> options{{tr("The same child"), tr("They keep their records"), candidate->picture()},
                                {tr("Another child"), tr("They start afresh"), "➕"}};
    if (std::any_of(m_namesakes.begin() + static_cast<std::ptrdiff_t>(namesake) + 1, m_namesakes.end(),
                    [](const Namesake& other) { return other.candidate.has_value(); }))
        options.push_back({tr("The same for all"), tr("Every known name is the same child"), "👥"});
    const std::array<Callback, 3> answers{
        sameUpTo(namesake + 1), [this, namesake](ScreenContext& later) { askForOtherName(later, namesake); },
        sameUpTo(m_namesakes.size())};
    askWhichWay(context,
                classNames.empty() ? tr("{name} is already a player", {{"name", candidate->name}})
                                   : tr("{name} is already in {class}",
                                        {{"name", candidate->name}, {"class", listed(classNames)}}),
                std::move(options),
                [answers](ScreenContext& later, std::size_t index) { answers.at(index)(later); });
}

void RegisterScreen::askForOtherName(ScreenContext& context, std::size_t namesake) {
    const Namesake& asked = m_namesakes[namesake];
    std::vector<Player> taken = m_classes.roster.players();
    for (const std::string& name : m_register.names)
        taken.push_back({"", name});
    for (const auto& answer : m_answers)
        taken.push_back(answer.second);
    askForName(context, tr("Two children are called {name}. Name this one.", {{"name", asked.name}}),
               freeName(asked.name, taken),
               [this, namesake, taken](ScreenContext& later, const std::string& name) {
                   if (findByName(taken, name))
                       throw Error(tr("Somebody has that name already."));
                   m_answers[m_namesakes[namesake].line] = {"", name};
                   askAbout(later, namesake);
               });
}

void RegisterScreen::addPupils(ScreenContext& context) {
    constexpr std::size_t mostNotes = 3;
    Enrolment enrolment = enrol(m_classes, name(context.ui), m_register.names, m_answers);
    context.navigator.close();
    if (m_isNew)
        context.navigator.goTo(GridOfClass{enrolment.schoolClass.id});
    const std::vector<Phrase> notes = firstFew(std::move(enrolment.notes), mostNotes);
    context.remark = notes.empty()
                         ? trn("{count} pupil was added.", "{count} pupils were added.", enrolment.added)
                         : joined(notes);
}

} // namespace hangman::screens
