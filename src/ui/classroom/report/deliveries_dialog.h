#pragma once

#include "school/teaching/delivery_log.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class DeliveriesDialog;
}

/// Where the teacher counts the results that wait, and strikes out false ones.
class DeliveriesDialog : public QDialog {
    Q_OBJECT
public:
    /// It begins with those that wait, or with that pupil's if none does.
    DeliveriesDialog(SchoolClass group, ClassFolder kept, const QString& pupil, QWidget* parent);
    ~DeliveriesDialog() override;

signals:
    void judged();

private:
    void refresh();
    void enableVerdicts();
    void judge(void (DeliveryLog::*verdict)(const Delivery&) const);

    std::unique_ptr<Ui::DeliveriesDialog> m_ui;
    SchoolClass m_group;
    ClassFolder m_kept;
    QList<std::pair<Pupil, Delivery>> m_rows;
};

} // namespace puntigato
