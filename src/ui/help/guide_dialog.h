#pragma once

#include "storage/settings/settings.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class GuideDialog;
}

enum class Guide { Player, Teacher };

/// The program's help. It shows one of the guides in docs/guides/, in the current language and a section at
/// a time.
class GuideDialog : public QDialog {
    Q_OBJECT

public:
    GuideDialog(Guide guide, Settings& settings, QWidget* parent = nullptr);
    ~GuideDialog() override;

    /// These three turn to a section of the player's guide.
    void showRules(Game game);
    void showAnalysing();
    void showKeyboardShortcuts();

private:
    void goToSection(const QString& heading);
    void showSection(const QString& markdown);

    std::unique_ptr<Ui::GuideDialog> m_ui;
};

} // namespace puntigato
