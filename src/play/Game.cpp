#include "play/Game.hpp"

#include "coach/Evil.hpp"
#include "core/Clue.hpp"
#include "core/Error.hpp"
#include "core/Task.hpp"
#include "core/Text.hpp"
#include "modes/Solo.hpp"
#include "words/Misspelling.hpp"

namespace hangman {

Game::Game(GameData& data, const Options& options, Scope scope)
    : m_data(data), m_request(options, data), m_scope(scope), m_playerFlag(options.player),
      m_secondsFlag(options.seconds), m_rng(options.seed ? *options.seed : entropy()) {}

Profile& Game::profile() {
    if (!m_profile)
        open(m_playerFlag.empty() ? m_data.roster.current() : m_data.roster.named(m_playerFlag));
    return *m_profile;
}

// By value, since the player may be that of the profile which this closes.
void Game::open(Player player) {
    m_deal.reset();
    m_countdown.reset();
    m_profile.reset();
    const Path folder = m_data.roster.folderOf(player);
    m_profile = std::make_unique<Profile>(m_data.store, m_data.modes, std::move(player), folder);
    m_choice = m_request.appliedTo(
        mended(m_profile->loadChoice(m_data.library.firstWithWords(m_data.environment.languages)),
               m_data.stock, m_data.ruleBook));
    mendChoice();
    followLook();
}

void Game::followLook() {
    m_data.settings.followPlayer(player().name.empty() ? Path() : m_data.roster.folderOf(player()));
}

void Game::mendChoice() {
    m_choice = mended(choice(), m_data.stock, m_data.ruleBook);
}

Rules Game::rulesNamed(const std::string& name) const {
    Rules rules = m_data.ruleBook.named(name);
    if (const int seconds = m_data.settings.get().extremeSeconds; seconds > 0 && rules.name == extremeRules)
        rules.secondsPerGuess = seconds;
    if (m_secondsFlag > 0 && rules.secondsPerGuess > 0)
        rules.secondsPerGuess = m_secondsFlag;
    return rules;
}

Dealer Game::dealer() {
    mendChoice();
    return {m_data.stock, m_data.ruleBook, m_data.store, m_profile->decks,
            records(),    m_rng,           m_choice,     rulesNamed(m_choice.rules),
            today()};
}

void Game::start() {
    if (const auto shortage = shortageOf(choice()))
        for (const auto weight : {Notice::Weight::Aside, Notice::Weight::Detail})
            m_data.store.notify(shortage->message, weight);
    if (const auto& invitation = m_request.invitation()) {
        enter(*invitation);
        return;
    }
    const Invitation solo = soloRound(m_choice);
    const auto allowed = [&](const Deal& waiting) {
        return m_request.asksForAnything() ? m_request.accepts(waiting)
                                           : !waiting.setAside || solo.resumes(waiting);
    };
    if (!resume(allowed))
        goOn(solo.deal);
}

Game::Standing Game::catchUp() {
    m_data.store.retry();
    if (!m_profile)
        return Standing::AsBefore;
    if (!m_profile->deleted()) {
        m_profile->journal.catchUp();
        return Standing::AsBefore;
    }
    m_data.store.notify(tr("{name} has been deleted in another window. You are now playing as a guest.",
                           {{"name", player().shownName()}}));
    m_profile.reset();
    open(m_data.roster.named(""));
    start();
    return Standing::PlayerDeleted;
}

bool Game::resume(const Wanted& wanted) {
    const auto outlastsRound = [](const Deal& deal) {
        return deal.mode->traits().lasts == Lasts::ManyRounds;
    };
    // A finished round is one that a crash may have kept from the log, whatever the flags ask for.
    const auto claimed = [&](const Deal& waiting) {
        return outlastsRound(waiting) ? m_scope == Scope::Everything && wanted(waiting)
                                      : waiting.round.over() || wanted(waiting);
    };
    while (std::optional<Deal> waiting = profile().unfinished.claim(claimed)) {
        if (waiting->counts() && !waiting->recorded) {
            const Result result = resultOf(*waiting, m_data.environment.clock());
            m_profile->journal.addOnce(result);
            noteInDeck(result);
        }
        if (!waiting->round.over() || outlastsRound(*waiting)) {
            waiting->setAside = false;
            waiting->recorded = waiting->round.over();
            begin(std::move(*waiting));
            return true;
        }
        m_profile->unfinished.discard();
    }
    return false;
}

void Game::begin(Deal deal) {
    m_deal = std::move(deal);
    m_newRecord = false;
    m_albumNews.reset();
    m_chase.reset();
    m_givenUp.clear();
    restartClock();
    save();
}

void Game::save() {
    if (round().rules().kind != RuleKind::Drill)
        m_profile->unfinished.save(deal());
    else
        m_profile->unfinished.discard();
}

std::shared_ptr<const Lexicon> Game::lexicon() {
    return m_data.stock.lexicon(deal().source, deal().language, deal().reading);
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

const Chase* Game::chase() {
    if (round().rules().kind == RuleKind::Evil && !m_chase)
        m_chase = Chase{hideoutsOf(round(), *lexicon()).size()};
    return m_chase ? &*m_chase : nullptr;
}

std::string Game::nameOfPicture(const std::string& language) {
    const Entry& secret = round().secret();
    if (!fillsAlbum(deal().source) || secret.picture.empty() || language == deal().language)
        return {};
    const std::string name = m_data.library.nameOfPicture(secret.picture, language);
    // "Pizza" is no clue to pizza.
    return round().over() || clueWithoutWord({secret.word, name}, round().alphabet()) == name ? name : "";
}

bool Game::looksMisspelt(std::string_view word) {
    return hangman::looksMisspelt(word, choice().language, m_data.library);
}

Outcome Game::playAgainstEvil(const Move& asked) {
    Round& current = m_deal.value().round;
    // Settled before a dodge, since STRASSE has the right length only while the word is Straße.
    const auto* word = std::get_if<GuessWord>(&asked);
    const Move move = word != nullptr ? GuessWord{text::encode(current.keysOf(word->word))} : asked;
    const Outcome honest = current.judge(move);
    if (isRefusal(honest))
        return honest;
    const std::string held = current.secret().word;
    current = dodge(current, move, *lexicon());
    const Outcome outcome = current.play(move);
    if (current.over())
        current = settled(current, *lexicon());
    const bool slipped = honest != outcome && outcome != Outcome::Hit;
    m_chase = Chase{hideoutsOf(current, *lexicon()).size(), slipped ? held : ""};
    return outcome;
}

Outcome Game::play(const Move& asked) {
    Round& current = m_deal.value().round;
    const Outcome outcome =
        current.rules().kind == RuleKind::Evil ? playAgainstEvil(asked) : current.play(asked);
    if (isRefusal(outcome))
        return outcome;
    if (outcome != Outcome::ClueShown)
        restartClock();
    if (current.over())
        finish();
    else
        save();
    return outcome;
}

// The finished round is saved first, then logged, then removed. Wherever a kill falls, the next
// start finds either the round or its result, and resume() makes that exactly one result.
void Game::finish() {
    m_profile->journal.refresh();
    m_deal->mode = deal().mode->after(round(), records());
    save();
    if (deal().counts()) {
        const Result result = resultOf(deal(), m_data.environment.clock());
        const auto before = standing().fewestGuesses;
        if (result.won && fillsAlbum(result.source) &&
            std::ranges::count(m_data.library.packLanguages(), result.language) > 0)
            m_albumNews = newsFor(result, *m_data.library.words(result.language),
                                  records().winnings.cardsIn(result.language));
        m_profile->journal.add(result);
        m_newRecord = result.maySetRecord() && (!before || result.guesses < *before);
        noteInDeck(result);
    }
    m_deal->recorded = true;
    if (traits().lasts == Lasts::OneRound)
        m_profile->unfinished.discard();
    else
        save();
}

void Game::noteInDeck(const Result& result) {
    if (!result.source.builtIn() && !result.evil)
        m_profile->decks.noteResult(result.source, result.word, result.won);
}

// Whatever is half played waits.
void Game::leave() {
    if (m_deal) {
        m_deal->setAside = true;
        if (deal().mode->halfPlayed(round()))
            save();
        else
            m_profile->unfinished.discard();
    }
    profile().unfinished.release();
}

Game::Next Game::next() {
    std::string givenUp;
    if (!round().over() && (round().restartIsLoss() || traits().onSkip == OnSkip::Reveal)) {
        play(GiveUp{});
        givenUp = round().secret().word;
    }
    Sequel sequel = deal().mode->next(deal(), dealer());
    Next next;
    if (auto* dealt = std::get_if<Deal>(&sequel))
        begin(std::move(*dealt));
    else if (auto* summary = std::get_if<Summary>(&sequel))
        next = std::move(*summary);
    else if (auto* wanted = std::get_if<SecretWanted>(&sequel))
        next = std::move(*wanted);
    else if (std::holds_alternative<ToTheMap>(sequel))
        next = ToTheMap{};
    else
        playAlone();
    m_givenUp = givenUp;
    return next;
}

const Choice& Game::choice() {
    profile();
    return m_choice;
}

void Game::choose(const Choice& wanted) {
    const Choice before = choice();
    m_choice = mended(wanted, m_data.stock, m_data.ruleBook);
    Choice remembered = m_choice;
    if (remembered.source.file())
        remembered.setSource({});
    m_profile->saveChoice(remembered);

    if (!m_deal || traits().follows != Follows::WholeChoice || m_choice == before)
        return;
    if (m_choice.source != before.source || m_choice.language != before.language ||
        m_choice.rules != before.rules)
        playAlone();
    else if (round().untouched())
        goOn(soloRound(m_choice).deal);
}

bool Game::inHand(const Wanted& wanted) const {
    return m_deal && (!round().over() || traits().lasts == Lasts::ManyRounds) && wanted(deal());
}

void Game::enter(const Invitation& invitation, Earlier earlier) {
    bool found = inHand(invitation.resumes);
    if (!found) {
        leave();
        found = resume(invitation.resumes);
    }
    if (found && earlier == Earlier::CarryOn)
        return;
    if (found && round().restartIsLoss())
        play(GiveUp{});
    goOn(invitation.deal);
}

void Game::playAlone() {
    mendChoice();
    enter(soloRound(m_choice));
}

std::optional<Deal> Game::halfPlayed(const Wanted& wanted) {
    const auto begun = [&](const Deal& deal) { return wanted(deal) && deal.mode->halfPlayed(deal.round); };
    return inHand(begun) ? m_deal : profile().unfinished.peek(begun);
}

// Another copy of the game may have taken it since it was offered.
void Game::carryOn(const Wanted& wanted) {
    enter({wanted, soloRound(choice()).deal});
}

std::vector<Result> Game::history(std::uintmax_t maxBytes) {
    profile().journal.refresh();
    const Stoppable stoppable;
    return m_profile->journal.log().history(maxBytes);
}

void Game::withJournalOf(const Player& player, const std::function<void(Journal&)>& change) {
    if (m_profile && m_profile->player.id == player.id) {
        change(m_profile->journal);
        return;
    }
    Journal journal(m_data.store, m_data.roster.folderOf(player), player.name);
    change(journal);
}

void Game::switchPlayer(const Player& player) {
    m_data.roster.makeCurrent(player);
    open(player);
}

void Game::renamePlayer(const Player& player, std::string_view name) {
    const Player renamed = m_data.roster.rename(player, name);
    if (renamed.id != profile().player.id)
        return;
    m_profile->player = renamed;
    m_profile->journal.setPlayerName(renamed.name);
    m_data.roster.makeCurrent(renamed);
    followLook();
}

void Game::setPicture(const Player& player, const std::string& picture) {
    const Player changed = m_data.roster.setPicture(player, picture);
    if (changed.id == profile().player.id)
        m_profile->player = changed;
}

void Game::deletePlayer(const Player& player) {
    const Player leaving = player;
    const bool playing = leaving.id == profile().player.id;
    if (!playing) {
        m_data.roster.remove(leaving);
        return;
    }
    // Windows cannot move a folder while a file in it is open.
    m_profile.reset();
    try {
        m_data.roster.remove(leaving);
    } catch (const FileError&) {
        open(leaving);
        start();
        throw;
    }
    switchPlayer(m_data.roster.named(""));
    start();
}

} // namespace hangman
