#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using namespace coach;
using enum OpenedChain::Kind;

QString describeWhoOpens(const Contrast& contrast, const Ending& ending) {
    if (!contrast.followsLongChainRule() && contrast.cause == Fault::LostControl)
        return ending.moverOpensFirstLongChain() == true
                   ? Text::tr("Pierdes el control: tu rival podrá obligarte a abrir las cadenas largas.")
                   : Text::tr("Tienes el control: podrás obligar a tu rival a abrir las cadenas largas.");
    if (!contrast.followsLongChainRule())
        return ending.moverOpensFirstLongChain() == true
                   ? Text::tr("Al final abres tú la primera cadena larga o anillo.")
                   : Text::tr("Al final abre tu rival la primera cadena larga o anillo.");
    const QString chains = Text::tr("%n cadena(s) larga(s)", nullptr, ending.count(Chain));
    const QString parity = nameOfParity(contrast.better.count(Chain) % 2 == 0);
    return (ending.moverOpensFirstLongChain() == true ? Text::tr("Al final habrá %1, y necesitabas %2.")
                                                      : Text::tr("Habrá %1: %2, como necesitas."))
        .arg(chains, parity);
}

// Keeping control costs four boxes for each loop and two for each long chain, except for the last one, which
// is taken whole.
QString describeControlCost(const Contrast& contrast, const Ending& ending) {
    const bool isAboutLoops = contrast.cause == Fault::LoopCount;
    const OpenedChain::Kind kind = isAboutLoops ? Loop : Chain;
    const bool hasMore = ending.count(kind) > contrast.otherThan(ending).count(kind);
    const bool opens = contrast.worse.moverOpensFirstLongChain() == true ||
                       contrast.better.moverOpensFirstLongChain() == true;
    const QString ofLoops = hasMore ? Text::tr("Habrá más anillos") : Text::tr("Habrá menos anillos");
    const QString ofChains =
        hasMore ? Text::tr("Habrá más cadenas largas") : Text::tr("Habrá menos cadenas largas");
    const QString change = isAboutLoops ? ofLoops : ofChains;
    if (!opens && (!contrast.worse.showsControlKept() || !contrast.better.showsControlKept()))
        return (isAboutLoops ? Text::tr("%1: si abre tu rival, te conviene que haya pocos.")
                             : Text::tr("%1: si abre tu rival, te conviene que haya pocas."))
            .arg(change);
    if (opens)
        return (isAboutLoops ? Text::tr("%1: si abres tú, te conviene que haya muchos.")
                             : Text::tr("%1: si abres tú, te conviene que haya muchas."))
            .arg(change);
    return (isAboutLoops ? Text::tr("%1: con el control, cada uno te cuesta 4 cuadrados.")
                         : Text::tr("%1: con el control, cada una te cuesta 2 cuadrados."))
        .arg(change);
}

QString describeChainLengths(const Contrast& contrast, const Ending& ending) {
    const bool opens = contrast.worse.moverOpensFirstLongChain() == true ||
                       contrast.better.moverOpensFirstLongChain() == true;
    return (opens ? Text::tr("Abrirás tú, y entre cadenas largas y anillos habrá %1, no %2.")
                  : Text::tr("Abrirá tu rival, y entre cadenas largas y anillos habrá %1, no %2."))
        .arg(boxCount(boxesIn(ending.longChainsAndLoops())),
             QString::number(boxesIn(contrast.otherThan(ending).longChainsAndLoops())));
}

QString describeLastChain(const OpenedChain& last) {
    const QString name =
        nameOfBoxes(last.boxes, last.kind == Loop ? BoxesShape::Loop : BoxesShape::Chain, Stage::Counting);
    return (last.isOpenedByMover ? Text::tr("Lo último es %1, y te toca abrir a ti.")
                                 : Text::tr("Lo último es %1, y le toca abrir a tu rival."))
        .arg(name);
}

} // namespace

QString asClause(const QString& sentence) {
    return sentence.first(1).toLower() + sentence.sliced(1);
}

QString describeBetterEnding(const Contrast& contrast) {
    const QString account = describeEnding(contrast, contrast.better);
    return account.isEmpty() ? account : Text::tr("Así %1").arg(asClause(account));
}

QString describeEnding(const Contrast& contrast, const Ending& ending) {
    switch (contrast.cause) {
    case Fault::WorseEnding: return {};
    case Fault::ShortChains:
        return &ending == &contrast.worse
                   ? Text::tr(
                         "Las cadenas cortas, que se regalan por turnos de menor a mayor, se reparten peor.")
                   : Text::tr(
                         "Las cadenas cortas, que se regalan por turnos de menor a mayor, se reparten mejor.");
    case Fault::LoopCount:
    case Fault::ChainCount: return describeControlCost(contrast, ending);
    default: break;
    }
    if (ending.longChainsAndLoops().empty())
        return Text::tr("Al final no hay cadenas largas ni anillos.");
    switch (contrast.cause) {
    case Fault::ChainBeforeLoop:
        return &ending == &contrast.worse
                   ? Text::tr("El anillo queda para el final, y tu rival se lo lleva entero.")
                   : Text::tr(
                         "Para conservar el control, tu rival tendría que dejarte 4 cuadrados del anillo.");
    case Fault::ChainLength: return describeChainLengths(contrast, ending);
    case Fault::LastChain: return describeLastChain(ending.longChainsAndLoops().back());
    default: return describeWhoOpens(contrast, ending);
    }
}

} // namespace puntigato
