#include "play/players/initials.h"

#include "text/typed_text.h"

#include <algorithm>

namespace puntigato {
namespace {

/// The letters and digits of the text. If it has none, returns all its characters.
QStringList lettersOf(const QString& text) {
    const QStringList all =
        graphemes(normalised(text.left(maxTypedTextLength), QString::NormalizationForm_C));
    QStringList letters = all;
    letters.removeIf([](const QString& piece) { return !QChar::isLetterOrNumber(piece.toUcs4().first()); });
    return letters.isEmpty() ? all : letters;
}

QString toCapitalLetter(const QString& letter) {
    const QString upper = letter.toUpper();
    return upper.size() == letter.size() ? upper : letter; // "ß" would become "SS".
}

QStringList wordsOf(const QString& name) {
    return name.split(' ', Qt::SkipEmptyParts);
}

/// The part of a name that tells it apart from the `others`. Any first words that it shares with another name
/// are dropped, and so is an article. "Equipo Puma" gives "Puma" if another name also begins with "Equipo".
QString distinctivePartOf(const QString& name, const QStringList& others) {
    const QStringList words = wordsOf(name);
    qsizetype shared = 0;
    for (const QString& other : others) {
        const QStringList theirs = wordsOf(other);
        shared = std::max<qsizetype>(
            shared,
            std::ranges::mismatch(words, theirs, {}, looseMatchKey, looseMatchKey).in1 - words.begin());
    }
    return Name(words.mid(std::min(shared, words.size() - 1)).join(' ')).withoutArticle();
}

/// The possible initials for a name, best first. The last candidate contains the seat's number, so it never
/// clashes with another seat's.
QStringList candidateInitialsFor(const QString& name, const QString& distinctivePart, Seat seat) {
    const QString initial = toCapitalLetter(lettersOf(name).value(0));
    const QStringList distinctiveLetters = lettersOf(distinctivePart);
    const QString firstLetter = toCapitalLetter(distinctiveLetters.value(0));
    QStringList candidates{initial};
    // The three cases turn "Jugador 2" into "J2", "Mesa12" into "M2", and "Ana López" into "AL".
    if (distinctiveLetters.size() == 1 && distinctivePart != name)
        candidates << initial + firstLetter;
    else if (distinctiveLetters.size() > 1 &&
             (firstLetter.front().isDigit() || distinctiveLetters.last().front().isDigit()))
        candidates << firstLetter + toCapitalLetter(distinctiveLetters.last());
    else if (distinctivePart.contains(' '))
        candidates << firstLetter + toCapitalLetter(lettersOf(wordsOf(distinctivePart).last()).value(0));
    for (const QString& letter : distinctiveLetters.mid(1))
        candidates << firstLetter + letter.toLower();
    // Offer the second candidate once more, near the end of the list. When two players want the same
    // initials, both move on, so those initials are free again for a player who runs out of others. For
    // example, "Puma" and "Pumas" both give up "Pu". Later "Puma" comes back to "Pu", while "Pumas" gets
    // "Ps".
    if (candidates.size() > 2)
        candidates << candidates.at(1);
    return candidates << initial + QString::number(seat + 1);
}

} // namespace

QStringList initialsOf(const QList<Player>& players) {
    QStringList names;
    for (const Player& player : players)
        names << player.name.withoutArticle().simplified();
    QList<QStringList> candidates;
    for (Seat seat = 0; seat < names.size(); ++seat)
        candidates << candidateInitialsFor(
            names[seat], distinctivePartOf(names[seat], names.first(seat) + names.sliced(seat + 1)), seat);

    // A badge is the initial that marks a player's boxes. When several players' candidates are equal, all of
    // those players move on to their next candidate, so that no badge could be mistaken for another player's.
    QStringList badges;
    for (bool clash = true; std::exchange(clash, false);) {
        // Ignore accents when comparing badges of two letters, since an accent is too small to see on such a
        // badge.
        QStringList comparedBadges;
        badges.clear();
        for (const QStringList& left : std::as_const(candidates)) {
            badges << left.first();
            comparedBadges << (left.first().size() > 1 ? looseMatchKey(left.first()) : left.first());
        }
        for (Seat seat = 0; seat < names.size(); ++seat) {
            if (comparedBadges.count(comparedBadges[seat]) > 1 && candidates[seat].size() > 1) {
                candidates[seat].removeFirst();
                clash = true;
            }
        }
    }
    return badges;
}

} // namespace puntigato
