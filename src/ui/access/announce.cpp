#include "ui/access/announce.h"

#include "text/language.h"

#include <QAccessibleWidget>
#include <QEvent>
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
class Herald : public QWidget {
public:
    explicit Herald(QWidget& window) : QWidget(&window) {
        setObjectName(heraldName);
        setGeometry(0, 0, 1, 1);
    }

    void say(const QString& text) {
        m_language = currentLanguage();
        hide();
        setAccessibleName(text);
        setVisible(!text.isEmpty());
    }

protected:
    // A screen reader can come back to its last words.
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::LanguageChange && m_language != currentLanguage())
            say({});
    }

private:
    Language m_language = currentLanguage();
};

Herald& heraldOf(QWidget& window) {
    if (auto* herald =
            dynamic_cast<Herald*>(window.findChild<QWidget*>(heraldName, Qt::FindDirectChildrenOnly)))
        return *herald;
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* herald = dynamic_cast<Herald*>(object);
        return herald ? new QAccessibleWidget(herald, QAccessible::Notification) : nullptr;
    });
    return *new Herald(window);
}

} // namespace

// Qt has no announcements yet, and 6.4 sends a change of name or description without the text, so
// Orca says nothing. It does read a notification that appears.
void announce(QWidget& widget, const QString& text) {
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    Herald& herald = heraldOf(*widget.window());
    herald.say(text);
    QAccessibleValueChangeEvent forWindows(&herald, text);
    if (QSysInfo::productType() == "windows")
        QAccessible::updateAccessibility(&forWindows);
}

#endif

} // namespace puntigato
