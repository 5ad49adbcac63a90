#pragma once

#include <QDialog>

#include <functional>
#include <memory>

namespace puntigato {

namespace Ui {
class ChoiceDialog;
}

/// Explains something, and offers the ways on from there, one under another. Cancel is the default.
class ChoiceDialog : public QDialog {
    Q_OBJECT
public:
    struct Choice {
        const char* name; ///< Of its button, as an object.
        QString text;
        std::function<void()> action; ///< It runs once the dialog has closed.
    };

    ChoiceDialog(const QString& heading, const QString& explanation, const QList<Choice>& choices,
                 QWidget* parent);
    ~ChoiceDialog() override;

private:
    std::unique_ptr<Ui::ChoiceDialog> m_ui;
};

} // namespace puntigato
