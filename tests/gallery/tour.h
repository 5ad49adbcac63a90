#pragma once

#include "gallery/screens.h"

#include <QSet>

namespace puntigato::test {

/// A screen, or a detail of one, that the tour is showing at this moment.
struct Sight {
    QString name;
    QWidget& widget;
    bool isDetail; ///< A control, list, menu or tooltip, and not a whole screen.
};

/// Goes through screens in one theme and language, in a window as large as the display. On each it opens
/// every menu, list and tooltip, and points at, focuses and presses every control that it has not met yet.
class Tour {
public:
    /// Called for each sight while it is on show.
    using Look = std::function<void(const Sight&)>;

    Tour(ThemeChoice theme, Language language, Look look);

    void visit(const Screen& screen);

private:
    bool isNew(const QString& key);
    void showDetail(const QString& name, QWidget& widget);
    void showStates(QWidget& control);
    void showPopups(QWidget& control);
    void showMenu(QMenu& menu, const QString& name, QPoint place);

    ThemeChoice m_theme;
    Language m_language;
    Look m_look;
    QString m_screen;
    QSet<QString> m_met;
};

inline constexpr std::array allThemes{ThemeChoice::Paper, ThemeChoice::Chalkboard, ThemeChoice::HighContrast};

/// A name such as "paper-es".
QString nameOf(ThemeChoice theme, Language language);

} // namespace puntigato::test
