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

Register readNames(std::string_view bytes, const Library& library,
                   const RegisterOptions& options = {Player::maxNameLength}) {
    try {
        return readRegister(bytes, library, options);
    } catch (const Error& error) {
        throw Error(tr("That cannot be read: {reason}.", {{"reason", error.reason()}}));
    }
}

using TakeColumns = std::function<void(ScreenContext&, const std::vector<NameColumn>&)>;

void askForNameColumns(ScreenContext& context, const std::vector<std::string>& columns,
                       const TakeColumns& take) {
    constexpr std::size_t longestLabel = 36;
    const auto offerEach = [=](Menu& menu, std::optional<std::size_t> taken, const TakeOption& pick) {
        for (std::size_t column = 0; column < columns.size(); ++column)
            if (!columns[column].empty() && column != taken)
                menu.add({verbatim(text::shortened(columns[column], longestLabel))},
                         [=](ScreenContext& later) { pick(later, column); });
    };
    Menu first;
    offerEach(first, std::nullopt, [=](ScreenContext& later, std::size_t names) {
        std::vector roles(columns.size(), NameColumn::Ignored);
        roles[names] = NameColumn::Whole;
        Menu second;
        second.add({tr("No other column")}, [=](ScreenContext& last) { take(last, roles); });
        offerEach(second, names, [=](ScreenContext& last, std::size_t surnames) {
            std::vector both = roles;
            both[surnames] = NameColumn::Surname;
            take(last, both);
        });
        second.open(later, tr("Which column has the surnames?"));
    });
    first.open(context, tr("Which column has the first names?"));
}

} // namespace

RegisterScreen::RegisterScreen(Classes& classes, const std::string& className)
    : m_classes(classes), m_name(className), m_isNew(className.empty()) {
    for (const SchoolClass& one : classes.all())
        m_takenNames.insert(text::fold(one.name));
}

// Takes only the names, so that a register's other personal data never appears on screen.
void RegisterScreen::add(ScreenContext& context, const std::string& bytes, const RegisterOptions& options,
                         Into into) {
    const Register found = readNames(bytes, context.library, options);
    if (!found.columnsToChooseFrom.empty()) {
        askForNameColumns(context, found.columnsToChooseFrom,
                          [=, this](ScreenContext& later, const std::vector<NameColumn>& columns) {
                              add(later, bytes, {options.longestName, options.encoding, columns}, into);
                          });
        return;
    }
    if (found.names.empty()) {
        context.remark = tr("No names were found.");
        return;
    }
    if (!found.skippedLines.empty())
        context.remark =
            trn("{count} line has no pupil’s name, and is left out.",
                "{count} lines have no pupil’s name, and are left out.", found.skippedLines.size());
    std::vector<std::string> names = into == Into::TheNames ? m_register.names : std::vector<std::string>();
    if (names.empty())
        m_title = found.title;
    std::ranges::copy(found.names, std::back_inserter(names));
    m_field.buffer.selectAll();
    m_field.buffer.paste(text::join(names, "\n"));
    m_field.buffer.moveCaret(0);
}

std::string RegisterScreen::name(const Ui& ui) const {
    const std::string& title = m_register.title.empty() ? m_title : m_register.title;
    const std::string wanted = !m_name.empty()  ? m_name
                               : !title.empty() ? text::shortened(title, maxNameCharacters)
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
                                         tr("Only the names are kept. Nothing else in a register is saved."),
                                         {},
                                         goBack});
    const auto [work, saving] = columnOf(body, space::normal, fill(), tall::button);
    const auto [typing, preview] = splitBody(ui, work, 0.4F, 0.4F);
    showText(context, typing);
    if (m_readRevision.changedTo(m_field.buffer.revision())) {
        m_register = {};
        m_problem = {};
        try {
            m_register = readNames(m_field.buffer.text(), context.library);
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
    if (!m_register.columnsToChooseFrom.empty()) {
        const auto choose = [&] {
            add(context, m_field.buffer.text(), {Player::maxNameLength}, Into::AnEmptyField);
        };
        showButtons(ui, button, {{{"columns"}, tr("Choose the columns"), choose, Face::Primary}});
        return;
    }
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
    m_field.show(ui, field, tr("Paste or type one name per line, or open a file from the school office."));
    const auto paste = [&] { add(context, ui.clipboard().read(), {Player::maxNameLength}); };
    const auto take = [this](ScreenContext& later, const Path& file) {
        const bool unicode =
            readRegisterFile(file, later.library, {Player::maxNameLength}).encodingNote.empty();
        later.navigator.close();
        const std::string bytes = readListBytes(file);
        confirmEncoding(later, bytes, unicode ? "" : encodingOf(bytes),
                        [this, bytes](ScreenContext& last, const std::string& encoding) {
                            add(last, bytes, {Player::maxNameLength, encoding});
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
                                {tr("Another child"), tr("They get new records"), "➕"}};
    if (std::any_of(m_namesakes.begin() + static_cast<std::ptrdiff_t>(namesake) + 1, m_namesakes.end(),
                    [](const Namesake& other) { return other.candidate.has_value(); }))
        options.push_back({tr("Same child for all"), tr("Every matching name is the same child"), "👥"});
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
    askForName(context, tr("Two children are called {name}. Rename this one.", {{"name", asked.name}}),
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
