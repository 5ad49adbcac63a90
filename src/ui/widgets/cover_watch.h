#pragma once

#include <QApplication>
#include <QEvent>
#include <QWidget>

#include <algorithm>

namespace puntigato {

/// Reports when a page becomes covered or uncovered. A page is covered while it is hidden, minimised, or
/// behind a menu or a modal dialog. It counts as covered until it is first shown.
class CoverWatch : public QObject {
    Q_OBJECT

public:
    explicit CoverWatch(const QWidget& page) : m_page(page) { qApp->installEventFilter(this); }

signals:
    void changed(bool covered);

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        if ((event->type() != QEvent::Show && event->type() != QEvent::Hide) || !object->isWidgetType())
            return false;
        if (object == &m_page)
            m_isPageShown = event->type() == QEvent::Show;
        else if (!qobject_cast<QWidget*>(object)->isWindow())
            return false;
        const bool covered =
            !m_isPageShown || std::ranges::any_of(QApplication::topLevelWidgets(), coversPage);
        if (std::exchange(m_isCovered, covered) != covered)
            emit changed(covered);
        return false;
    }

private:
    static bool coversPage(const QWidget* window) {
        return window->isVisible() && (window->isModal() || window->windowType() == Qt::Popup);
    }

    const QWidget& m_page;
    bool m_isPageShown = false;
    bool m_isCovered = true;
};

} // namespace puntigato
