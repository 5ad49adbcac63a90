#pragma once

#include <QCoreApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QUrl>
#include <QWindow>

namespace puntigato::test {

/// Drags a file onto the window, as a file manager does that offers to copy or to move it. Returns the action
/// that the window chose.
inline Qt::DropAction dropOn(QWindow& window, const QString& path) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    const QPointF spot(300, 300);
#else
    const QPoint spot(300, 300);
#endif
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(path)});
    QDragEnterEvent enter(spot, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QDropEvent release(spot, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&window, &enter);
    QCoreApplication::sendEvent(&window, &release);
    return release.dropAction();
}

} // namespace puntigato::test
