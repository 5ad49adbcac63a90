#pragma once

#include <QDialog>

#include <functional>
#include <memory>

namespace puntigato {

namespace Ui {
class ChoiceDialog;
}

/// Shows an explanation and a column of buttons, one for each thing that the user can do next. Cancel is the
/// default button.
class ChoiceDialog : public QDialog {
    Q_OBJECT
public:
    struct Choice {
        const char* buttonObjectName;
        QString text;
        std::function<void()> action; ///< Runs after the dialog has closed.
    };

    ChoiceDialog(const QString& heading, const QString& explanation, const QList<Choice>& choices,
                 QWidget* parent);
    ~ChoiceDialog() override;

private:
    std::unique_ptr<Ui::ChoiceDialog> m_ui;
};

} // namespace puntigato
