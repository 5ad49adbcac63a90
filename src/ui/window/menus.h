#pragma once

#include "ui/page/actions.h"
#include "ui/preferences.h"

namespace puntigato {

namespace Ui {
class MainWindow;
}

/// Gives the menus their keys, and serves the items that are preferences. The pages and the window serve
/// the rest.
class Menus : public QObject {
    Q_OBJECT

public:
    /// The form must be set up already.
    Menus(const Ui::MainWindow& form, Preferences& preferences);

    /// Names and ticks the alternatives, which are not in the form.
    void showChoices();
    enum class Time { Free, InClass };
    enum class Values { Shown, Barred };
    /// Hides, and so disables, the items that lead where a pupil may not go.
    void offerOnly(Time time, Values values);
    Actions shared() const;

private:
    void bindKeys();
    void connectSwitches();

    const Ui::MainWindow& m_form;
    Preferences& m_preferences;
};

} // namespace puntigato
