#pragma once

#include "storage/store/bin.h"
#include "ui/widgets/double_click_guard.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class BinDialog;
}

/// The "Papelera" dialog, which lists deleted things that can still be restored.
class BinDialog : public QDialog {
    Q_OBJECT

public:
    /// `listDeletedThings` returns the deleted things, and is called again after each change.
    BinDialog(std::function<QList<RestorableItem>()> listDeletedThings, QWidget* parent);
    ~BinDialog() override;

signals:
    void restored();

private:
    void refresh(const QString& statusMessage = {});
    void restoreSelected();
    void askToErase();

    std::unique_ptr<Ui::BinDialog> m_ui;
    std::function<QList<RestorableItem>()> m_listDeletedThings;
    QList<RestorableItem> m_deletedThings;
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
