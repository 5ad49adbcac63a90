#pragma once

#include <QAbstractButton>
#include <QEvent>

namespace puntigato {

/// Protects buttons from double clicks, which children often make. It drops the second click if the first
/// click put another button under the pointer, or changed the button's text.
class DoubleClickGuard : public QObject {
public:
    /// Guards every button that the page has now.
    void guardButtonsOf(const QWidget& page) {
        for (QAbstractButton* button : page.findChildren<QAbstractButton*>())
            button->installEventFilter(this);
    }

    /// Always drops the second click of a double click on this button. Use it where a repeated click does
    /// harm. For example, a button that deletes the selected item would delete the next item too.
    void blockDoubleClicks(QAbstractButton& button) {
        m_singleClickButtons << &button;
        button.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* button, QEvent* event) override {
        const auto target = [&] { return ButtonAndText(button, button->property("text").toString()); };
        if (event->type() == QEvent::MouseButtonPress)
            m_lastPressed = target();
        return event->type() == QEvent::MouseButtonDblClick &&
               (m_lastPressed != target() || m_singleClickButtons.contains(button));
    }

private:
    /// A button, and the text that it had when it was pressed.
    using ButtonAndText = std::pair<const QObject*, QString>;

    ButtonAndText m_lastPressed;
    QObjectList m_singleClickButtons;
};

} // namespace puntigato
