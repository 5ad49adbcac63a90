#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

namespace puntigato {

using namespace coach;

QString resultWith(const Table& table, int margin) {
    return margin == 0 ? Text::tr("un empate") : familyOf(table.game).result(table, margin);
}

namespace {

/// `pattern` with the account of one ending, or nothing where there is none.
QString withAccount(const QString& pattern, const ContrastPtr& contrast, Ending Contrast::* side) {
    const QString account = contrast ? accountOf(*contrast, (*contrast).*side) : QString();
    return account.isEmpty() ? QString() : pattern.arg(account);
}

/// What the better move does, and the one that was played does not.
QString correctionOf(const Table& table, const Slip& slip, const Hint& better) {
    const QString account = withAccount(Text::tr("Con ella, %1."), slip.contrast, &Contrast::better);
    switch (slip.fault) {
    case Fault::NeedlessGift: return inARow({Text::tr("No regala nada."), account});
    case Fault::LargerGift:
        return inARow(
            {Text::tr("Regala solo %1.").arg(boxCount(static_cast<int>(better.reason.places.size()))),
             account});
    case Fault::PairFromEnd: return whyOf(table, {Idea::OpenPair});
    case Fault::LostControl: return inARow({account, Text::tr("Así conservas el control.")});
    default: return slip.fault > Fault::LostControl ? account : whyOf(table, better.reason);
    }
}

} // namespace

QString titleOf(const Comment& comment) {
    switch (comment.verdict) {
    case Verdict::Best:
        return comment.stakes && comment.stakes->before < 0 ? Text::tr("No había nada mejor")
                                                            : Text::tr("Buena jugada");
    case Verdict::Inaccuracy: return Text::tr("Error pequeño");
    case Verdict::Mistake: return Text::tr("Error");
    case Verdict::Unknown: return comment.slip ? Text::tr("Quizá un error") : Text::tr("Sin comprobar");
    }
    Q_UNREACHABLE();
}

QString prospectOf(const Table& table, int margin) {
    return Text::tr("Si nadie se equivoca, te espera %1.").arg(resultWith(table, margin));
}

QString explain(const Slip& slip) {
    if (slip.chanceMissed)
        return Text::
            tr("Esta línea no regala nada, pero parece peor que otra, que te daba un %1 de posibilidades.")
                .arg(percentOf(*slip.chanceMissed));
    const QString boxes = boxCount(static_cast<int>(slip.places.size()));
    const QString besides = withAccount(Text::tr("Además, %1."), slip.contrast, &Contrast::worse);
    const QString account = withAccount(Text::tr("Con esta línea, %1."), slip.contrast, &Contrast::worse);
    const QString extra =
        slip.extraGift > 0 ? Text::tr("Además, regala %1 más.").arg(boxCount(slip.extraGift)) : QString();
    switch (slip.fault) {
    case Fault::MissedWin: return Text::tr("Había una casilla para hacer tres en raya, y no era esta.");
    case Fault::MissedBlock:
        return Text::tr("Esta jugada no bloquea al rival, que ya puede hacer tres en raya.");
    case Fault::MissedFork:
        return Text::tr("Esta jugada deja escapar una doble amenaza que daba la victoria.");
    case Fault::AllowedFork: return Text::tr("Esta jugada deja que el rival llegue a una doble amenaza.");
    case Fault::LeftBoxes: return inARow({Text::tr("Esta línea deja sin cerrar %1.").arg(boxes), extra});
    case Fault::TookTooMany:
        return slip.control == Control::Opponent
                   ? Text::tr("Esta línea cierra un cuadrado que convenía dejar para conservar el control.")
                   : Text::tr(
                         "Esta línea cierra un cuadrado que convenía dejar: después tendrás que regalar más de lo que ganas.");
    case Fault::CostlyControl:
        return Text::tr("Esta línea deja %1 para conservar el control, pero aquí no vale la pena.")
            .arg(boxes);
    case Fault::NeedlessGift:
        return inARow({Text::tr("Esta línea regala %1, y había una línea segura.").arg(boxes), besides});
    case Fault::LargerGift:
        return inARow({Text::tr("Esta línea regala %1, y se podía regalar menos.").arg(boxes), besides});
    case Fault::PairFromEnd:
        return Text::tr(
            "Esta línea abre una pareja por un extremo: el rival puede elegir entre quedársela o devolverla.");
    case Fault::LeftChoice:
        return inARow(
            {Text::tr(
                 "Esta línea deja los cuadrados de modo que tu rival puede devolverlos: el control pasa a ser suyo."),
             extra});
    case Fault::NeedlessHandback:
        return Text::tr("Esta línea deja %1, y así pierdes el control: al final te tocará abrir a ti.")
            .arg(boxes);
    case Fault::LostControl:
        return account.isEmpty()
                   ? Text::tr(
                         "Esta línea le da el control al rival: podrá obligarte a abrir las cadenas largas.")
                   : account + ' ' + Text::tr("Así pierdes el control.");
    default:
        return account.isEmpty()
                   ? Text::tr(
                         "Aquí no hay una regla que lo explique: solo calculando hasta el final se ve que esta línea es peor.")
                   : account;
    }
}

QString explain(const Table& table, const Comment& comment) {
    if (!comment.slip) {
        const QString idea = titleOf(comment.reason.idea);
        return Text::tr("La idea: %1.").arg(idea.first(1).toLower() + idea.sliced(1));
    }
    const QString fault = explain(*comment.slip);
    if (comment.stakes && comment.verdict == Verdict::Inaccuracy)
        return fault + ' ' +
               Text::tr("En total pierdes %1: si nadie más se equivoca, te espera %2.")
                   .arg(boxCount((comment.stakes->before - comment.stakes->after) / 2),
                        resultWith(table, comment.stakes->after));
    if (comment.stakes)
        return fault + ' ' +
               Text::tr("Si nadie más se equivoca, %1 se convierte en %2.")
                   .arg(resultWith(table, comment.stakes->before), resultWith(table, comment.stakes->after));
    return table.seats > 2 || comment.slip->chanceMissed
               ? fault
               : fault + ' ' + Text::tr("Quizá sea un error, pero no pude comprobarlo.");
}

QString betterOf(const Table& table, const Comment& comment) {
    if (!comment.better || !comment.slip)
        return {};
    const Hint& better = *comment.better;
    const QString pattern = comment.stakes ? Text::tr("Mejor jugada: %1.") : Text::tr("Otra opción: %1.");
    return inARow({pattern.arg(describe(table, better.move)), correctionOf(table, *comment.slip, better)});
}

} // namespace puntigato
