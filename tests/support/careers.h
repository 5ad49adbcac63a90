#pragma once

#include "people/ladder/ladder.h"
#include "people/roster/people.h"
#include "storage/formats/match_format.h"
#include "support/games.h"
#include "support/sandbox.h"

namespace puntigato::test {

/// A finished duel (a game of one person against one cat) that has the given result for `person`, who has the
/// first seat. Random games are played until one ends that way.
inline Match duelAgainst(Level rival, Duel::Result result,
                         Player person = {Name(Name::Default::Person), swatches()[0], {}}) {
    const Colour other = firstFreeSwatch({person.colour.rgb});
    const Setup setup{
        ladderGame, duelBoardOf(ladderGame, rival), {std::move(person), {Name::ofCat(rival), other, rival}}};
    const Outcome wanted =
        result == Duel::Result::Drawn ? Outcome{{0, 1}} : Outcome{{result == Duel::Result::Won ? 0 : 1}};
    for (Random random(1);;) {
        Match match(setup, 0);
        match.header = MatchHeader::ofNewGame();
        playAtRandom(match.record, random);
        if (match.position().outcome() == wanted)
            return match;
    }
}

/// Saves the match as if it had been played `day` days after 1 January 2020. Returns the file's path.
inline QString saveOnDay(const Sandbox& home, Match match, int day) {
    match.header.date = match.header.played = QDate(2020, 1, 1).addDays(day).startOfDay();
    return home.writeGame(match.header.id, encodeMatch(match));
}

/// The match without its last move.
inline Match beforeLastMove(Match match) {
    const int last = match.record.ply() - 1;
    match.record = match.record.truncatedTo(last);
    return match;
}

/// Adds people with these names to the roster on disk, either before the window opens or as another running
/// copy of the program would. Returns the person with the first name.
inline Person enrol(const Sandbox& home, const QStringList& names) {
    Settings settings(home.store(), home.path("other.ini"));
    People people(home.store(), settings);
    for (const QString& name : names)
        people.add(name, people.roster().rarestColour());
    return *people.roster().named(names.first());
}

inline qsizetype unlearntMistakesIn(const Progress& progress) {
    return std::ranges::count_if(progress.all().mistakes,
                                 [](const Mistake& each) { return each.solvesNeeded > 0; });
}

inline QStringList fortyNames() {
    QStringList names;
    for (const char* first :
         {"Sofía", "Mateo", "Valentina", "Ángel", "María Fernanda", "Iñaki", "Camila", "Zoe"})
        for (const char* last : {"", " Ruiz", " Hernández", " Paz", " Quispe"})
            names << QString(first) + last;
    return names;
}

} // namespace puntigato::test
