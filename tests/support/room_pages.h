#pragma once

#include "support/rooms.h"
#include "support/window_driver.h"

#include <QLineEdit>

namespace puntigato::test {

/// The address and the code of a room, as the host's screen shows them.
struct Invitation {
    QString address;
    QString code;
};

inline void enterRoom(const WindowDriver& app, const Invitation& room, const QString& name = {}) {
    if (!app.shows("join"))
        app.click("network");
    app.find<QLineEdit>("name").setText(name);
    app.find<QLineEdit>("address").setText(room.address);
    app.find<QLineEdit>("code").setText(room.code);
    app.click("join");
}

inline void pickPupil(const WindowDriver& app, const QString& name) {
    EVENTUALLY(app.shows("pupil"));
    for (QAbstractButton* button : app.window.findChildren<QAbstractButton*>("pupil"))
        if (button->accessibleName() == name || button->text() == name)
            return button->click();
    throw std::runtime_error("nobody is called " + name.toStdString());
}

} // namespace puntigato::test
