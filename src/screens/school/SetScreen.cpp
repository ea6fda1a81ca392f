#include "screens/school/SetScreen.hpp"

#include "core/Text.hpp"
#include "school/MarkBook.hpp"
#include "screens/shell/Dialogs.hpp"
#include "screens/shell/Page.hpp"
#include "ui/Marks.hpp"
#include "wording/Dictation.hpp"

namespace hangman::screens {

using namespace ui;

SetScreen::SetScreen(Classes& classes, SchoolClass schoolClass, std::vector<Assignment> plans, Ticks ticks)
    : m_classes(classes), m_class(std::move(schoolClass)), m_plans(std::move(plans)), m_ticks(ticks),
      m_byGroup(m_plans.size() > 1 || m_class.hasGroupForEach(m_plans.front().words)) {
    for (std::size_t plan = 0; plan < m_plans.size(); ++plan)
        for (std::size_t place = 0; place < m_plans[plan].words.size(); ++place) {
            m_words.push_back({plan, place});
            for (const char32_t letter : text::decode(m_plans[plan].words[place].word)) {
                m_mayMatter.accents = m_mayMatter.accents || text::baseLetter(letter) != letter;
                m_mayMatter.capitals =
                    m_mayMatter.capitals || (m_plans[plan].marking.capitals && text::lower(letter) != letter);
            }
        }
    Assignment& first = m_plans.front();
    first.marking.capitals = m_mayMatter.capitals;
    for (const Assignment& earlier : m_class.assignments) {
        first.clues = earlier.isTest() ? first.clues : earlier.clues;
        first.reader = earlier.isTest() ? earlier.reader : first.reader;
    }
    tickAfresh();
}

void SetScreen::tickAfresh() {
    if (!m_tickedByHand) {
        std::set<std::string> usual;
        for (const Entry& entry : m_class.usualWordsOf(m_plans.front()))
            usual.insert(entry.word);
        for (Word& word : m_words)
            word.ticked = m_ticks == Ticks::All || usual.contains(m_plans[word.plan].words[word.place].word);
        m_pager.turnTo(
            static_cast<std::size_t>(std::ranges::find_if(m_words, &Word::ticked) - m_words.begin()));
    }
    update();
}

std::vector<Assignment> SetScreen::chosen() const {
    const Assignment& first = m_plans.front();
    std::vector<Assignment> plans = m_plans;
    for (Assignment& plan : plans) {
        plan.words.clear();
        plan.kind = first.kind;
        plan.clues = first.clues;
        plan.reader = first.reader;
        plan.marking = {first.marking.accents, first.marking.capitals && plan.marking.capitals};
    }
    for (const Word& word : m_words)
        if (word.ticked)
            plans[word.plan].words.push_back(m_plans[word.plan].words[word.place]);
    std::erase_if(plans, [](const Assignment& plan) { return plan.words.empty(); });
    return plans;
}

void SetScreen::update() {
    m_tickedCount = static_cast<std::size_t>(std::ranges::count_if(m_words, &Word::ticked));
    m_warnings.clear();
    std::vector<std::string> ungrouped;
    std::vector<std::string> untested;
    const std::vector<Assignment> plans = chosen();
    const bool anyForAll = std::ranges::any_of(plans, [this](const Assignment& plan) {
        return plan.group.empty() && !m_class.hasGroupForEach(plan.words);
    });
    for (const Player& pupil : m_classes.pupilsOf(m_class)) {
        const Assignment* work = m_class.currentFor(pupil.id);
        if (m_byGroup && !anyForAll && m_class.pupil(pupil.id)->group.empty())
            ungrouped.push_back(pupil.name);
        else if (work != nullptr && work->isTest() &&
                 (m_byGroup || m_class.isFor(m_plans.front(), pupil.id)) &&
                 workFor(pupil, m_class, m_classes.attempts) == work &&
                 nextWordOf(m_classes.attempts.of(pupil, *work), *work) == 0U)
            untested.push_back(pupil.name);
    }
    if (!ungrouped.empty())
        m_warnings.push_back(tr("These pupils are in no group, and will get no new words: {names}.",
                                {{"names", listed(ungrouped)}}));
    if (!untested.empty())
        m_warnings.push_back(trn("This ends the test, which {count} pupil has not taken.",
                                 "This ends the test, which {count} pupils have not taken.",
                                 untested.size()));
    for (const Assignment& plan : plans)
        if (plan.words.size() <= Assignment::maxWords)
            std::ranges::move(warningsAbout(plan, m_classes.library), std::back_inserter(m_warnings));
}

void SetScreen::show(ScreenContext& context) {
    const Assignment& first = m_plans.front();
    const bool all = m_tickedCount == m_words.size();
    const auto tickAll = [&] {
        for (Word& word : m_words)
            word.ticked = !all;
        m_tickedByHand = true;
        update();
    };
    const Rect body = showPage(
        context, {joined({verbatim(m_class.name),
                          m_plans.size() == 1 ? listTitle(first.list, first.listName) : Phrase()},
                         " · "),
                  tr("Click a word to leave it out or put it in"),
                  {{{"tick-all"}, all ? tr("Select none") : tr("Select all"), tickAll, Face::Soft}}});
    const auto [words, choices] = splitBody(context.ui, body, 0.44F, 0.42F);
    showWords(context, words);
    showChoices(context, choices);
}

Phrase SetScreen::groupOf(const Word& word) const {
    const Assignment& plan = m_plans[word.plan];
    if (!m_byGroup)
        return {};
    if (m_plans.size() == 1)
        return verbatim(plan.words[word.place].category);
    return plan.group.empty() ? tr("Other pupils") : verbatim(plan.group);
}

void SetScreen::showWords(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    card(ui, area);
    const auto [heading, list] =
        columnOf(area.inset(space::roomy, space::normal), space::snug, tall::line, fill());
    showSpokenText(ui, heading,
                   {{trn("{found} of {count} word", "{found} of {count} words", m_words.size(),
                         {{"found", m_tickedCount}}),
                     role::body.bold().left()}});

    const Assignment& first = m_plans.front();
    const bool spoken =
        first.isTest() ? first.reader == Assignment::Reader::Voice : first.clues == Clues::Dictated;
    for (const Pager::Item& item :
         m_pager.show(ui, m_words.size(), list,
                      Pager::Grid{m_byGroup ? tall::header : tall::control, 1, space::snug}.fitting(
                          list, tall::tile + tall::header + (spoken ? tall::control : 0), 3))) {
        Word& word = m_words[item.index];
        const Entry& entry = m_plans[word.plan].words[word.place];
        const std::string language = languageOrEnglish(m_plans[word.plan].language);
        const Phrase text = verbatim(entry.word);
        Rect rect = item.rect;
        if (spoken && context.narrator.voiceFor(ui, language) == Voice::Presence::Present &&
            signButton(ui, {"hear", item.index}, tr("Say the word"), Sign::Speaker,
                       rect.cutRight(tall::control, space::tight)))
            context.narrator.dictate(dictationOf(entry, language));
        const Pressable control =
            pressable(ui, {"word", item.index}, text, rect, word.ticked ? Face::Soft : Face::Quiet);
        ui.detail(joined({groupOf(word), word.ticked ? tr("chosen") : Phrase()}, ", "));
        const auto [tick, label] =
            rowOf(rect.inset(space::snug, space::tight), space::snug, space::wide, fill());
        if (word.ticked)
            drawTick(ui, tick.centre(), tall::mark, Ink::Good);
        else
            ui.outline(tick.limited(tall::mark, tall::mark), space::tight, Ink::Muted, 1);
        const Ink ink = word.ticked ? control.ink : Ink::Muted;
        showParagraphs(ui, label,
                       {{text, role::note.left().elided().in(ink)},
                        {groupOf(word), role::caption.left().elided().in(ink)}},
                       0);
        if (control.pressed) {
            word.ticked = !word.ticked;
            m_tickedByHand = true;
            update();
        }
    }
}

void SetScreen::showKinds(Ui& ui, Rect area) {
    const std::array kinds{std::pair{tr("Practice"), "🧩"}, std::pair{tr("Test"), "📝"}};
    for (std::size_t i = 0; i < kinds.size(); ++i) {
        const auto& [title, picture] = kinds.at(i);
        const auto kind = static_cast<Assignment::Kind>(i);
        const Rect rect = area.column(i, kinds.size(), space::snug);
        const Pressable control = pressable(ui, {"kind", i}, title, rect,
                                            m_plans.front().kind == kind ? Face::Selected : Face::Soft);
        Rect inside = rect.inset(space::snug, space::tight);
        if (rect.h > tall::tile) {
            inside = rect.inset(space::normal);
            ui.picture(picture, inside.cutTop(inside.h * 0.62F).inset(space::snug));
        }
        ui.label(title, inside, role::lead.bold().in(control.ink));
        if (control.pressed && m_plans.front().kind != kind) {
            m_plans.front().kind = kind;
            tickAfresh();
        }
    }
}

void SetScreen::showChoices(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    Assignment& first = m_plans.front();
    const bool test = first.isTest();
    const bool marks = test && (m_mayMatter.accents || m_mayMatter.capitals);
    const auto [kind, group, how, marking, notes, button] =
        columnOf(area, space::snug, fill(3).atLeast(tall::control),
                 Extent(tall::button).onlyIf(!m_class.groups.empty()), tall::control,
                 Extent(tall::control).onlyIf(marks), fill().atLeast(tall::header), tall::button);
    showKinds(ui, kind);
    if (!m_class.groups.empty())
        showGroup(context, group);
    if (test) {
        showTestChoices(ui, how, marking);
    } else if (const auto picked = segmented(
                   ui, "clues", {tr("Clue as a hint"), tr("Clue always shown"), tr("Listen and spell")},
                   static_cast<std::size_t>(first.clues), how)) {
        first.clues = static_cast<Clues>(*picked);
        update();
    }
    const Phrase about = first.isTest() ? tr("Each pupil has one try, and sees the answers at the end.")
                                        : tr("Pupils can play it as often as they like.");
    showSpokenText(ui, notes,
                   {{m_warnings.empty() ? about : verbatim(text::shortened(ui.say(joined(m_warnings)), 200)),
                     role::note.wrapped().in(m_warnings.empty() ? Ink::Muted : Ink::Accent)}});
    const auto set = [&] {
        m_classes.set(m_class.id, chosen());
        context.navigator.close();
    };
    showButtons(ui, button,
                {{{"set"},
                  first.isTest() ? tr("Set the test") : tr("Set the practice"),
                  set,
                  m_tickedCount == 0 ? Face::Disabled : Face::Primary,
                  Key::Enter}});
}

void SetScreen::showTestChoices(Ui& ui, Rect reader, Rect marking) {
    Assignment& test = m_plans.front();
    if (const auto picked = segmented(ui, "reader", {tr("The computer reads"), tr("I read")},
                                      static_cast<std::size_t>(test.reader), reader))
        test.reader = static_cast<Assignment::Reader>(*picked);
    const auto toggle = [](Id id, const Phrase& label, bool& value) {
        return Button{id, label, [&value] { value = !value; }, value ? Face::Selected : Face::Outline};
    };
    showButtons(
        ui, marking,
        {toggle({"accents"}, m_mayMatter.accents ? tr("Accents count") : Phrase(), test.marking.accents),
         toggle({"capitals"}, m_mayMatter.capitals ? tr("Capitals count") : Phrase(),
                test.marking.capitals)});
}

void SetScreen::showGroup(ScreenContext& context, Rect rect) {
    const std::string& group = m_plans.front().group;
    if (m_byGroup) {
        context.ui.label(tr("Each group can have its own words."), rect, role::note.bold().left());
        return;
    }
    if (!choiceButton(context.ui, {"group"}, tr("Who is it for?"),
                      group.empty() ? tr("The whole class") : verbatim(group), rect))
        return;
    Menu menu;
    const auto offer = [&](Phrase label, const std::string& name) {
        menu.add({std::move(label)}, [this, name](ScreenContext&) {
            m_plans.front().group = name;
            tickAfresh();
        });
    };
    offer(tr("The whole class"), "");
    for (const std::string& name : m_class.groups)
        offer(verbatim(name), name);
    menu.open(context, tr("Who is it for?"));
}

} // namespace hangman::screens
