#include "screens/school/TestScreen.hpp"

#include "core/Text.hpp"
#include "screens/shell/Page.hpp"
#include "ui/Marks.hpp"
#include "wording/Dictation.hpp"

namespace hangman::screens {

using namespace ui;

TestScreen::TestScreen(Assignments& assignments, Classes& classes, Player pupil,
                       const std::string& assignmentId)
    : m_assignments(assignments), m_classes(classes), m_pupil(std::move(pupil)) {
    load(assignmentId);
}

// The test is read for each word, since the teacher may correct it or close it meanwhile.
void TestScreen::load(const std::string& assignmentId) {
    const Assignments::Found found = m_assignments.getFor(assignmentId, m_pupil);
    const bool wasAsking = m_place.has_value();
    m_test = found.assignment;
    m_atHome = !found.schoolClass;
    m_attempt = m_classes.attempts.of(m_pupil, m_test);
    m_place = nextWordOf(m_attempt, m_test);
    // At school the answers are shown once, since anybody can click this pupil's name later.
    if (isFinished(m_attempt, m_test) && (wasAsking || m_atHome))
        m_verdicts = verdictsOn(m_attempt, m_test, m_classes.library);
    if (!m_place)
        return;
    const Languages& languages = m_classes.library.languages();
    const Alphabet alphabet = languages.alphabetFor(m_test.words, m_test.language);
    m_sentence = sentenceOf(m_test, *m_place, alphabet);
    m_entry.emplace(TextEntry::Setup{
        .title = tr("Spell the whole word"),
        .submitLabel = m_attempt.answered() + 1 < m_test.words.size() ? tr("Next word") : tr("Finish"),
        .alphabet =
            m_test.marking.accents ? languages.alphabetWithAccents(m_test.words, m_test.language) : alphabet,
        .cancelLabel = {},
        .lastKeys = U"'",
        .fieldHeight = tall::mainButton,
        .keys = TextEntry::Keys::WithCapital});
    m_said = false;
    m_warnedOfBlank = false;
}

void TestScreen::show(ScreenContext& context) {
    Ui& ui = context.ui;
    const Rect body = showPage(context, {joined({tr("Spelling test"), m_pupil.shownName()}, " · "),
                                         m_place ? tr("You will see your answers at the end") : Phrase()});
    if (!m_place) {
        showEnd(context, body);
        return;
    }
    const auto [dots, question, entry] =
        columnOf(body.limited(measure::reading, body.h), space::snug, tall::mark, fill(0.22F), fill(0.78F));
    showDots(ui, dots);
    showQuestion(context, question);
    if (m_entry->show(context, entry) == TextEntry::Action::Submit)
        takeAnswer();
}

void TestScreen::showDots(Ui& ui, Rect area) const {
    const std::size_t count = m_test.words.size();
    if (toFloat(count) * space::wide > area.w) {
        drawBar(ui, area.limited(area.w, space::snug), toFloat(m_attempt.answered()) / toFloat(count),
                Ink::Hit);
        return;
    }
    for (std::size_t place = 0; place < count; ++place) {
        const Rect dot =
            area.limited(toFloat(count) * space::wide, area.h).column(place, count).limited(area.h, area.h);
        if (m_attempt.answers[place] || place == m_place)
            ui.box(dot, dot.h, place == m_place ? Ink::Accent : Ink::Hit);
        else
            ui.outline(dot, dot.h, Ink::Muted, 1);
    }
}

void TestScreen::showQuestion(ScreenContext& context, Rect rect) {
    Ui& ui = context.ui;
    const std::string language = languageOrEnglish(m_test.language);
    const Voice::Presence voice = m_test.reader == Assignment::Reader::Voice
                                      ? context.narrator.voiceFor(ui, language)
                                      : Voice::Presence::Absent;
    const bool speaks = voice == Voice::Presence::Present;
    card(ui, rect);
    const auto [speaker, text] = rowOf(rect.inset(space::roomy, space::tight), space::normal,
                                       Extent(tall::button).onlyIf(speaks), fill());
    const bool asked = speaks && signButton(ui, {"speak"}, tr("Say it again"), Sign::Speaker,
                                            speaker.limited(speaker.w, speaker.w));
    if (speaks && ui.live() && (!std::exchange(m_said, true) || asked))
        context.narrator.dictate(dictationOf(m_test.words[*m_place], language));

    const Phrase listen = voice != Voice::Presence::Absent ? Phrase()
                          : m_atHome                       ? tr("Ask somebody to read it to you.")
                                                           : tr("Listen to your teacher.");
    const Phrase number = joined(
        {tr("Word {number} of {total}", {{"number", *m_place + 1}, {"total", m_test.words.size()}}), listen},
        " · ");
    ui.spokenText(number);
    if (m_sentence.empty()) {
        ui.label(number, text, role::lead.bold().left().wrapped());
        return;
    }
    const auto [upper, lower] = columnOf(text, 0, fill(0.34F), fill(0.66F));
    ui.label(number, upper, role::note.muted().left());
    ui.label(verbatim(m_sentence), lower, role::lead.in(Ink::Accent).left().elided());
}

void TestScreen::takeAnswer() {
    // Enter pressed twice must not cost a mark.
    if (text::tidy(m_entry->text()).empty() && !std::exchange(m_warnedOfBlank, true)) {
        m_entry->complain(tr("You typed nothing. Press the button again to skip this word."));
        return;
    }
    // The teacher may have ended the year, or taken the test back, on another computer.
    if (!m_assignments.find(m_test.id)) {
        m_place.reset();
        return;
    }
    const Assignment test = m_assignments.getFor(m_test.id, m_pupil).assignment;
    m_classes.attempts.answer(m_pupil, test, *m_place, m_entry->text());
    load(test.id);
}

void TestScreen::showEnd(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    if (m_verdicts.empty()) {
        showEmptyState(context, area,
                       isFinished(m_attempt, m_test)
                           ? tr("{name} has finished the test.", {{"name", m_pupil.name}})
                           : tr("The test is closed."),
                       {});
        return;
    }
    const auto [mark, cards, buttons] = columnOf(area.limited(measure::page, area.h), space::normal,
                                                 ui.lineOf(role::display), fill(), tall::button);
    showSpokenText(ui, mark,
                   {{tr("You got {won} of {total}",
                        {{"won", std::ranges::count(m_verdicts, true)}, {"total", m_verdicts.size()}}),
                     role::display}});
    m_cards.show(ui, cards, m_test, m_attempt, m_verdicts, AnswerCards::Use::Reading);
    // Enter is no shortcut here, since the last word's Enter may be pressed twice.
    showButtons(ui, buttons.limited(measure::narrow, buttons.h),
                {{{"done"},
                  m_atHome ? tr("Done") : tr("Next pupil"),
                  [&] { context.navigator.close(); },
                  m_atHome ? Face::Outline : Face::Primary},
                 {{"hand-in"},
                  m_atHome ? tr("Hand it in") : Phrase(),
                  [&] {
                      context.navigator.goTo(HandInOf{m_test.list, m_test.id});
                  },
                  Face::Primary}});
}

} // namespace hangman::screens
