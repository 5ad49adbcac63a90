#include "play/referee/phrases.h"

#include "text/lists.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

QString notationOf(const Table& table, Move move) {
    return QString::fromStdString(rulesOf(table.game).emptyBoard(table)->notation(move));
}

} // namespace

QString insertPlayerName(const QString& sentence, const Name& name, const QString& secondArgument) {
    const QString spelled = sentence.startsWith("%1") ? name.text() : name.inSentence();
    return secondArgument.isEmpty() ? sentence.arg(spelled) : sentence.arg(spelled, secondArgument);
}

QString forPlayerPhrase(const Name& name) {
    return name.isYou() ? Text::tr("para ti") : Text::tr("para %1").arg(name.inSentence());
}

QString describe(BoardSize dots) {
    return Text::tr("%1 × %2 puntos").arg(dots.width).arg(dots.height);
}

QString describeBoard(const Setup& setup) {
    return rulesOf(setup.game).sideLengths.isFixed() ? QString() : describe(setup.board);
}

QString describe(Start::Kind start) {
    using enum Start::Kind;
    switch (start) {
    case Empty: return Text::tr("Vacío");
    case Swedish: return Text::tr("Sueco: con el borde");
    case Icelandic: return Text::tr("Islandés: dos lados");
    case RandomLines: return Text::tr("Corto: líneas al azar");
    case Cross: return Text::tr("Cruz");
    case Diamond: return Text::tr("Rombo");
    case Frame: return Text::tr("Marco");
    case Stairs: return Text::tr("Escalones");
    }
    Q_UNREACHABLE();
}

QString describe(MoveRating rating) {
    switch (rating) {
    case MoveRating::None: return Text::tr("Sin marca");
    case MoveRating::Good: return Text::tr("Buena");
    case MoveRating::Bad: return Text::tr("Mala");
    case MoveRating::Brilliant: return Text::tr("Muy buena");
    case MoveRating::Blunder: return Text::tr("Muy mala");
    case MoveRating::Interesting: return Text::tr("Interesante");
    case MoveRating::Dubious: return Text::tr("Dudosa");
    }
    Q_UNREACHABLE();
}

QString describe(TimeControl clock) {
    const auto seconds = clock.initial.count();
    const QString initial =
        seconds % 60 == 0 ? Text::tr("%1 min").arg(seconds / 60) : Text::tr("%1 s").arg(seconds);
    return clock.increment.count() == 0 ? initial
                                        : initial + " + " + Text::tr("%1 s").arg(clock.increment.count());
}

QString describePlayers(const Setup& setup) {
    if (setup.players.size() == 2) {
        // "Ana contra la máquina" reads better than the reverse, whoever moves first.
        const Player& second = setup.players[1];
        const Seat first =
            second.name.isYou() || (setup.players[0].isMachine() && !second.isMachine()) ? 1 : 0;
        return Text::tr("%1 contra %2")
            .arg(setup.players[first].name.text(), setup.players[1 - first].name.inSentence());
    }
    QStringList names;
    for (const Player& player : setup.players)
        names << (names.isEmpty() ? player.name.text() : player.name.inSentence());
    return joinWithAnd(names);
}

QString describe(const Table& table, Move move) {
    return familyOf(table.game).describeMove(table, move);
}

QString describeScores(const Setup& setup, const Position& position) {
    QStringList parts;
    for (Seat seat = 0; familyOf(setup.game).describePoints && seat < setup.seats(); ++seat)
        parts << setup.players[seat].name.text() + ": " + QString::number(position.score(seat));
    return parts.join(" · ");
}

QString explainBoardSizeRange(Range allowed) {
    return Text::tr("Cada lado lleva de %1 a %2 puntos.").arg(allowed.min).arg(allowed.max);
}

QString explain(const Table& table, Refusal refusal) {
    using enum Refusal::Cause;
    switch (refusal.cause) {
    case Blank: return Text::tr("Falta la jugada: no escribiste nada.");
    case NotANumber: return Text::tr("Eso no es un número: las casillas van del 1 al 9.");
    case NotWhole: return Text::tr("Eso no es un número entero: las casillas van del 1 al 9.");
    case NoSuchSquare: return Text::tr("Eso queda fuera del tablero: las casillas van del 1 al 9.");
    case SquareTaken: return Text::tr("La casilla %1 ya está ocupada.").arg(notationOf(table, refusal.move));
    case NotALine: return Text::tr("Hacen falta dos números y una dirección, como 1,2 h.");
    case NoDirection: return Text::tr("Falta la dirección: h (horizontal) o v (vertical).");
    case NoSuchDot:
        return Text::tr("Ese punto queda fuera del tablero: hay %1 columnas y %2 filas.")
            .arg(table.board.width)
            .arg(table.board.height);
    case NotNeighbours: return Text::tr("Una línea une dos puntos vecinos, sin diagonales.");
    case LineOffBoard: return Text::tr("Esa línea se sale del tablero.");
    case LineDrawn: return Text::tr("La línea %1 ya estaba trazada.").arg(notationOf(table, refusal.move));
    case GameOver: return Text::tr("La partida ya terminó.");
    case MachinesTurn: return Text::tr("Espera un momento: juega la máquina.");
    case NotYourTurn: return Text::tr("Espera un momento: no es tu turno.");
    case ViewingEarlierPosition: return Text::tr("Estás mirando una jugada anterior.");
    case PreviousMoveUnconfirmed:
        return Text::tr("Espera un momento: tu jugada anterior aún no llegó a la sala.");
    case RoomForbidsMoves: return Text::tr("Ahora no se puede jugar en esta sala.");
    case OthersStillPlaying:
        return Text::tr("Aquí nadie puede rendirse: los demás se quedarían sin partida.");
    }
    Q_UNREACHABLE();
}

QString explain(const PositionTextError& error, Language language) {
    using enum PositionTextError::Cause;
    const auto in = [&](const char* source) { return translated(source, language); };
    const auto [cause, number, x, y, part] = error;
    constexpr std::array parts{QT_TRANSLATE_NOOP("puntigato::Text", "las líneas horizontales"),
                               QT_TRANSLATE_NOOP("puntigato::Text", "las líneas verticales"),
                               QT_TRANSLATE_NOOP("puntigato::Text", "los cuadrados"),
                               QT_TRANSLATE_NOOP("puntigato::Text", "las casillas")};
    const QString named = in(parts.at(static_cast<std::size_t>(part)));
    switch (cause) {
    case WrongWordCount:
        return in(QT_TRANSLATE_NOOP(
                      "puntigato::Text",
                      "La posición debe tener %1 partes, con espacios solo entre ellas, como en %2."))
            .arg(number)
            .arg(number == 3 ? "3x3 1.1/.2./... 2" : "3x2 1./.. 2.. .. 1");
    case WrongBoardSize:
        return in(QT_TRANSLATE_NOOP("puntigato::Text",
                                    "La posición debe empezar por el tamaño del tablero, %1x%2."))
            .arg(x)
            .arg(y);
    case WrongPartSize:
        return in(QT_TRANSLATE_NOOP(
                      "puntigato::Text",
                      "La parte de %1 debe medir %2 de ancho y %3 de alto, con «/» entre las filas."))
            .arg(named)
            .arg(x)
            .arg(y);
    case BadCharacter:
        return in(QT_TRANSLATE_NOOP(
                      "puntigato::Text",
                      "En la parte de %1, el signo %2 de la fila %3 debe ser un punto o una cifra del %4 al %5."))
            .arg(named)
            .arg(x)
            .arg(y)
            .arg(part == PositionTextPart::Squares ? 1 : 0)
            .arg(number);
    case BadMover:
        return in(QT_TRANSLATE_NOOP("puntigato::Text",
                                    "La posición debe terminar con el número de quien juega, del 1 al %1."))
            .arg(number);
    case OwnedOpenBox:
        return in(QT_TRANSLATE_NOOP("puntigato::Text",
                                    "El cuadrado %1,%2 figura como cerrado, pero le falta algún lado."))
            .arg(x)
            .arg(y);
    case UnownedClosedBox:
        return in(QT_TRANSLATE_NOOP(
                      "puntigato::Text",
                      "El cuadrado %1,%2 tiene sus cuatro lados: ponle el número de su dueño, o 0 si no es de nadie."))
            .arg(x)
            .arg(y);
    case OutOfTurn:
        return in(QT_TRANSLATE_NOOP(
            "puntigato::Text", "Jugando por turnos no se llega a esas marcas con ese jugador en turno."));
    }
    Q_UNREACHABLE();
}

QString explain(const Setup& setup, const UnreachableReason& flaw) {
    using enum UnreachableReason::Cause;
    const QString own = setup.badges()[flaw.seat];
    const QString other = setup.badges()[1 - flaw.seat];
    switch (flaw.cause) {
    case TooManyMarks:
        return Text::tr(
                   "La %1 tiene demasiadas marcas: jugando por turnos, solo puede tener una más que la %2.")
            .arg(own, other);
    case NotTheirTurn:
        return Text::tr("La %1 ya tiene una marca más, así que le toca a la %2.").arg(own, other);
    case AlreadyWon:
        return Text::tr("La %1 ya tiene tres en raya: la %2 no pudo jugar después.").arg(own, other);
    case BothWon: return Text::tr("Los dos tienen tres en raya, pero la partida acaba con el primero.");
    }
    Q_UNREACHABLE();
}

bool isResignation(const QString& text) {
    static const QRegularExpression words(
        "^¡?(merindo|nosrendimos|rendir[ms]e|abandono|medoy(porvencid[oa])?|(i|we)?(resign|giveup|surrender))[.!]*$");
    return looseMatchKey(text).contains(words);
}

QString describeWhoseTurn(const Player& player) {
    if (player.name.isYou())
        return Text::tr("Te toca");
    return insertPlayerName(
        player.name.isPlural() ? Text::tr("Turno de %1", "plural") : Text::tr("Turno de %1"), player.name);
}

QString yourTurnPrompt(const Player& player) {
    return player.name.isPlural() || player.name.isYou() ? describeWhoseTurn(player)
                                                         : Text::tr("Te toca, %1").arg(player.name.text());
}

QString describeOutcome(const Setup& setup, const Outcome& outcome) {
    const Name& winner = setup.players[outcome.leaders.front()].name;
    if (!outcome.isDraw() && winner.isYou())
        return Text::tr("¡Ganaste!");
    if (!outcome.isDraw())
        return insertPlayerName(winner.isPlural() ? Text::tr("¡Ganaron %1!") : Text::tr("¡Ganó %1!"), winner);
    QStringList names;
    for (const Seat seat : outcome.leaders)
        names << setup.players[seat].name.inSentence();
    return Text::tr("¡Empate entre %1!").arg(joinWithAnd(names));
}

QString describeYourForfeit(Forfeit how) {
    return how == Forfeit::Time ? Text::tr("Se acabó tu tiempo.") : Text::tr("Te rendiste.");
}

QString describeForfeit(const Player& player, Forfeit how) {
    if (player.name.isYou())
        return describeYourForfeit(how);
    if (how == Forfeit::Time)
        return Text::tr("Se acabó el tiempo de %1.").arg(player.name.inSentence());
    return (player.name.isPlural() ? Text::tr("%1 se rindieron.") : Text::tr("%1 se rindió."))
        .arg(player.name.text());
}

QString describeState(const Setup& setup, const Position& position) {
    const auto outcome = position.outcome();
    if (!outcome)
        return describeWhoseTurn(setup.players[position.turn()]) + '.';
    const auto forfeiter = position.forfeiter();
    return (forfeiter ? describeForfeit(setup.players[*forfeiter], position.forfeit()) + ' ' : QString()) +
           describeOutcome(setup, *outcome);
}

QString congratulateWinner(const Player& winner, const QString& wonWith) {
    if (winner.name.isYou())
        return Text::tr("¡Felicidades! Ganaste con %1.").arg(wonWith);
    return (winner.name.isPlural() ? Text::tr("¡Felicidades, %1! Ganaron con %2.")
                                   : Text::tr("¡Felicidades, %1! Ganaste con %2."))
        .arg(winner.name.inSentence(), wonWith);
}

QString announceExtraMove(const Player& player, int boxes) {
    const QString cheer = (boxes == 1 ? Text::tr("¡Cuadrado!") : Text::tr("¡Dos cuadrados!")) + ' ';
    if (player.name.isYou())
        return cheer + Text::tr("Juegas otra vez.");
    return cheer + (player.name.isPlural() ? Text::tr("%1 juegan otra vez.") : Text::tr("%1 juega otra vez."))
                       .arg(player.name.text());
}

} // namespace puntigato
