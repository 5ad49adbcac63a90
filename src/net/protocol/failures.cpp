#include "net/protocol/failures.h"

#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace puntigato::net {

QString explain(Failure failure) {
    switch (failure) {
    case Failure::WrongCode:
        return Text::tr("Ese no es el código. Míralo en la pantalla de quien abrió la sala.");
    case Failure::OtherVersion:
        return Text::tr("La sala es de otra versión de Puntigato. Instala la misma en las dos computadoras.");
    case Failure::Full: return Text::tr("La sala está llena.");
    case Failure::Locked:
        return Text::tr("La sala ya no deja entrar a nadie más. Pídeselo a quien la abrió.");
    case Failure::Removed: return Text::tr("Quien abrió la sala sacó de ella a esta computadora.");
    case Failure::Replaced:
        return Text::tr("Entraste en la sala desde otra ventana, y tu lugar pasó a ella.");
    case Failure::Closed: return Text::tr("La sala se cerró.");
    case Failure::NotNearby: return Text::tr("La sala solo admite computadoras de su red local.");
    case Failure::NoRoom:
        return Text::tr("En esa dirección no hay ninguna sala abierta. Puede que ya se haya cerrado.");
    case Failure::NoAnswer:
        return Text::tr(
            "La sala no contesta. Puede que la bloquee el cortafuegos (firewall) de su computadora, o que el wifi no deje a las computadoras verse entre sí.");
    case Failure::Unreachable:
        return Text::tr(
            "No se llega a esa dirección. Revísala, y comprueba que las dos computadoras estén en la misma red: un wifi para invitados suele aislarlas.");
    case Failure::HostExceededLimit:
        return Text::tr(
            "La sala envió más de lo que esta computadora acepta en una visita. Si confías en ella, vuelve a entrar.");
    case Failure::NotTheTeacher:
        return Text::tr(
            "Esa sala no es de quien enseña esta clase, y no se le envió nada. Si tu docente tuvo que retomar la clase, abre antes su nuevo archivo de la clase.");
    case Failure::Garbled: break;
    }
    return Text::tr("Lo que contesta en esa dirección no se entiende: no parece una sala de Puntigato.");
}

QString explainNoRoomsFound() {
    return Text::tr(
        "No se ve ninguna sala. Si ya está abierta, escribe su dirección: un cortafuegos (firewall), o un wifi que aísla a las computadoras, puede ocultarla.");
}

QString explainNoNetwork() {
    return Text::tr(
        "Esta computadora no está en ninguna red. Conéctala al wifi o al cable, y la sala aparecerá en las demás.");
}

QString readCode(const QString& text) {
    static const QRegularExpression digits(QString("^[0-9]{%1}$").arg(codeLength));
    const QString code = looseMatchKey(normalised(text, QString::NormalizationForm_KC));
    if (!code.contains(digits))
        throw Problem(Text::tr("El código tiene seis cifras, como 482913."));
    return code;
}

} // namespace puntigato::net
