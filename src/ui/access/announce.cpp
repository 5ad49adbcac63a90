#include "ui/access/announce.h"

#include <QAccessibleWidget>
#include <QWidget>

namespace puntigato {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void announce(QWidget& widget, const QString& text) {
    QAccessibleAnnouncementEvent event(&widget, text);
    QAccessible::updateAccessibility(&event);
}

#else

namespace {

constexpr auto heraldName = "herald";

/// A widget that draws nothing, and that a screen reader takes for a notification.
QWidget& heraldOf(QWidget& window) {
    if (auto* herald = window.findChild<QWidget*>(heraldName, Qt::FindDirectChildrenOnly))
        return *herald;
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        if (object->objectName() != heraldName)
            return nullptr;
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification);
    });
    auto* herald = new QWidget(&window);
    herald->setObjectName(heraldName);
    herald->setGeometry(0, 0, 1, 1);
    return *herald;
}

} // namespace

// Qt has no announcements yet, and 6.4 sends a change of name or description without the text, so
// Orca says nothing. It does read a notification that appears.
void announce(QWidget& widget, const QString& text) {
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    QWidget& herald = heraldOf(*widget.window());
    herald.hide();
    herald.setAccessibleName(text);
    herald.show();
    QAccessibleValueChangeEvent forWindows(&herald, text);
    if (QSysInfo::productType() == "windows")
        QAccessible::updateAccessibility(&forWindows);
}

#endif

} // namespace puntigato
