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
    /// deliveries of the pupil with the id `pupil`.
    DeliveriesDialog(SchoolClass group, ClassFolder folder, const QString& pupil, QWidget* parent);
    ~DeliveriesDialog() override;

signals:
    /// The teacher has accepted or struck out deliveries, so the pupils' results may have changed.
    void deliveriesChanged();

private:
    void refresh();
    void enableButtons();
    /// Accepts or strikes out each selected delivery, by calling this member of its pupil's log.
    void applyToSelected(void (DeliveryLog::*operation)(const Delivery&) const);

    std::unique_ptr<Ui::DeliveriesDialog> m_ui;
    SchoolClass m_group;
    ClassFolder m_folder;
    QList<std::pair<Pupil, Delivery>> m_rows;
};

} // namespace puntigato
