#pragma once

#include <QDialog>
#include <QLineEdit>

#include <functional>
#include <memory>

namespace puntigato {

namespace Ui {
class TextDialog;
}

/// Asks for one line, and stays open until it will do.
class TextDialog : public QDialog {
    Q_OBJECT
public:
    /// `take` throws a Problem, which is shown, for an answer that will not do.
    TextDialog(const QString& heading, const QString& explanation, std::function<void(const QString&)> take,
               QWidget* parent);
    ~TextDialog() override;

    QLineEdit& field() const;
    /// For a new secret: it is hidden as it is typed, and so has to be typed twice.
    void askTwice();
    /// A button that closes the dialog without an answer. The action runs once it has closed.
    void addWayOut(const char* name, const QString& text, const std::function<void()>& action);
    void accept() override;

private:
    std::unique_ptr<Ui::TextDialog> m_ui;
    std::function<void(const QString&)> m_take;
};

} // namespace puntigato
