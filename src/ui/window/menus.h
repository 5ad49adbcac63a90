#pragma once

#include "ui/page/actions.h"
#include "ui/preferences.h"

namespace puntigato {

namespace Ui {
class MainWindow;
}

/// Gives the menu items their shortcuts, and handles the items that set preferences. The pages and the window
/// handle the other items.
class Menus : public QObject {
    Q_OBJECT

public:
    /// The form must be set up already.
    Menus(const Ui::MainWindow& form, Preferences& preferences);

    /// Fills the submenus for the theme, the pace, the turn limit and the language, whose items are not in
    /// the form, and ticks the current choices. Call it again when the language changes.
    void fillChoiceSubmenus();
    /// Whether it is class time, during which pupils may use only some of the items.
    enum class ClassTime { OutsideClass, InClass };
    /// Whether the items that reveal the values of moves, such as the analysis and the review, are allowed.
    enum class MoveValueAccess { Shown, Barred };
    /// Hides the items that a pupil may not use now, which also disables their shortcuts, and shows the
    /// others.
    void hideBarredItems(ClassTime time, MoveValueAccess values);
    /// The actions that pages may handle, or bind to their buttons.
    Actions sharedActions() const;

private:
    void assignShortcuts();
    /// Keeps each checkable item in step with its on/off preference.
    void connectToggles();

    const Ui::MainWindow& m_form;
    Preferences& m_preferences;
};

} // namespace puntigato
