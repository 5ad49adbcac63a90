#include "ui/commands/share_commands.h"

#include "ui/access/announce.h"
#include "ui/commands/file_commands.h"
#include "ui/sheets/paper.h"
#include "ui/sheets/sheet.h"
#include "ui/widgets/file_dialogs.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>
#include <QToolTip>

namespace puntigato {

void ShareCommands::copyToClipboard(const Exhibit& exhibit, Notation notation) {
    constexpr int tooltipMilliseconds = 1500;
    QGuiApplication::clipboard()->setText(writeNotation(exhibit.match.record, notation));
    QToolTip::showText(m_dialogParent.mapToGlobal(m_dialogParent.rect().center()), tr("Copiado."), nullptr,
                       {}, tooltipMilliseconds);
    announce(*m_dialogParent.window(), tr("Copiado."));
}

void ShareCommands::askToSaveImage(const Exhibit& exhibit) {
    QBuffer png;
    png.open(QIODevice::WriteOnly);
    BoardStyle boardStyle = m_preferences.boardStyle();
    boardStyle.dice = false;
    imageOf(exhibit, boardStyle).save(&png, "PNG");
    askToExport(m_dialogParent, m_settings, {tr("Exportar el tablero"), tr("Imagen PNG"), ".png"},
                fileNameFor(exhibit.match, {}), [bytes = png.data()] { return bytes; });
}

void ShareCommands::askToSavePdf(const Exhibit& exhibit) {
    const Match& match = exhibit.match;
    const Sheet sheet{.setup = match.setup,
                      .position = match.record.position(),
                      .paper = chosenPaper(m_settings),
                      .topic = match.topic,
                      .marks = exhibit.marks};
    askToExport(m_dialogParent, m_settings, {tr("Exportar el tablero"), tr("Documento PDF"), ".pdf"},
                fileNameFor(match, {}), [sheet] { return pdfOf(sheet); });
}

} // namespace puntigato
