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

protected:
    bool eventFilter(QObject* button, QEvent* event) override {
        const auto target = [&] { return Target(button, button->property("text").toString()); };
        if (event->type() == QEvent::MouseButtonPress)
            m_pressed = target();
        return event->type() == QEvent::MouseButtonDblClick && m_pressed != target();
    }

private:
    using Target = std::pair<const QObject*, QString>;

    Target m_pressed;
};

} // namespace puntigato
