#include "play/players/player.h"

#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {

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
            return other.name.isYou() ? Text::tr("Ese color ya es el tuyo.")
                                      : Text::tr("Ese color ya es de %1.").arg(other.name.inSentence());
    return std::nullopt;
}

std::optional<QString> colourWarning(const Colour& colour, const QList<Player>& others) {
    for (const Player& other : others)
        if (areHardToTellApart(colour, other.colour))
            return other.name.isYou()
                       ? Text::tr("Ojo: ese color se parece mucho al tuyo.")
                       : Text::tr("Ojo: ese color se parece mucho al de %1.").arg(other.name.inSentence());
    return std::nullopt;
}

QList<Rgb> coloursOf(const QList<Player>& players) {
    QList<Rgb> values;
    for (const Player& player : players)
        values << player.colour.rgb;
    return values;
}

QString explainAndSuggestColours(const QString& text, const QList<Player>& others) {
    return explainUnknownColour(text) + ' ' +
           Text::tr("¿Quisiste decir %1?").arg(joinWithOr(suggestColours(text, coloursOf(others))));
}

Colour readColour(const QString& text, const QList<Player>& others) {
    if (const auto colour = findColour(text))
        return *colour;
    throw Problem(explainAndSuggestColours(text, others));
}

Player readPlayer(Game game, const QString& text, const QList<Player>& others) {
    QStringList parts = text.split(':');
    if (parts.size() < 2)
        throw Problem(Text::tr("Un jugador se escribe NOMBRE:COLOR[:NIVEL], como Ana:rojo."));
    std::optional<Level> level;
    // Decide whether the last part is a level. It is if it names a level, but also if it follows a colour and
    // is not a colour itself. So "Ana:rojo:facl" is reported as an unknown level, and not as an unknown
    // colour.
    const bool meantAsLevel = parts.size() > 2 && !findColour(parts.last()) &&
                              (findLevel(game, parts.last()) || findColour(parts[parts.size() - 2]));
    if (meantAsLevel)
        level = readLevel(game, parts.takeLast());
    const Colour colour = readColour(parts.takeLast(), others);
    return {Name(parts.join(':')), colour, level};
}

} // namespace puntigato
