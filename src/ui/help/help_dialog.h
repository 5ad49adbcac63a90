#pragma once

#include "storage/settings/settings.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class HelpDialog;
}

/// Each game's rules with a picture, and the list of keys.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    /// The keys page lists the shortcuts of these actions, so it cannot disagree with the menus.
    HelpDialog(const QList<QAction*>& actions, Settings& settings, QWidget* parent = nullptr);
    ~HelpDialog() override;

    void showRules(Game game);
    void showKeys();

private:
    void addRules(Game game);
    void listKeys(const QList<QAction*>& actions);

    std::unique_ptr<Ui::HelpDialog> m_ui;
};

/// The teacher's guide, which is the one in docs/ for the current language.
void openGuide(QWidget* parent);
void openAbout(QWidget* parent);

} // namespace puntigato
