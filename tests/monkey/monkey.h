#pragma once

#include "model/classroom/school_class.h"
#include "monkey/neighbour.h"
#include "monkey/slow_screen.h"
#include "support/window_driver.h"

#include <QMap>

#include <deque>

namespace puntigato::test {

/// Does whatever a person could do to the window, at random and without waiting for the machine, and
/// audits it after every step. The seed fixes its draws, but not when the machine's replies arrive.
class Monkey {
public:
    explicit Monkey(std::uint64_t seed);

    /// Throws a runtime_error when the window is found wrong.
    void step();
    /// The last things done, the oldest first.
    const std::deque<QString>& trail() const { return m_trail; }
    /// How many steps ended on each page or dialog, by its class.
    const QMap<QString, int>& visits() const { return m_visits; }

private:
    struct Habit {
        int weight;
        void (Monkey::*act)();
    };

    void indulge(std::initializer_list<Habit> habits);
    void act();
    void settle();
    void audit();

    // In any window.
    void clickControl();
    void clickAnywhere();
    void pressKey();
    void typeWord();
    void dismiss();
    void confirm();
    void answerFileDialog();
    // In the main one.
    void playMove();
    void typeMove();
    void gesture();
    void pressShortcut();
    void chooseFromMenu();
    void waitForMachine();
    void resign();
    void changePerson();
    void startGame();
    void analyse();
    void goToSchool();
    void goOnline();
    void paste();
    void dropFile();
    void resize();
    void reopen();

    void open();
    /// The popup, dialog or window that has the user's attention.
    QWidget& top() const;
    /// Null on a page that has none.
    BoardView* board() const;
    bool isPlaying() const;
    void click(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void press(QKeyCombination keys);
    void type(const QString& text);
    void note(const QString& deed);
    bool oneIn(int times) { return m_random.below(times) == 0; }
    QPoint pointIn(const QRect& area);
    Setup anySetup();
    QString anyFile();
    QString anyClassFile();

    Random m_random;
    SlowScreen m_screen;
    std::optional<Sandbox> m_home;
    std::optional<std::vector<Ply>> m_leftWaiting; ///< The game's moves, while it is not on show.
    std::optional<WindowDriver> m_app;
    Neighbour m_neighbour{m_random};
    SchoolClass m_class{};
    int m_filesNamed = 0;
    QString m_gameLeft; ///< Its id.
    std::deque<QString> m_trail;
    QMap<QString, int> m_visits;
};

} // namespace puntigato::test
