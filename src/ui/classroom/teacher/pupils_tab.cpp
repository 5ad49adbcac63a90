#include "ui/classroom/teacher/pupils_tab.h"

#include "ui/classroom/list/add_pupils_dialog.h"
#include "ui/classroom/list/pupil_name_dialog.h"
#include "ui/history/bin_dialog.h"
#include "ui/widgets/choice_dialog.h"
#include "ui/widgets/text_dialog.h"
#include "ui_pupils_tab.h"

namespace puntigato {

PupilsTab::PupilsTab(Classes& classes, Settings& settings, QWidget* parent)
    : ClassTab(classes, parent), m_ui(std::make_unique<Ui::PupilsTab>()) {
    m_ui->setupUi(this);
    connect(m_ui->addPupils, &QPushButton::clicked, this,
            [&] { openDialog<AddPupilsDialog>(classes, settings, this); });
    connect(m_ui->renamePupil, &QPushButton::clicked, this, &PupilsTab::renamePupil);
    connect(m_ui->pupils, &QListWidget::doubleClicked, m_ui->renamePupil, &QPushButton::click);
    connect(m_ui->removePupil, &QPushButton::clicked, this, &PupilsTab::removePupil);
    connect(m_ui->pin, &QPushButton::clicked, this, &PupilsTab::newPinRequested);
    connect(m_ui->backUp, &QPushButton::clicked, this, &PupilsTab::backupRequested);
    connect(m_ui->newYear, &QPushButton::clicked, this, &PupilsTab::archiveYear);
    connect(m_ui->eraseClass, &QPushButton::clicked, this, &PupilsTab::eraseClass);
    connect(m_ui->bin, &QPushButton::clicked, this,
            [&] { openDialog<BinDialog>([&classes] { return classes.itemsInBin(); }, this); });
    connect(m_ui->renameClass, &QPushButton::clicked, this, &PupilsTab::renameClass);
    connect(m_ui->pupils, &QListWidget::currentRowChanged, this, [this](int row) {
        m_ui->renamePupil->setEnabled(row >= 0);
        m_ui->removePupil->setEnabled(row >= 0);
    });
}

PupilsTab::~PupilsTab() = default;

void PupilsTab::refresh() {
    m_ui->retranslateUi(this);
    const int row = m_ui->pupils->currentRow();
    m_ui->pupils->clear();
    m_pupils = currentClass().pupilsBySurname();
    for (const Pupil& pupil : std::as_const(m_pupils))
        m_ui->pupils->addItem(pupil.wholeName.surnamesFirst() +
                              (pupil.name == pupil.wholeName.text() ? QString() : " · " + pupil.name));
    m_ui->pupils->setCurrentRow(std::min(std::max(row, 0), m_ui->pupils->count() - 1));
    m_ui->renamePupil->setEnabled(m_ui->pupils->count() > 0);
    m_ui->removePupil->setEnabled(m_ui->pupils->count() > 0);
    m_ui->newYear->setEnabled(!currentClass().settings.archivedOn.isValid());
    m_ui->headcount->setText(tr("%n alumno(s)", nullptr, m_ui->pupils->count()));
    m_ui->pin->setText(classes().teacher().hasPin() ? tr("Cambiar el PIN…") : tr("Poner un PIN…"));
}

void PupilsTab::renameClass() {
    const auto applyName = [this](const QString& name) {
        classes().change([&](SchoolClass& changed) { changed.rename(name); });
    };
    QLineEdit& field =
        openDialog<TextDialog>(tr("Nombre de la clase"),
                               tr("Lo verán los alumnos, y saldrá en los diplomas."), applyName, this)
            ->field();
    field.setText(currentClass().settings.name);
    field.selectAll();
}

void PupilsTab::renamePupil() {
    openDialog<PupilNameDialog>(classes(), m_pupils[m_ui->pupils->currentRow()], this);
}

void PupilsTab::removePupil() {
    const Pupil pupil = m_pupils[m_ui->pupils->currentRow()];
    confirm(
        this,
        tr("¿Quitar a %1 de la lista? Estará 30 días en la papelera, con sus resultados. Después se borrará, aquí y en cada computadora que reciba la nueva lista.")
            .arg(pupil.wholeName.text()),
        tr("Quitar"),
        [this, id = pupil.id] { editClass([&](SchoolClass& changed) { changed.remove(id); }); });
}

void PupilsTab::archiveYear() {
    confirm(
        this,
        tr("¿Archivar «%1» y empezar un curso nuevo? No se borra nada: su lista, su informe y sus torneos siguen aquí y en tus copias de seguridad.")
            .arg(currentClass().settings.name),
        tr("Archivar"), [this] {
            if (editClass([](SchoolClass& changed) { changed.settings.archivedOn = QDate::currentDate(); }))
                emit yearArchived();
        });
}

void PupilsTab::eraseClass() {
    const auto erase = [this, id = currentClass().id] {
        if (runOrWarn(this, tr("No se pudo borrar toda la clase."), [&] { classes().erase(id); }))
            emit classErased();
    };
    openDialog<ChoiceDialog>(
        tr("¿Borrar la clase de esta computadora?"),
        tr("Se borrarán la clave de «%1», la lista, las tareas, los resultados, los torneos, y las partidas y el progreso de sus alumnos. Solo una copia de seguridad recupera la clase.\n\nLas copias de otras computadoras y de tu memoria USB se borran en cada una.")
            .arg(currentClass().settings.name),
        QList<ChoiceDialog::Choice>{
            {"backUpFirst", tr("Hacer antes una copia de seguridad…"), [this] { emit backupRequested(); }},
            {"erase", tr("Borrar la clase"), erase}},
        this);
}

} // namespace puntigato
