#include "ui/classroom/report/intake_dialog.h"

#include "text/lists.h"
#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui_intake_dialog.h"

namespace puntigato {

IntakeDialog::IntakeDialog(Classes& classes, const QString& path, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::IntakeDialog>()), m_collector(classes, path) {
    m_ui->setupUi(this);
    m_ui->heading->setText(tr("Recogiendo…"));
    m_ui->refused->hide();
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resizeInProportionToFont(*this, {600, 200});
    connect(&m_collector, &ResultsCollector::progressed, this, [this](int filesDone, int files) {
        // Both numbers get one added, so that the progress bar is not empty while the first file is being
        // read.
        m_ui->progress->setMaximum(files + 1);
        m_ui->progress->setValue(filesDone + 1);
    });
    connect(&m_collector, &ResultsCollector::finished, this, &IntakeDialog::showImportSummary);
}

IntakeDialog::~IntakeDialog() = default;

void IntakeDialog::showImportSummary(const ImportOutcome& outcome, const SchoolClass& group) {
    constexpr qsizetype maxMissingPupilsToName = 8;
    QStringList missing;
    for (const Pupil& pupil : group.pupils)
        if (!outcome.pupils.contains(pupil.id))
            missing << pupil.name;
    QStringList sentences{tr(
        "Cada computadora los deja junto al archivo de la clase que abrió. Elige esa carpeta, u otra que la contenga.")};
    if (outcome.files > 0)
        sentences = {tr("Traen resultados de %1 de los %2 alumnos.")
                         .arg(group.pupils.size() - missing.size())
                         .arg(group.pupils.size())};
    if (outcome.files > 0 && !missing.isEmpty() && missing.size() <= maxMissingPupilsToName)
        sentences << tr("En ellos no hay nada de %1.").arg(joinWithAnd(missing));
    sentences << outcome.recoveryNotes;
    if (outcome.unencryptedFiles > 0)
        sentences << tr(
            "%n archivo(s) sin cifrar espera(n) en «Entregas…», porque cualquiera pudo escribirlo(s).",
            nullptr, outcome.unencryptedFiles);
    if (!outcome.unknownPupils.isEmpty())
        sentences << tr(
            "Dejé fuera los resultados de %n alumno(s) que no está(n) en tu lista. Si tienes un archivo de la clase más nuevo, ábrelo y recoge otra vez.",
            nullptr, static_cast<int>(outcome.unknownPupils.size()));
    if (!outcome.writeError.isEmpty())
        sentences << tr("No se pudo guardar todo. %1").arg(outcome.writeError);
    if (!outcome.refused.isEmpty())
        sentences << tr("Estos archivos no entraron:");
    for (const auto& [file, cause] : outcome.refused)
        m_ui->refused->addItem(file + '\n' + cause);
    m_ui->heading->setText(outcome.files > 0 ? tr("Archivos recogidos: %1").arg(outcome.files)
                                             : tr("Ahí no hay resultados de esta clase"));
    m_ui->progress->hide();
    m_ui->buttons->setStandardButtons(QDialogButtonBox::Close);
    m_ui->intake->setText(joinSentences(sentences));
    m_ui->refused->setVisible(!outcome.refused.isEmpty());
    resizeWithinScreen(*this, {width(), std::max(heightForWidth(width()),
                                                 outcome.refused.isEmpty() ? height() : 2 * height())});
    announce(*this, m_ui->heading->text() + ". " + m_ui->intake->text());
}

} // namespace puntigato
