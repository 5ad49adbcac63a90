// What the monkey does in any window.
#include "monkey/monkey.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>

namespace puntigato::test {

void Monkey::clickControl() {
    const QWidget& top = m_app->top();
    QWidgetList controls = top.findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->window() != &top ||
               !(widget->focusPolicy() & Qt::TabFocus);
    });
    if (controls.isEmpty())
        return dismiss();
    QWidget* control = m_random.pick(controls);
    m_hand.click(*control, m_hand.pointIn(control->rect()));
}

void Monkey::clickAnywhere() {
    QWidget& top = m_app->top();
    // A message box may show the sandbox's random name, so its size differs between runs. A random point in
    // it would make the run unrepeatable.
    if (qobject_cast<QMessageBox*>(&top))
        return clickControl();
    const QPoint point = m_hand.pointIn(top.rect());
    m_hand.click(top, point, oneIn(6) ? Qt::RightButton : Qt::LeftButton);
}

void Monkey::pressKey() {
    using namespace Qt;
    press(m_random.pick(std::array{Key_Left, Key_Right, Key_Up, Key_Down, Key_Space, Key_Space, Key_Return,
                                   Key_Tab, Key_Tab, Key_Backtab, Key_Escape, Key_Backspace, Key_Delete,
                                   Key_Home, Key_End, Key_PageUp, Key_0, Key_2, Key_7}));
}

void Monkey::typeWord() {
    constexpr std::array words{"rojo", "azul claro", "verd", "white", "Ana",  "<i>x",  "%2&",
                               " ",    "7",          "25",   "1,1",   "azul", "cinco", "dos, tres h"};
    if (oneIn(2))
        press(Qt::CTRL | Qt::Key_A);
    type(m_random.pick(words));
}

void Monkey::dismiss() {
    press(Qt::Key_Escape);
}

// Clicks the dialog's default button. A dialog that asks for a line may be asking for the PIN, so the monkey
// usually fills in the same PIN first.
void Monkey::confirm() {
    for (const char* name : {"answer", "again"})
        if (auto* field = m_app->top().findChild<QLineEdit*>(name); field && field->isVisible() && !oneIn(5))
            field->setText("2468");
    for (QPushButton* button : m_app->top().findChildren<QPushButton*>())
        if (button->isDefault() && button->isVisible())
            return m_hand.click(*button);
}

// A file dialog is never used at random, because it can reach the real files of whoever runs the monkey. It
// is accepted without its button, because the button waits for one of Qt's threads to list the folder.
void Monkey::answerFileDialog() {
    auto& dialog = dynamic_cast<QFileDialog&>(m_app->top());
    QString path;
    if (dialog.fileMode() == QFileDialog::Directory)
        path = QFileInfo(m_props.anyClassFile(*m_home)).path();
    else if (dialog.acceptMode() == QFileDialog::AcceptSave)
        path = m_props.anyPlaceToSave(*m_home);
    else
        path = m_props.anyFile(*m_home);
    if (oneIn(4) || (dialog.acceptMode() == QFileDialog::AcceptOpen && !QFileInfo::exists(path)))
        return dismiss();
    m_trail.note("answer " + path);
    dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
    static_cast<QDialog&>(dialog).accept();
}

} // namespace puntigato::test
