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

constexpr auto announcerObjectName = "herald";

/// A widget that draws nothing, and that a screen reader treats as a notification.
class Announcer : public QWidget {
public:
    explicit Announcer(QWidget& window) : QWidget(&window) {
        setObjectName(announcerObjectName);
        setGeometry(0, 0, 1, 1);
    }

    void say(const QString& text) {
        m_languageOfAnnouncement = currentLanguage();
        hide();
        setAccessibleName(text);
        setVisible(!text.isEmpty());
    }

protected:
    // Clears the last announcement when the language changes. Otherwise a screen reader could still navigate
    // to this widget, and read a text in the old language.
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::LanguageChange && m_languageOfAnnouncement != currentLanguage())
            say({});
    }

private:
    Language m_languageOfAnnouncement = currentLanguage();
};

Announcer& findOrCreateAnnouncer(QWidget& window) {
    if (auto* announcer = dynamic_cast<Announcer*>(
            window.findChild<QWidget*>(announcerObjectName, Qt::FindDirectChildrenOnly)))
        return *announcer;
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* announcer = dynamic_cast<Announcer*>(object);
        return announcer ? new QAccessibleWidget(announcer, QAccessible::Notification) : nullptr;
    });
    return *new Announcer(window);
}

} // namespace

// Qt has no announcement event before 6.8. Changing a widget's accessible name or description is no
// substitute: Qt 6.4 reports the change without the new text, so the Orca screen reader says nothing. Orca
// does read a notification widget when it appears, so the text is given to such a widget.
void announce(QWidget& widget, const QString& text) {
    if (!QAccessible::isActive() || text.isEmpty())
        return;
    Announcer& announcer = findOrCreateAnnouncer(*widget.window());
    announcer.say(text);
    QAccessibleValueChangeEvent forWindows(&announcer, text);
    if (QSysInfo::productType() == "windows")
        QAccessible::updateAccessibility(&forWindows);
}

#endif

} // namespace puntigato
