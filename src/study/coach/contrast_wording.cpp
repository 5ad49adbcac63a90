#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using namespace coach;
using enum Piece::Kind;

// Each of these says how an ending came to differ from the other, and is empty if it does not.

QString changeInLoops(const Ending& ending, const Ending& other) {
    if (ending.count(Loop) > other.count(Loop))
        return other.count(Loop) > 0 ? Text::tr("se forma otro anillo") : Text::tr("se forma un anillo");
    if (ending.count(Loop) == other.count(Loop))
        return {};
    return ending.count(Loop) > 0 ? Text::tr("se forman menos anillos")
                                  : Text::tr("un anillo no llega a formarse");
}

QString changeInLongChains(const Ending& ending, const Ending& other) {
    const int loops = ending.count(Loop) - other.count(Loop);
    const int chains = ending.count(Chain) - other.count(Chain);
    if (chains == 0)
        return {};
    if (loops == -chains)
        return loops > 0 ? Text::tr("se forma un anillo en vez de otra cadena larga")
                         : Text::tr("se forma una cadena larga en vez de un anillo");
    if (chains < 0 && Contrast::joins(ending, other))
        return Text::tr("dos cadenas largas acaban unidas");
    if (chains > 0 && Contrast::joins(other, ending))
        return Text::tr("dos cadenas largas quedan separadas");
    if (chains > 0)
        return other.count(Chain) > 0 ? Text::tr("se forma otra cadena larga")
                                      : Text::tr("se forma una cadena larga");
    return ending.count(Chain) > 0 ? Text::tr("no llega a formarse otra cadena larga")
                                   : Text::tr("no llega a formarse ninguna cadena larga");
}

QString changeInShortChains(const Ending& ending, const Ending& other) {
    const int more = ending.count(Short) - other.count(Short);
    if (more == 0)
        return {};
    return more > 0 ? Text::tr("hay %n cadena(s) corta(s) más, y cambia el reparto", nullptr, more)
                    : Text::tr("hay %n cadena(s) corta(s) menos, y cambia el reparto", nullptr, -more);
}

QString longPiecesOf(const Ending& ending) {
    QStringList kinds;
    if (ending.count(Chain) > 0)
        kinds << Text::tr("%n cadena(s) larga(s)", nullptr, ending.count(Chain));
    if (ending.count(Loop) > 0)
        kinds << Text::tr("%n anillo(s)", nullptr, ending.count(Loop));
    return listOfAll(kinds);
}

/// Otherwise their numbers of long chains would explain nothing.
bool bothFollowCount(const Contrast& contrast) {
    return contrast.worse.followsCount && contrast.better.followsCount;
}

QString whoOpens(const Contrast& contrast, const Ending& ending) {
    if (!bothFollowCount(contrast))
        return ending.opensFirst() == true
                   ? Text::tr("al final eres tú quien abre primero una cadena larga o un anillo")
                   : Text::tr("al final es tu rival quien abre primero una cadena larga o un anillo");
    return (ending.opensFirst() == true ? Text::tr("al final hay %1, y te toca abrir a ti")
                                        : Text::tr("al final hay %1, y le toca abrir a tu rival"))
        .arg(longPiecesOf(ending));
}

QString priceOf(const Contrast& contrast, const Ending& ending) {
    const bool opens = ending.opensFirst() == true;
    QString pattern = opens ? Text::tr("al final hay %1, y de ahí te llevas %2")
                            : Text::tr("al final hay %1, y de ahí tu rival se lleva %2");
    if (contrast.worse.showsControlKept() && contrast.better.showsControlKept())
        pattern = opens ? Text::tr("al final hay %1, y a tu rival el control le cuesta %2")
                        : Text::tr("al final hay %1, y el control te cuesta %2");
    if (ending.price() == 0)
        return (opens ? Text::tr("al final hay %1, y de ahí no te llevas nada")
                      : Text::tr("al final hay %1, y de ahí tu rival no se lleva nada"))
            .arg(longPiecesOf(ending));
    const QString price = boxCount(ending.price());
    return pattern.arg(longPiecesOf(ending), ending.price() < contrast.otherThan(ending).price()
                                                 ? Text::tr("solo %1").arg(price)
                                                 : price);
}

QString lengthOf(const Ending& ending, const Ending& other) {
    const int boxes = boxesIn(ending.longPieces());
    const bool isMore = boxes > boxesIn(other.longPieces());
    const QString yours = isMore ? Text::tr("lo que te toca abrir al final es más grande: %2 en %1")
                                 : Text::tr("lo que te toca abrir al final es más pequeño: %2 en %1");
    const QString theirs =
        isMore ? Text::tr("lo que tu rival tiene que abrir al final es más grande: %2 en %1")
               : Text::tr("lo que tu rival tiene que abrir al final es más pequeño: %2 en %1");
    return (ending.opensFirst() == true ? yours : theirs).arg(longPiecesOf(ending), boxCount(boxes));
}

QString lastOf(const Ending& ending) {
    const Piece last = ending.longPieces().back();
    if (last.kind == Loop)
        return (last.isOwn ? Text::tr("lo último que queda es un anillo de %1, y lo abres tú")
                           : Text::tr("lo último que queda es un anillo de %1, y lo abre tu rival"))
            .arg(last.size());
    return (last.isOwn ? Text::tr("lo último que queda es una cadena de %1, y la abres tú")
                       : Text::tr("lo último que queda es una cadena de %1, y la abre tu rival"))
        .arg(last.size());
}

QString exchangeOf(const Ending& ending) {
    const auto sizes = [&](bool own) {
        QStringList terms;
        for (const Piece& piece : ending.shortPieces())
            if (piece.isOwn == own)
                terms << QString::number(piece.size());
        terms.sort();
        return terms.join("\u00a0+\u00a0");
    };
    const QString given = sizes(true);
    const QString received = sizes(false);
    if (given.isEmpty())
        return received.isEmpty()
                   ? Text::tr("nadie regala cadenas cortas")
                   : Text::tr("recibes %1 en cadenas cortas y no regalas ninguna").arg(received);
    return received.isEmpty() ? Text::tr("regalas %1 en cadenas cortas y no recibes ninguna").arg(given)
                              : Text::tr("regalas %1 en cadenas cortas y recibes %2").arg(given, received);
}

} // namespace

QString outcomeOf(const Contrast& contrast, const Ending& ending) {
    if (contrast.cause == Fault::WorseEnding)
        return {};
    if (contrast.cause == Fault::ShortChains)
        return exchangeOf(ending);
    if (ending.longPieces().empty())
        return Text::tr("al final no hay cadenas largas ni anillos");
    switch (contrast.cause) {
    case Fault::ChainBeforeLoop:
        return &ending == &contrast.worse
                   ? Text::tr("dejas un anillo para el final, y tu rival se lo lleva entero")
                   : Text::tr(
                         "abres primero el anillo: para conservar el control, tu rival tendría que dejarte 4 cuadrados, y no solo 2");
    case Fault::LoopCount:
    case Fault::ChainCount: return priceOf(contrast, ending);
    case Fault::ChainLength: return lengthOf(ending, contrast.otherThan(ending));
    case Fault::LastChain: return lastOf(ending);
    default: return whoOpens(contrast, ending);
    }
}

QString accountOf(const Contrast& contrast, const Ending& ending) {
    const Ending& other = contrast.otherThan(ending);
    QString change;
    switch (contrast.cause) {
    case Fault::ShortChains: change = changeInShortChains(ending, other); break;
    case Fault::LoopCount: change = changeInLoops(ending, other); break;
    case Fault::ChainCount: change = changeInLongChains(ending, other); break;
    case Fault::LostControl:
    case Fault::OpensFirst:
        change = bothFollowCount(contrast) ? changeInLongChains(ending, other) : QString();
        break;
    default: break;
    }
    return (change.isEmpty() ? change : change + ": ") + outcomeOf(contrast, ending);
}

} // namespace puntigato
