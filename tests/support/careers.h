#pragma once

#include "people/ladder/ladder.h"
#include "people/roster/people.h"
#include "storage/formats/match_format.h"
#include "support/games.h"
#include "support/sandbox.h"

namespace puntigato::test {

/// A finished game on the ladder, which ends so for the person in the first seat.
inline Match duelAgainst(Level rival, Duel::Result result,
                         Player person = {Name(Name::Default::Person), swatches()[0], {}}) {
    const Colour other = freeSwatch({person.colour.rgb});
    const Setup setup{
        ladderGame, boardOf(ladderGame, rival), {std::move(person), {Name::ofCat(rival), other, rival}}};
    const Outcome wanted =
        result == Duel::Result::Drawn ? Outcome{{0, 1}} : Outcome{{result == Duel::Result::Won ? 0 : 1}};
    for (Random random(1);;) {
        Match match(setup, 0);
        match.header = Header::ofNewGame();
        playAtRandom(match.record, random);
        if (match.position().outcome() == wanted)
            return match;
    }
}

/// As played on that day of a year long past.
inline QString saveOnDay(const Sandbox& home, Match match, int day) {
    match.header.date = match.header.played = QDate(2020, 1, 1).addDays(day).startOfDay();
    return home.writeGame(match.header.id, encodeMatch(match));
}

/// The next move ends it.
inline Match beforeLastMove(Match match) {
    const int last = match.record.ply() - 1;
    match.record = match.record.upTo(last);
    return match;
}

/// Puts them on the list before the window opens, or as another running copy would. Returns the first.
inline Person enrol(const Sandbox& home, const QStringList& names) {
    Settings settings(home.store(), home.path("other.ini"));
    People people(home.store(), settings);
    for (const QString& name : names)
        people.add(name, people.roster().rarestColour());
    return *people.roster().named(names.first());
}

inline qsizetype unlearntMistakesIn(const Progress& progress) {
    return std::ranges::count_if(progress.all().mistakes, [](const Mistake& each) { return each.owed > 0; });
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
