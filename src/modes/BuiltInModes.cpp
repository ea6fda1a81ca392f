#include "modes/BuiltInModes.hpp"

#include "modes/Challenge.hpp"
#include "modes/Daily.hpp"
#include "modes/FirstWords.hpp"
#include "modes/Match.hpp"
#include "modes/Ordinary.hpp"
#include "modes/Rematch.hpp"
#include "modes/dodger/DodgerMode.hpp"
#include "modes/journey/JourneyMode.hpp"
#include "modes/lists/PlayThrough.hpp"
#include "modes/lists/Practice.hpp"
#include "modes/lists/Teams.hpp"

namespace hangman {

ModeBook builtInModes() {
    ModeBook book{.ordinaryRound = ordinaryRound};
    book.readers["challenge"] = readChallenge;
    book.readers["daily"] = readDaily;
    book.readers["duel"] = readDodger;
    book.readers["first-words"] = readFirstWords;
    book.readers["friends"] = readMatch;
    book.readers["journey"] = readJourneyMode;
    book.readers["list"] = readPlayThrough;
    book.readers["practice"] = readPractice;
    book.readers["rematch"] = readRematch;
    book.readers["solo"] = readOrdinary;
    book.readers["teams"] = readTeams;
    return book;
}

} // namespace hangman
