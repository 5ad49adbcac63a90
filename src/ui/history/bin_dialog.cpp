#include "ui/history/bin_dialog.h"

#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui_bin_dialog.h"

namespace puntigato {

BinDialog::BinDialog(std::function<QList<RestorableItem>()> listDeletedThings, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::BinDialog>()),
      m_listDeletedThings(std::move(listDeletedThings)) {
    m_ui->setupUi(this);
    connect(m_ui->bringBack, &QPushButton::clicked, this, &BinDialog::restoreSelected);
    connect(m_ui->things, &QListWidget::doubleClicked, m_ui->bringBack, &QPushButton::click);
    connect(m_ui->eraseNow, &QPushButton::clicked, this, &BinDialog::askToErase);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    m_doubleClickGuard.blockDoubleClicks(*m_ui->bringBack);
    refresh();
    resizeInProportionToFont(*this, {620, 420});
}

BinDialog::~BinDialog() = default;

void BinDialog::refresh(const QString& statusMessage) {
    const int row = std::max(0, m_ui->things->currentRow());
    m_deletedThings = m_listDeletedThings();
    std::ranges::stable_sort(m_deletedThings, std::greater(), &RestorableItem::deleted);
    m_ui->things->clear();
    for (const RestorableItem& thing : std::as_const(m_deletedThings))
        m_ui->things->addItem(
            thing.title + '\n' +
            tr("Se guarda hasta el %1")
                .arg(QLocale().toString(thing.deleted.addDays(Bin::daysKept), tr("d 'de' MMMM"))));
    m_ui->things->setCurrentRow(std::min(row, m_ui->things->count() - 1));
    m_ui->bringBack->setEnabled(!m_deletedThings.isEmpty());
    m_ui->eraseNow->setVisible(!m_deletedThings.isEmpty() &&
                               std::ranges::all_of(m_deletedThings, [](const RestorableItem& thing) {
                                   return thing.erase != nullptr;
                               }));
    const QString usual = m_deletedThings.isEmpty() ? tr("Está vacía. Lo que se borra espera aquí 30 días.")
                                                    : tr("Lo que se borra espera aquí 30 días.");
    m_ui->status->setText(statusMessage.isEmpty() ? usual : statusMessage);
    (m_deletedThings.isEmpty() ? static_cast<QWidget*>(m_ui->close) : m_ui->things)->setFocus();
    if (!statusMessage.isEmpty())
        announce(*this, statusMessage);
}

void BinDialog::restoreSelected() {
    const RestorableItem thing = m_deletedThings[m_ui->things->currentRow()];
    if (!runOrWarn(this, tr("No se pudo recuperar."), thing.restore))
        return;
    refresh(tr("Recuperaste: %1").arg(thing.title));
    emit restored();
}

void BinDialog::askToErase() {
    const RestorableItem thing = m_deletedThings[m_ui->things->currentRow()];
    confirm(
        this,
        tr("¿Borrarlo para siempre de esta computadora? No se puede deshacer. Quienes siguen en la clase conservan todas sus partidas.") +
            "\n\n" + thing.title,
        tr("Borrar"), [this, thing] {
            if (runOrWarn(this, tr("No se pudo borrar todo."), thing.erase))
                refresh();
        });
}

} // namespace puntigato
