#include "ui/sheets/paper.h"

#include <QList>
#include <QLocale>

namespace puntigato {
namespace {

// The variables are tried in the order that POSIX gives them. QLocale::system() is only the fallback, because
// it follows LC_NUMERIC instead of LC_PAPER.
QLocale localeOfPaper() {
    for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"})
        if (!qEnvironmentVariableIsEmpty(variable))
            return QLocale(qEnvironmentVariable(variable));
    return QLocale::system();
}

} // namespace

QPageSize::PageSizeId localePaperSize() {
    using enum QLocale::Country;
    const QList letter{UnitedStates,      Canada,     Mexico, Guatemala,  ElSalvador, Honduras,
                       Nicaragua,         CostaRica,  Panama, Colombia,   Venezuela,  Chile,
                       DominicanRepublic, PuertoRico, Belize, Philippines};
    return letter.contains(localeOfPaper().territory()) ? QPageSize::Letter : QPageSize::A4;
}

ChoiceSetting<int, paperSizes.size()> paperSizeSetting() {
    return {"sheets/paper", {"a4", "letter"}, localePaperSize() == QPageSize::Letter ? 1 : 0};
}

} // namespace puntigato
