#include "game/Game.hpp"

#include "core/Clue.hpp"

namespace hangman {
namespace {

// The window shows it on the message line, and the terminal on standard error.
void mention(Notices& notices, const Phrase& message) {
    notices.add(message, Notice::Weight::Aside);
    notices.add(message, Notice::Weight::Detail);
}

} // namespace

Game::Game(Sources sources, StartOptions options)
    : m_sources(std::move(sources)), m_options(std::move(options)),
      m_rng(m_options.seed ? *m_options.seed : entropy()), m_locked(m_sources.wordLists) {}

// No player is opened before one is needed, since opening makes a player who does not exist yet.
Profile& Game::profile() {
    if (!m_profile)
        open(m_options.player.empty() ? m_sources.roster.current()
                                      : m_sources.roster.named(m_options.player));
    return *m_profile;
}

WaitingRounds& Game::waitingRounds() {
    profile();
    return *m_waitingRounds;
}

// The player is a copy, since it may belong to the profile that this closes.
void Game::open(Player player) {
    close();
    const Path folder = m_sources.roster.folderOf(player);
    m_profile = std::make_unique<Profile>(m_sources.store, std::move(player), folder);
    m_waitingRounds =
        std::make_unique<WaitingRounds>(m_sources.store, m_sources.modes, folder / "unfinished");
    const auto usable = [this](const Choice& choice) {
        return withoutMissingParts(choice, m_sources.wordLists, m_sources.ruleBook);
    };
    m_choice = usable(
        m_options.adjustChoice(usable(loadChoice(m_sources.store, *m_profile, m_sources.firstLanguage))));
    followTests();
    m_sources.settings.followPlayer(m_profile->player.name.empty() ? Path() : folder);
}

void Game::close() {
    m_deal.reset();
    m_countdown.reset();
    m_waitingRounds.reset();
    m_profile.reset();
}

Rules Game::rulesNamed(const std::string& name) const {
    Rules rules = m_sources.ruleBook.named(name);
    if (const int seconds = m_sources.settings.get().extremeSeconds;
        seconds > 0 && rules.name == extremeRules)
        rules.secondsPerGuess = seconds;
    if (m_options.secondsPerGuess > 0 && rules.secondsPerGuess > 0)
        rules.secondsPerGuess = m_options.secondsPerGuess;
    return rules;
}

void Game::followTests() {
    try {
        m_locked.setWords(m_sources.wordsUnderTest(player()));
    } catch (const FileError& error) {
        m_sources.store.notices.add(error.reason());
    }
    if (m_deal && m_locked.locks(deal()))
        playOrdinaryRound();
}

void Game::refuseIfLocked(const Deal& deal) {
    if (!m_locked.locks(deal))
        return;
    playOrdinaryRound();
    throw Error(describeLockedList(deal.source, deal.listName));
}

Choice Game::playableChoice() {
    m_choice = withoutMissingParts(choice(), m_sources.wordLists, m_sources.ruleBook);
    Choice playable = m_choice;
    if (const SharedList list = m_sources.wordLists.list(playable.source); list && m_locked.locks(*list)) {
        mention(m_sources.store.notices, describeLockedList(list->source, list->name));
        playable.setSource({});
    }
    return playable;
}

Dealer Game::dealer() {
    const Choice playable = playableChoice();
    return {m_sources.wordLists,
            m_sources.ruleBook,
            m_sources.store.notices,
            m_profile->decks,
            records(),
            m_rng,
            playable,
            rulesNamed(playable.rules),
            today(),
            m_profile->recordKeeper.log(),
            m_locked.words(),
            m_options.scope};
}

void Game::startDeal(const DealMaker& makeDeal) {
    Deal fresh = makeDeal(dealer());
    refuseIfLocked(fresh);
    begin(std::move(fresh));
}

ModeEntry Game::ordinaryRound() {
    return m_sources.modes.ordinaryRound(playableChoice());
}

void Game::start() {
    if (const auto shortage = shortageOf(choice()))
        mention(m_sources.store.notices, shortage->message);
    if (m_options.mode) {
        enter(*m_options.mode);
        return;
    }
    const ModeEntry ordinary = ordinaryRound();
    const DealFilter latest = [&](const Deal& waiting) {
        return !waiting.setAside || ordinary.resumes(waiting);
    };
    if (!resume(m_options.resumes ? m_options.resumes : latest))
        startDeal(ordinary.deal);
}

Game::PlayerStatus Game::catchUp() {
    m_sources.store.retry();
    if (!m_profile)
        return PlayerStatus::Present;
    if (!m_profile->deleted()) {
        m_profile->recordKeeper.catchUp();
        return PlayerStatus::Present;
    }
    m_sources.store.notices.add(
        tr("{name} has been deleted in another window. You are now playing as a guest.",
           {{"name", player().shownName()}}));
    close();
    open(m_sources.roster.named(""));
    start();
    return PlayerStatus::Deleted;
}

bool Game::resume(const DealFilter& wanted) {
    const auto outlastsRound = [](const Deal& deal) {
        return deal.mode->traits().lasts == Lasts::ManyRounds;
    };
    // A crash may have kept a finished round from the log, so it is claimed whatever the filter says.
    const auto claimed = [&](const Deal& waiting) {
        if (waiting.round.over() && !outlastsRound(waiting))
            return true;
        return (m_options.scope == Scope::Everything || !outlastsRound(waiting)) && wanted(waiting) &&
               !m_locked.locks(waiting);
    };
    while (std::optional<Deal> waiting = waitingRounds().claim(claimed)) {
        if (waiting->counts() && !waiting->recorded) {
            const Result result = resultOf(*waiting, m_sources.clock());
            m_profile->recordKeeper.addOnce(result);
            noteInDeck(result);
        }
        if (!waiting->round.over() || outlastsRound(*waiting)) {
            waiting->setAside = false;
            waiting->recorded = waiting->round.over();
            begin(std::move(*waiting));
            return true;
        }
        m_waitingRounds->discard();
    }
    return false;
}

void Game::begin(Deal deal) {
    m_deal = std::move(deal);
    m_news = {};
    restartClock();
    save();
}

void Game::save() {
    if (traits().lasts == Lasts::NotSaved)
        m_waitingRounds->discard();
    else
        m_waitingRounds->save(deal());
}

RoundLabels Game::labelsOf(const Deal& deal, LetterCase letters) {
    RoundLabels labels = deal.mode->labels(deal, {records(), today(), m_sources.wordLists, letters});
    if (labels.stats.empty() && labels.scores.empty())
        labels.stats = statsOf(records().tallyFor(deal.source));
    return labels;
}

std::string Game::nameOfPicture(const std::string& menus) const {
    const Entry& secret = round().secret();
    // Where the menus cannot be in the system's language, its words are still the player's own.
    const bool ownLanguage = sameLanguage(deal().language, menus) ||
                             (secret.clue.empty() && deal().language == m_sources.firstLanguage);
    if (!fillsAlbum(deal().source) || secret.picture.empty() || ownLanguage)
        return {};
    const std::string name = m_sources.wordLists.library.nameOfPicture(secret.picture, menus);
    // A name that holds the word would give it away, so it is hidden until the round is over.
    return round().over() || clueWithoutWord({secret.word, name}, round().alphabet()) == name ? name : "";
}

Message Game::opening() {
    if (!m_news.wordGivenUp.empty())
        return {tr("The last word was “{word}”.", {{"word", m_news.wordGivenUp}})};
    if (!round().untouched())
        return {tr("Welcome back. Your round was saved.")};
    const Phrase own = labels().opening;
    return {own.empty() ? tr("Pick a letter.") : own};
}

void Game::restartClock() {
    m_countdown.reset();
    if (round().rules().secondsPerGuess > 0 && !round().over())
        m_countdown.emplace(round().rules().secondsPerGuess);
}

bool Game::elapse(double seconds) {
    if (!m_countdown)
        return false;
    m_countdown->elapse(seconds);
    return m_countdown->expired() && play(TimeOut{}) == Outcome::TimedOut;
}

void Game::retime() {
    if (round().over() || round().rules().name != extremeRules)
        return;
    m_deal->round.setSecondsPerGuess(rulesNamed(round().rules().name).secondsPerGuess);
    restartClock();
    save();
}

Outcome Game::play(const Move& move) {
    // This copy keeps the mode alive if it replaces itself.
    const SharedMode mode = deal().mode;
    const Outcome outcome = mode->play(*m_deal, move, m_sources.wordLists);
    if (isRefusal(outcome))
        return outcome;
    if (outcome != Outcome::ClueShown)
        restartClock();
    if (round().over())
        finish();
    else
        save();
    return outcome;
}

// The finished round is saved, then logged, then removed. If the game is killed at any point, the next start
// finds the round or its result, and resume() ends up with exactly one result.
void Game::finish() {
    m_profile->recordKeeper.refresh();
    m_deal->mode = deal().mode->after(round(), records());
    save();
    if (deal().counts()) {
        const Result result = resultOf(deal(), m_sources.clock());
        Library& library = m_sources.wordLists.library;
        if (const std::string language = library.packLanguageFor(result.language);
            result.won && fillsAlbum(result.source) && !language.empty())
            m_news.album = newsFor(result, *library.words(language),
                                   records().winnings.cardsIn(*library.words(language)));
        m_news.newRecord = records().isBeatenBy(result);
        m_profile->recordKeeper.add(result);
        noteInDeck(result);
    }
    m_deal->recorded = true;
    if (traits().lasts == Lasts::ManyRounds)
        save();
    else
        m_waitingRounds->discard();
}

void Game::noteInDeck(const Result& result) {
    if (!result.source.builtIn() && !result.againstDodger)
        m_profile->decks.noteResult(result.source, result.word, result.won);
}

// Saves the current round if it is half played, so that it can be resumed.
void Game::leave() {
    if (m_deal) {
        m_deal->setAside = true;
        if (deal().mode->halfPlayed(round()))
            save();
        else
            m_waitingRounds->discard();
    }
    waitingRounds().release();
}

Game::Next Game::next() {
    std::string givenUp;
    if (!round().over() && (round().restartIsLoss() || traits().onSkip == OnSkip::Reveal)) {
        play(GiveUp{});
        givenUp = round().secret().word;
    }
    Next next = take([](const Deal& deal, const Dealer& dealer) { return deal.mode->next(deal, dealer); });
    m_news.wordGivenUp = givenUp;
    return next;
}

Game::Next Game::take(const ModeAction& action) {
    const std::string id = deal().id;
    followTests();
    if (deal().id != id)
        return Dealt{};
    NextStep step = action(deal(), dealer());
    if (auto* summary = std::get_if<Summary>(&step)) {
        if (summary->finalDeal)
            begin(*summary->finalDeal);
        return std::move(*summary);
    }
    if (auto* wanted = std::get_if<SecretWanted>(&step))
        return std::move(*wanted);
    if (const auto* screen = std::get_if<ToModeScreen>(&step))
        return *screen;
    if (auto* dealt = std::get_if<Deal>(&step); dealt != nullptr && !m_locked.locks(*dealt))
        begin(std::move(*dealt));
    else
        playOrdinaryRound();
    return Dealt{};
}

const Choice& Game::choice() {
    profile();
    return m_choice;
}

void Game::choose(const Choice& wanted) {
    const Choice before = choice();
    m_choice = withoutMissingParts(wanted, m_sources.wordLists, m_sources.ruleBook);
    Choice remembered = m_choice;
    if (remembered.source.file())
        remembered.setSource({});
    saveChoice(m_sources.store, *m_profile, remembered);
    if (!m_deal || traits().follows != Follows::WholeChoice || m_choice == before)
        return;
    if (m_choice.source != before.source || m_choice.language != before.language ||
        m_choice.rules != before.rules)
        playOrdinaryRound();
    else if (round().untouched())
        startDeal(ordinaryRound().deal);
}

bool Game::inHand(const DealFilter& wanted) const {
    return m_deal && (!round().over() || traits().lasts == Lasts::ManyRounds) && wanted(deal()) &&
           !m_locked.locks(deal());
}

void Game::enter(const ModeEntry& modeEntry, IfHalfPlayed ifHalfPlayed) {
    bool found = inHand(modeEntry.resumes);
    const auto underWay = [&](const Deal& deal) {
        return modeEntry.resumes(deal) && (!deal.round.over() || deal.mode->halfPlayed(deal.round));
    };
    if (modeEntry.windows == ModeEntry::Windows::One && waitingRounds().isOpenElsewhere(underWay))
        throw Error(tr("You are playing this in another window. Carry on there, or close that window."));
    if (!found) {
        leave();
        found = resume(modeEntry.resumes);
    }
    if (found && ifHalfPlayed == IfHalfPlayed::CarryOn)
        return;
    if (found && round().restartIsLoss())
        play(GiveUp{});
    Deal fresh = modeEntry.deal(dealer());
    // The round that was left is waiting now, and must not be in hand as well.
    if (!found)
        m_deal.reset();
    refuseIfLocked(fresh);
    begin(std::move(fresh));
}

void Game::playOrdinaryRound() {
    enter(ordinaryRound());
}

// Another copy of the game may have taken the round since it was offered. An ordinary one is then dealt.
void Game::carryOn(const DealFilter& wanted) {
    enter({wanted, ordinaryRound().deal});
}

std::optional<Deal> Game::halfPlayed(const DealFilter& wanted) {
    const auto begun = [&](const Deal& deal) {
        return wanted(deal) && deal.mode->halfPlayed(deal.round) && !m_locked.locks(deal);
    };
    return inHand(begun) ? m_deal : waitingRounds().peek(begun);
}

} // namespace hangman
