#pragma once

#include "net/host/class_host.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class ComputersDialog;
}

/// Lists the computers in a class's room. The teacher can move a pupil to a computer, remove a computer from
/// the room, or lock the room so that no new computer can join.
class ComputersDialog : public QDialog {
    Q_OBJECT

public:
    /// The room must outlive the dialog.
    ComputersDialog(net::ClassHost& room, QWidget* parent);
    ~ComputersDialog() override;

private:
    void refresh();
    void showChosenComputer();

    std::unique_ptr<Ui::ComputersDialog> m_ui;
    net::ClassHost& m_room;
    /// For each row of the list, the number that the room has given to that row's computer.
    QList<int> m_memberNumbers;
};

} // namespace puntigato
