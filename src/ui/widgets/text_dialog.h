#pragma once

#include <QDialog>
#include <QLineEdit>

#include <functional>
#include <memory>

namespace puntigato {

namespace Ui {
class TextDialog;
}

/// Asks for one line of text, and stays open until the answer is valid or the user cancels.
class TextDialog : public QDialog {
    Q_OBJECT
public:
    /// `applyAnswer` is called with the text when the user accepts. To refuse the text it throws a Problem,
    /// whose message the dialog shows.
    TextDialog(const QString& heading, const QString& explanation,
               std::function<void(const QString&)> applyAnswer, QWidget* parent);
    ~TextDialog() override;

    QLineEdit& field() const;
    /// Hides the text as it is typed, and adds a second field where it must be repeated. Use it for a new
    /// PIN.
    void maskAndRequireRepeat();
    /// Adds a button that closes the dialog without an answer, and then runs the action.
    void addAlternativeButton(const char* buttonObjectName, const QString& text,
                              const std::function<void()>& action);
    void accept() override;

private:
    std::unique_ptr<Ui::TextDialog> m_ui;
    std::function<void(const QString&)> m_applyAnswer;
};

} // namespace puntigato
