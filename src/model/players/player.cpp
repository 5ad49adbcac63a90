#include "model/players/player.h"

#include "model/text/phrases.h"
#include "model/text/problem.h"
#include "model/text/tr.h"
#include "model/text/typed_text.h"

#include <algorithm>

namespace puntigato {
namespace {

/// Its letters and digits, or all that it has if it has none of those.
QStringList lettersOf(const QString& text) {
    const QStringList all = graphemes(text.normalized(QString::NormalizationForm_C));
    QStringList letters = all;
    letters.removeIf([](const QString& piece) { return !QChar::isLetterOrNumber(piece.toUcs4().first()); });
    return letters.isEmpty() ? all : letters;
}

QString capital(const QString& letter) {
    const QString upper = letter.toUpper();
    return upper.size() == letter.size() ? upper : letter; // "ß" would become two.
}

/// What tells it from others with its initial: "Jugador 2" gives "2", "Equipo Rojo" "R", and "Ana" "n".
QString secondLetterOf(const QString& name) {
    const QStringList rest = lettersOf(name).mid(1);
    if (!rest.isEmpty() && rest.last().front().isDigit())
        return rest.last();
    return name.contains(' ') ? capital(lettersOf(name.section(' ', -1)).value(0)) : rest.value(0).toLower();
}

} // namespace

std::optional<QString> nameFault(const Name& name, const QList<Player>& others) {
    if (auto fault = name.fault())
        return fault;
    for (const Player& other : others)
        if (name.clashesWith(other.name))
            return Text::tr("Otro jugador ya se llama «%1».").arg(other.name.text());
    return std::nullopt;
}

std::optional<QString> colourFault(const Colour& colour, const QList<Player>& others) {
    for (const Player& other : others)
        if (colour.rgb == other.colour.rgb)
            return Text::tr("Ese color ya es de %1.").arg(other.name.inSentence());
    return std::nullopt;
}

std::optional<QString> colourWarning(const Colour& colour, const QList<Player>& others) {
    for (const Player& other : others)
        if (areHardToTellApart(colour, other.colour))
            return Text::tr("Ojo: ese color se parece mucho al de %1.").arg(other.name.inSentence());
    return std::nullopt;
}

QList<Rgb> coloursOf(const QList<Player>& players) {
    QList<Rgb> values;
    for (const Player& player : players)
        values << player.colour.rgb;
    return values;
}

Colour readColour(const QString& text, const QList<Player>& others) {
    if (const auto colour = findColour(text))
        return *colour;
    throw Problem(explainUnknownColour(text) + ' ' +
                  Text::tr("¿Quisiste decir %1?").arg(listOfAny(suggestColours(text, coloursOf(others)))));
}

Player readPlayer(Game game, const QString& text, const QList<Player>& others) {
    QStringList parts = text.split(':');
    if (parts.size() < 2)
        throw Problem(Text::tr("Un jugador se escribe NOMBRE:COLOR[:NIVEL], como Ana:rojo."));
    std::optional<Level> level;
    // After a colour, a last part that is no colour was meant as a level, even if misspelled.
    const bool meantAsLevel = parts.size() > 2 && !findColour(parts.last()) &&
                              (findLevel(game, parts.last()) || findColour(parts[parts.size() - 2]));
    if (meantAsLevel)
        level = readLevel(game, parts.takeLast());
    const Colour colour = readColour(parts.takeLast(), others);
    return {Name(parts.join(':')), colour, level};
}

QStringList initialsOf(const QList<Player>& players) {
    QStringList firsts;
    QStringList pairs;
    for (const Player& player : players) {
        const QString name = player.name.withoutArticle();
        firsts << capital(lettersOf(name).value(0));
        pairs << firsts.last() + secondLetterOf(name);
    }
    QStringList initials;
    for (qsizetype seat = 0; seat < players.size(); ++seat)
        initials << (firsts.count(firsts[seat]) == 1 ? firsts[seat] : pairs[seat]);

    // Where that is not enough, all who share the letter take their seat's number instead.
    QStringList tried; // An accent alone is too little to tell two apart.
    for (const QString& initial : std::as_const(initials))
        tried << (initial.size() > 1 ? folded(initial) : initial);
    for (qsizetype seat = 0; seat < players.size(); ++seat)
        if (firsts.count(firsts[seat]) > 1 && tried.count(tried[seat]) > 1)
            for (qsizetype other = 0; other < players.size(); ++other)
                if (firsts[other] == firsts[seat])
                    initials[other] = firsts[other] + QString::number(other + 1);
    return initials;
}

} // namespace puntigato
