#include "monkey/hand.h"

#include <QApplication>
#include <QPointer>
#include <QTest>
#include <QTimer>
#include <QWindow>

namespace puntigato::test {

QPoint Hand::pointIn(const QRect& area) {
    return {area.left() + m_random.below(std::max(1, area.width())),
            area.top() + m_random.below(std::max(1, area.height()))};
}

void Hand::click(QWidget& widget, QPoint point, Qt::MouseButton button) {
    QWindow* window = widget.window()->windowHandle();
    const QPoint place = widget.mapTo(widget.window(), point);
    const bool twice = m_random.below(8) == 0;
    m_trail.note(QString(twice ? "double-click %1 %2" : "click %1 %2")
                     .arg(widget.metaObject()->className(), widget.objectName()));
    // Opening a spin box's context menu blocks until the menu is closed, so this timer closes it.
    QTimer rescue;
    rescue.callOnTimeout([] {
        if (QWidget* popup = QApplication::activePopupWidget())
            popup->close();
    });
    if (button == Qt::RightButton)
        rescue.start(std::chrono::milliseconds(50));
    if (QRect(QPoint(), window->size()).contains(place))
        QTest::mouseEvent(twice ? QTest::MouseDClick : QTest::MouseClick, window, button, {}, place);
}

void Hand::press(QWidget& window, QKeyCombination keys) {
    m_trail.note("press " + QKeySequence(keys).toString());
    QTest::keyClick(window.windowHandle(), keys.key(), keys.keyboardModifiers());
}

void Hand::type(QWidget& window, const QString& text) {
    m_trail.note("type " + text);
    const QPointer handle = window.windowHandle();
    for (const QChar c : text)
        if (handle && handle->isVisible())
            QTest::sendKeyEvent(QTest::Click, handle.data(), static_cast<Qt::Key>(c.toUpper().unicode()),
                                QString(c), {});
}

} // namespace puntigato::test
