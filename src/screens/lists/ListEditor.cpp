#include "screens/lists/ListEditor.hpp"

#include "core/Error.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"
#include "import/ListWriter.hpp"
#include "import/Share.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "screens/lists/CheckScreen.hpp"
#include "screens/lists/EncodingDialogs.hpp"
#include "screens/shell/Page.hpp"
#include "screens/shell/Playing.hpp"
#include "storage/Encoding.hpp"

#include <algorithm>
#include <utility>

namespace hangman::screens {

using namespace ui;

ListEditor::ListEditor(Game& game, Library& library, OwnLists& ownLists, Drafts& drafts, EditList request)
    : m_game(game), m_library(library), m_ownLists(ownLists), m_drafts(drafts),
      m_draft(std::move(request.draft)), m_field(TextBuffer(TextBuffer::Kind::Page, maxListBytes + 1)),
      m_detailsChanged(request.origin == EditList::Origin::Recovered),
      m_saveLabel(std::move(request.saveLabel)), m_afterSaving(std::move(request.afterSaving)),
      m_file(std::move(request.file)), m_justArrived(request.origin == EditList::Origin::Opened),
      m_preview(library,
                {.language = m_draft.language, .pictures = m_draft.pictures, .accents = m_draft.accents}) {
    rememberKind(m_draft.content, m_draft.kind);
    m_field.buffer.load(std::exchange(m_draft.content, ""));
    m_field.buffer.moveCaret(0);
    m_savedRevision = m_field.buffer.revision();
}

void ListEditor::rememberKind(std::string_view content, TextKind kind) {
    constexpr std::size_t bytesKept = 1000;
    KnownText& known = m_knownTexts.emplace_back(KnownText{kind});
    for (const std::string_view line : text::split(content.substr(0, bytesKept), '\n'))
        if (!line.empty())
            known.lines.push_back('\n' + std::string(line) + '\n');
}

TextKind ListEditor::kindOf(std::string_view content) const {
    constexpr std::size_t bytesSearched = 20'000;
    const std::string start = '\n' + std::string(content.substr(0, bytesSearched)) + '\n';
    TextKind kind = TextKind::Unknown;
    double best = 0.01;
    for (const KnownText& known : m_knownTexts)
        if (const double share =
                shareOf(known.lines, [&](const std::string& line) { return start.find(line) != notFound; });
            share >= best) {
            best = share;
            kind = known.kind;
        }
    return kind;
}

void ListEditor::rewriteAs(const WordList& list) {
    const ListText rewritten = listAsEditableText(list, m_library);
    m_draft.name = name();
    m_preview.forgetCorrections();
    rememberKind(rewritten.text, rewritten.kind);
    m_field.buffer.selectAll();
    m_field.buffer.paste(rewritten.text);
}

void ListEditor::check(ScreenContext& context, const Callback& then) {
    reread();
    if (!m_mergedInDoubt && (!m_preview.reading().doubt || m_checkedReading == m_preview.readings())) {
        then(context);
        return;
    }
    const auto offerOptions = [this](Menu& menu) {
        m_preview.offerChoices(menu);
        if (!m_file.encoding.empty())
            menu.add({tr("Encoding"), verbatim(m_file.encoding)},
                     [this](ScreenContext& later) { askForEncoding(later); });
    };
    const auto take = [this](std::optional<std::vector<Entry>> entries) {
        if (!entries)
            return;
        WordList list = m_preview.reading().list;
        list.entries = std::move(*entries);
        rewriteAs(list);
        m_field.buffer.moveCaret(0);
        reread();
    };
    const auto goOn = [this, then](ScreenContext& later) {
        m_mergedInDoubt = false;
        m_checkedReading = m_preview.readings();
        then(later);
    };
    context.navigator.open<CheckScreen>(m_preview,
                                        CheckScreen::Editor{[this] { reread(); }, offerOptions, take, goOn});
}

void ListEditor::reread() {
    const bool corrected = m_readCorrections != m_preview.corrections();
    if (m_readRevision == m_field.buffer.revision() && !corrected)
        return;
    m_readCorrections = m_preview.corrections();
    m_readRevision = m_field.buffer.revision();
    m_detailsChanged = m_detailsChanged || corrected;
    const std::string content = m_field.buffer.text();
    m_preview.read(content, kindOf(content));
}

std::string ListEditor::name() const {
    const std::string& given = m_draft.name.empty() ? m_preview.reading().list.name : m_draft.name;
    return m_ownLists.freeName(given.empty() ? isoDate(m_game.today()) : given, m_draft.list);
}

// A very long list is too slow to parse after every key press.
void ListEditor::rereadWhenTypingPauses(Ui& ui) {
    constexpr std::size_t longText = 100'000;
    constexpr double pauseSeconds = 0.6;
    if (m_seenRevision.changedTo(m_field.buffer.revision()))
        m_changedAt = ui.time();
    if (m_readRevision && m_field.buffer.characters().size() > longText &&
        ui.time() < m_changedAt + pauseSeconds)
        ui.wakeIn(pauseSeconds);
    else
        reread();
}

void ListEditor::saveWorkWhenTypingPauses(Ui& ui) {
    constexpr double pauseSeconds = 1;
    if (m_keptRevision.value_or(m_savedRevision) == m_field.buffer.revision())
        return;
    if (ui.time() < m_changedAt + pauseSeconds)
        ui.wakeIn(pauseSeconds);
    else
        saveUnsavedWork();
}

bool ListEditor::unsaved() const {
    return (m_field.buffer.revision() != m_savedRevision || m_detailsChanged) &&
           !m_field.buffer.characters().empty();
}

void ListEditor::save(ScreenContext& context, const std::function<void(const SharedList&)>& then) {
    reread();
    if (m_preview.reading().list.entries.empty())
        return;
    WordList list = m_preview.reading().list;
    list.source = m_draft.list;
    list.name = name();
    const SharedList saved = m_ownLists.saveEdit(std::move(list), m_draft.basedOn);
    m_drafts.discard();
    m_keptRevision = m_field.buffer.revision();
    context.navigator.close();
    if (then)
        then(saved);
    if (saved->source != m_draft.list)
        tell(context, tr("Both are kept"),
             tr("This list was changed in another window while you were editing it. Yours is saved as "
                "“{name}”.",
                {{"name", saved->name}}));
}

void ListEditor::saveUnsavedWork() {
    m_keptRevision = m_field.buffer.revision();
    Draft draft = m_draft;
    draft.content = m_field.buffer.text();
    draft.kind = kindOf(draft.content);
    draft.language = m_preview.options().language;
    draft.pictures = m_preview.options().pictures;
    draft.accents = m_preview.options().accents;
    if (unsaved())
        m_drafts.keep(draft);
    else
        m_drafts.discard();
}

void ListEditor::merge(const std::vector<Entry>& added) {
    WordList wanted = m_preview.reading().list;
    wanted.entries.insert(wanted.entries.end(), added.begin(), added.end());
    m_mergedInDoubt =
        m_mergedInDoubt || (m_preview.reading().doubt && m_checkedReading != m_preview.readings());
    rewriteAs(wanted);
}

void ListEditor::append(ScreenContext& context, const std::string& lines) {
    TextBuffer& buffer = m_field.buffer;
    reread();
    const Stoppable stoppable;
    const std::string appended =
        buffer.characters().empty() || buffer.characters().back() == U'\n' ? lines : '\n' + lines;
    m_justArrived = m_preview.reading().list.entries.empty();
    if (!m_justArrived) {
        m_addition.emplace(m_library, ReadOptions()).read(lines, TextKind::Unknown);
        if (m_addition->reading().doubt) {
            const auto readAgain = [this, lines, corrections = m_addition->corrections()]() mutable {
                if (std::exchange(corrections, m_addition->corrections()) != m_addition->corrections())
                    m_addition->read(lines, TextKind::Unknown);
            };
            const auto take = [this](const std::optional<std::vector<Entry>>& entries) {
                merge(entries.value_or(m_addition->reading().list.entries));
            };
            context.navigator.open<CheckScreen>(
                *m_addition,
                CheckScreen::Editor{readAgain, [this](Menu& menu) { m_addition->offerChoices(menu); }, take,
                                    [](ScreenContext&) {}});
            return;
        }
        // Lines appended to JSON, a table or another layout would be misread, so such text is rewritten.
        const auto wordsIn = [](std::initializer_list<const WordList*> lists) {
            std::set<std::string> words;
            for (const WordList* list : lists)
                for (const Entry& entry : list->entries)
                    words.insert(text::fold(entry.word));
            return words;
        };
        const WordList together = readList(buffer.text() + appended, m_library, m_preview.options()).list;
        if (!m_preview.takesMoreLines() ||
            wordsIn({&together}) != wordsIn({&m_preview.reading().list, &m_addition->reading().list})) {
            merge(m_addition->reading().list.entries);
            return;
        }
    }
    buffer.moveCaret(buffer.characters().size());
    buffer.paste(appended);
}

void ListEditor::goBack(ScreenContext& context) const {
    const auto leave = [this](ScreenContext& later) {
        m_drafts.discard();
        later.navigator.close();
    };
    if (unsaved())
        askWhether(context, tr("Leave without saving?"), tr("What you typed here will be gone."),
                   {{tr("Leave"), leave}});
    else
        leave(context);
}

void ListEditor::show(ScreenContext& context) {
    const Rect body = showPage(
        context,
        {m_draft.basedOn.empty() ? tr("New list") : tr("Edit list"),
         m_preview.reading().sheet.rows.empty()
             ? hints({tr("One word per line. For a clue, write “word - clue”"), tr("Ctrl+V pastes")})
             : hints({tr("Click a heading to say what its column holds"), tr("Click a row to leave it out")}),
         {},
         [&] { goBack(context); }});
    const auto [work, saving] = columnOf(body, space::normal, fill(), tall::button);
    const auto [typing, preview] = splitBody(context.ui, work, 0.4F, 0.34F);
    showText(context, typing);
    rereadWhenTypingPauses(context.ui);
    saveWorkWhenTypingPauses(context.ui);
    showPreview(context, preview);
    showSaving(context, saving);
    if (context.ui.live() && std::exchange(m_justArrived, false))
        check(context, [](ScreenContext&) {});
}

void ListEditor::showText(ScreenContext& context, Rect area) {
    Ui& ui = context.ui;
    TextBuffer& buffer = m_field.buffer;
    const auto [field, buttons] = columnOf(area, space::snug, fill(), tall::control);
    m_field.show(ui, field,
                 tr("Paste or type your words here, like this:\n\nbecause\nice cream - a cold treat\nisland "
                    "- land with sea all round"));
    if (const auto problem = buffer.takePasteProblem())
        context.remark = describe(*problem);

    const auto paste = [&] {
        if (const std::string copied = ui.clipboard().read(); copied.empty())
            context.remark = describe(TextBuffer::PasteProblem::NothingCame);
        else
            append(context, copied);
    };
    const auto add = [&] {
        askForText(context,
                   {tr("Add a word"), tr("word - clue"), tr("Add"), m_preview.reading().list.alphabet, U"-'"},
                   [this](ScreenContext& later, const std::string& line) { append(later, line); });
    };
    const auto clear = [&] {
        buffer.selectAll();
        buffer.backspace();
    };
    showButtons(ui, buttons,
                {{{"paste"}, tr("Paste"), paste, buffer.characters().empty() ? Face::Primary : Face::Soft},
                 {{"add"}, tr("Add a word"), add, Face::Soft},
                 {{"undo"},
                  tr("Undo"),
                  [&] { buffer.undo(); },
                  buffer.canUndo() ? Face::Soft : Face::Disabled,
                  {},
                  Ui::Role::Repeater},
                 {{"clear"}, tr("Clear"), clear, Face::Soft}});
}

void ListEditor::askForEncoding(ScreenContext& context) {
    const auto take = [this](ScreenContext&, const std::string& encoding) {
        m_file.encoding = encoding;
        m_field.buffer.selectAll();
        m_field.buffer.paste(decodeText(m_file.bytes, encoding));
        m_field.buffer.moveCaret(0);
    };
    askWhichEncoding(context, m_file.bytes, m_file.encoding, take);
}

void ListEditor::showPreview(ScreenContext& context, Rect area) {
    m_preview.show(context, area, m_file.encoding, [&] { askForEncoding(context); });
    if (m_readCorrections != m_preview.corrections())
        context.ui.wakeIn(0);
}

void ListEditor::askForName(ScreenContext& context) {
    askForText(context, {.title = tr("Name the list"), .extraKeys = digitKeys, .initial = name()},
               [this](ScreenContext&, const std::string& typed) {
                   const std::string wanted = text::shortened(text::tidy(typed), maxNameCharacters);
                   if (const SharedList other = m_ownLists.named(wanted);
                       wanted.empty() || (other && other->source != m_draft.list))
                       throw Error(other ? tr("Another list has that name.") : tr("Type a name first."));
                   m_draft.name = wanted;
                   m_detailsChanged = true;
               });
}

void ListEditor::showSaving(ScreenContext& context, Rect area) {
    const bool ready = !m_preview.reading().list.entries.empty();
    const auto [naming, buttons] = rowOf(area, space::wide, fill(0.4F), fill(0.6F));
    if (choiceButton(context.ui, {"name"}, tr("Name"), verbatim(name()), naming))
        askForName(context);
    const auto saveOnly = [this](ScreenContext& later) { save(later, {}); };
    const auto saveAndGoOn = [this](ScreenContext& later) {
        save(later, [&](const SharedList& list) {
            if (m_afterSaving)
                m_afterSaving(later, list);
            else
                startOrCarryOn(later, m_game, playThrough(list, Clues::OnRequest));
        });
    };
    showButtons(
        context.ui, buttons,
        {{{"save"}, tr("Save"), [&] { check(context, saveOnly); }, ready ? Face::Outline : Face::Disabled},
         {{"play"},
          m_saveLabel,
          [&] { check(context, saveAndGoOn); },
          ready ? Face::Primary : Face::Disabled}});
}

} // namespace hangman::screens
