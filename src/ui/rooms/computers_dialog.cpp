#include "ui/rooms/computers_dialog.h"

#include "ui/rooms/room_wording.h"
#include "ui/widgets/dialogs.h"
#include "ui_computers_dialog.h"

namespace puntigato {

ComputersDialog::ComputersDialog(net::ClassHost& room, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ComputersDialog>()), m_room(room) {
    m_ui->setupUi(this);
    const QList<Pupil> pupils = room.group().pupilsByName();
    for (const Pupil& pupil : pupils)
        m_ui->pupil->addItem(pupil.name);
    connect(&room.host(), &net::Host::changed, this, &ComputersDialog::refresh);
    connect(m_ui->members, &QListWidget::currentRowChanged, this, &ComputersDialog::showChosenComputer);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->lock, &QCheckBox::clicked, &room.host(), &net::Host::setLocked);
    connect(m_ui->move, &QPushButton::clicked, this, [this, pupils] {
        runOrWarn(this, tr("No se pudo hacer el cambio."), [&] {
            m_room.movePupil(pupils[m_ui->pupil->currentIndex()].id,
                             m_memberNumbers[m_ui->members->currentRow()]);
        });
    });
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        confirmRemoval(*this, m_room.host(), m_memberNumbers[m_ui->members->currentRow()],
                       m_ui->members->currentItem()->text());
    });
    m_ui->whereItIs->setText(describeHowToFindRoom(room.host()));
    refresh();
    resizeInProportionToFont(*this, {600, 500});
}

ComputersDialog::~ComputersDialog() = default;

void ComputersDialog::refresh() {
    const int chosen = m_memberNumbers.value(m_ui->members->currentRow());
    m_memberNumbers = m_room.host().room().members.keys();
    QStringList rows;
    for (const int member : std::as_const(m_memberNumbers))
        rows << describeComputer(m_room, member);
    setRowTexts(*m_ui->members, rows);
    m_ui->members->setCurrentRow(std::max(0, static_cast<int>(m_memberNumbers.indexOf(chosen))));
    m_ui->lock->setChecked(m_room.host().room().isLocked);
    m_ui->remove->setEnabled(!rows.isEmpty());
    m_ui->move->setEnabled(!rows.isEmpty() && m_ui->pupil->count() > 0);
    showChosenComputer();
}

void ComputersDialog::showChosenComputer() {
    const int member = m_memberNumbers.value(m_ui->members->currentRow());
    m_ui->pupilLabel->setText(member > 0 ? tr("Añadir a la computadora %1 a:").arg(member) : tr("Sentar a:"));
}

} // namespace puntigato
