#pragma once

#include "net/host/class_host.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class ComputersDialog;
}

/// The computers of a class's room: moves a pupil to one, removes one, or locks the room.
class ComputersDialog : public QDialog {
    Q_OBJECT

public:
    /// The room must outlive it.
    ComputersDialog(net::ClassHost& room, QWidget* parent);
    ~ComputersDialog() override;

private:
    void refresh();
    void nameChosen();

    std::unique_ptr<Ui::ComputersDialog> m_ui;
    net::ClassHost& m_room;
    QList<int> m_members;
};

} // namespace puntigato
