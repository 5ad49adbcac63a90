#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

#include <set>

namespace puntigato {
namespace {

using namespace coach;
using enum LongChainCount::State;

/// Like `describeCount`, for when one of the two players is addressed as "tú".
QString describeCountToYou(Seat you, const LongChainCount& count) {
    const bool isYours = count.controller == you;
    if (count.state == MoversChoice)
        return isYours
                   ? Text::tr("El control es tuyo: puedes llevártelo todo o dejar los últimos cuadrados.")
                   : Text::tr(
                         "El control es de tu rival: puede llevárselo todo o dejar los últimos cuadrados.");
    if (count.state == Settled)
        return isYours
                   ? Text::tr(
                         "El control es tuyo: puedes obligar a tu rival a abrir primero una cadena larga o un anillo.")
                   : Text::tr(
                         "El control es de tu rival: puede obligarte a abrir primero una cadena larga o un anillo.");
    if (!count.controller)
        return describeParityNeeded(you, count);
    return describeParityNeeded(you, count) + ' ' +
           (isYours ? Text::tr("Si juegas bien, es tuyo.")
                    : Text::tr("Si tu rival juega bien, será suyo: haz que le salga caro."));
}

QString describeCount(const Setup& setup, const LongChainCount& count) {
    if (count.state == Irrelevant)
        return Text::tr("Sin cadenas largas ni anillos, la cuenta no favorece a nadie.");
    for (const Seat seat : setup.humanSeats())
        if (setup.players[seat].name.isYou())
            return describeCountToYou(seat, count);
    const auto nameOf = [&](Seat seat) { return setup.players[seat].name.inSentence(); };
    const QString parity = Text::tr("Un número par de cadenas largas favorece a %1; uno impar, a %2.")
                               .arg(nameOf(count.seatWantingEven), nameOf(1 - count.seatWantingEven));
    if (!count.controller)
        return parity;
    const QString controller = nameOf(*count.controller);
    if (count.state == Open)
        return parity + ' ' + Text::tr("Con buen juego, el control es de %1.").arg(controller);
    return (count.state == MoversChoice
                ? Text::tr(
                      "El control es de %1, con dos opciones: llevárselo todo o dejar los últimos cuadrados.")
                : Text::tr(
                      "El control es de %1: con buen juego, su rival tendrá que abrir primero una cadena larga o un anillo."))
        .arg(controller);
}

} // namespace

QString nameOfParity(bool isEven) {
    return isEven ? Text::tr("un número par") : Text::tr("un número impar");
}

QString describeParityNeeded(Seat you, const LongChainCount& count) {
    return count.seatWantingEven == you
               ? Text::tr("Para tener el control necesitas un número par de cadenas largas.")
               : Text::tr("Para tener el control necesitas un número impar de cadenas largas.");
}

QString describe(const Setup& setup, const ChainSurvey& survey) {
    const QString numbers = Text::tr("Hay %1.").arg(
        joinWithAnd({Text::tr("%n cadena(s) larga(s)", nullptr, survey.longChains()),
                     Text::tr("%n anillo(s)", nullptr, survey.loops()),
                     Text::tr("%n línea(s) segura(s)", nullptr, static_cast<int>(survey.safeLines.size()))}));
    return numbers + ' ' +
           (survey.count ? describeCount(setup, *survey.count)
                         : Text::tr("La cuenta de cadenas largas solo sirve con dos jugadores."));
}

} // namespace puntigato
