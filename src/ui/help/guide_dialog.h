#pragma once

#include "storage/settings/settings.h"
#include "ui/page/guide_place.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class GuideDialog;
}

/// The program's help. It shows one of the guides in docs/guides/, in the current language and a section at
/// a time.
class GuideDialog : public QDialog {
    Q_OBJECT

public:
    GuideDialog(const GuidePlace& place, Settings& settings, QWidget* parent);
    ~GuideDialog() override;

protected:
    void changeEvent(QEvent* event) override;

private:
    /// Reads the guide in the current language, and lists its sections.
    void loadGuide();
    void showSection(const QString& markdown);

    std::unique_ptr<Ui::GuideDialog> m_ui;
    GuidePlace m_openedAt;
    QStringList m_markdownOfSections;
};

} // namespace puntigato
