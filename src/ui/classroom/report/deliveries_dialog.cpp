#include "ui/classroom/report/deliveries_dialog.h"

#include "text/dates.h"
#include "text/problem.h"
#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui_deliveries_dialog.h"

namespace puntigato {
namespace {

QString describeDeliveryOrigin(const Delivery& delivery) {
    if (!delivery.day.isValid())
        return DeliveriesDialog::tr("Hecho en esta computadora, en un torneo o con la versión anterior");
    const Delivery::Source& from = delivery.from;
    const QString ofFile = from.name.isEmpty() ? DeliveriesDialog::tr("archivo")
                                               : DeliveriesDialog::tr("archivo de «%1»").arg(from.name);
    return describeDate(delivery.day) + ", " +
           (from.number > 0 ? DeliveriesDialog::tr("computadora %1 de la sala").arg(from.number) : ofFile);
}

QString describeDelivery(const Pupil& pupil, const Delivery& delivery) {
    const std::array states{DeliveriesDialog::tr("Aceptada"), DeliveriesDialog::tr("En espera"),
                            DeliveriesDialog::tr("Tachada")};
    const auto& [solved, missed, log] = delivery.items.attempts;
    return QStringList{
               pupil.name, states.at(static_cast<std::size_t>(delivery.state)),
               DeliveriesDialog::tr("%n ejercicio(s)", nullptr, static_cast<int>((solved + missed).size())),
               DeliveriesDialog::tr("%n partida(s)", nullptr, static_cast<int>(delivery.items.games.size()))}
               .join(" · ") +
           '\n' + describeDeliveryOrigin(delivery);
}

} // namespace

DeliveriesDialog::DeliveriesDialog(SchoolClass group, ClassFolder folder, const QString& pupilId,
                                   QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::DeliveriesDialog>()),
      m_schoolClass(std::move(group)),
      m_folder(std::move(folder)) {
    m_ui->setupUi(this);
    m_schoolClass.pupils = m_schoolClass.pupilsByName();
    m_ui->whose->addItems(QStringList{tr("Las que esperan")} + m_schoolClass.names());
    if (waitingDeliveriesIn(m_schoolClass, m_folder).isEmpty())
        m_ui->whose->setCurrentIndex(static_cast<int>(m_schoolClass.pupilAndTaskIds().indexOf(pupilId)) + 1);
    connect(m_ui->whose, &QComboBox::currentIndexChanged, this, &DeliveriesDialog::refresh);
    connect(m_ui->deliveries, &QListWidget::itemSelectionChanged, this, &DeliveriesDialog::enableButtons);
    connect(m_ui->count, &QPushButton::clicked, this, [this] { applyToSelected(&DeliveryLog::approve); });
    connect(m_ui->strike, &QPushButton::clicked, this, [this] { applyToSelected(&DeliveryLog::strikeOut); });
    connect(m_ui->selectAll, &QPushButton::clicked, m_ui->deliveries, &QListWidget::selectAll);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    refresh();
    resizeInProportionToFont(*this, {640, 520});
}

DeliveriesDialog::~DeliveriesDialog() = default;

void DeliveriesDialog::refresh() {
    const int chosen = m_ui->whose->currentIndex() - 1;
    QString status = chosen < 0 ? tr("No espera ninguna.") : tr("Todavía no hay ninguna.");
    const int row = m_ui->deliveries->currentRow();
    m_ui->deliveries->clear();
    m_pupilAndDeliveryByRow.clear();
    try {
        if (chosen < 0)
            m_pupilAndDeliveryByRow = waitingDeliveriesIn(m_schoolClass, m_folder);
        else
            for (const Delivery& delivery : DeliveryLog(m_folder, m_schoolClass.pupils[chosen].id).all())
                m_pupilAndDeliveryByRow.emplace_back(m_schoolClass.pupils[chosen], delivery);
    } catch (const Problem& problem) {
        status = problem.message();
    }
    for (const auto& [pupil, delivery] : std::as_const(m_pupilAndDeliveryByRow))
        m_ui->deliveries->addItem(describeDelivery(pupil, delivery));
    m_ui->deliveries->setCurrentRow(std::min(std::max(row, 0), m_ui->deliveries->count() - 1));
    m_ui->status->setText(status);
    m_ui->status->setVisible(m_pupilAndDeliveryByRow.isEmpty());
    m_ui->selectAll->setEnabled(m_pupilAndDeliveryByRow.size() > 1);
    enableButtons();
}

void DeliveriesDialog::enableButtons() {
    const QModelIndexList chosen = m_ui->deliveries->selectionModel()->selectedRows();
    for (const auto& [button, state] :
         {std::pair(m_ui->count, Delivery::State::Counted), {m_ui->strike, Delivery::State::StruckOut}})
        button->setEnabled(std::ranges::any_of(chosen, [this, to = state](const QModelIndex& index) {
            return m_pupilAndDeliveryByRow[index.row()].second.state != to;
        }));
}

void DeliveriesDialog::applyToSelected(void (DeliveryLog::*operation)(const Delivery&) const) {
    runOrWarn(this, tr("No se pudo hacer el cambio."), [&] {
        for (const QModelIndex& index : m_ui->deliveries->selectionModel()->selectedRows()) {
            const auto& [pupil, delivery] = m_pupilAndDeliveryByRow[index.row()];
            std::invoke(operation, DeliveryLog(m_folder, pupil.id), delivery);
        }
    });
    m_ui->deliveries->setFocus();
    refresh();
    const QListWidgetItem* current = m_ui->deliveries->currentItem();
    announce(*this, current ? current->text() : m_ui->status->text());
    emit deliveriesChanged();
}

} // namespace puntigato
