#pragma once

#include <QAbstractButton>
#include <QEvent>

namespace puntigato {

/// Children double-click. This drops the second click when the first has put another button under the
/// pointer, or given the same one another meaning.
class DoubleClickGuard : public QObject {
public:
    void watch(const QWidget& page) {
        for (QAbstractButton* button : page.findChildren<QAbstractButton*>())
            button->installEventFilter(this);
    }

    /// For a button that destroys something, and then stands for the next thing.
    void forbid(QAbstractButton& button) {
        m_forbidden << &button;
        button.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* button, QEvent* event) override {
        const auto target = [&] { return Target(button, button->property("text").toString()); };
        if (event->type() == QEvent::MouseButtonPress)
            m_pressed = target();
        return event->type() == QEvent::MouseButtonDblClick &&
               (m_pressed != target() || m_forbidden.contains(button));
    }

private:
    using Target = std::pair<const QObject*, QString>;

    Target m_pressed;
    QObjectList m_forbidden;
};

} // namespace puntigato
