#pragma once

#include "school/teaching/delivery_log.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class DeliveriesDialog;
}

/// Lets the teacher accept the deliveries that wait for approval, and strike out false deliveries. A delivery
/// is the results that one computer sent for one pupil on one day.
class DeliveriesDialog : public QDialog {
    Q_OBJECT
public:
    /// The dialog first lists the deliveries that wait for approval. If none is waiting, it lists the
    /// deliveries of the pupil with the id `pupilId`.
    DeliveriesDialog(SchoolClass group, ClassFolder folder, const QString& pupilId, QWidget* parent);
    ~DeliveriesDialog() override;

signals:
    /// The teacher has accepted or struck out deliveries, so the pupils' results may have changed.
    void deliveriesChanged();

private:
    void refresh();
    void enableButtons();
    /// Calls `operation` for each selected delivery, on the `DeliveryLog` of the delivery's pupil.
    /// `operation` is `DeliveryLog::approve` or `DeliveryLog::strikeOut`.
    void applyToSelected(void (DeliveryLog::*operation)(const Delivery&) const);

    std::unique_ptr<Ui::DeliveriesDialog> m_ui;
    SchoolClass m_schoolClass;
    ClassFolder m_folder;
    QList<std::pair<Pupil, Delivery>> m_pupilAndDeliveryByRow;
};

} // namespace puntigato
