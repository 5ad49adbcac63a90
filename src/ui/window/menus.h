#pragma once

#include "model/play/referee.h"
#include "ui/preferences.h"

class QAction;

namespace puntigato {

namespace Ui {
class MainWindow;
}

/// Gives the menus their keys, ticks and enables their items, and serves those that need only the
/// referee or the preferences. The window serves the rest.
class Menus : public QObject {
    Q_OBJECT

public:
    /// What is on show.
    enum class Page { Home, Game, Course, Exercise, Review };

    /// The form must be set up already.
    Menus(const Ui::MainWindow& form, Referee& referee, Preferences& preferences);

    void setPage(Page page);
    /// Names and ticks the alternatives, which are not in the form.
    void showChoices();
    /// The items of the menus themselves, in order.
    QList<QAction*> commands() const;

private:
    void bindKeys();
    void connectReferee();
    void connectSwitches();
    void enable();

    const Ui::MainWindow& m_form;
    Referee& m_referee;
    Preferences& m_preferences;
    Page m_page = Page::Home;
};

} // namespace puntigato
