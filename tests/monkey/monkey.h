#pragma once

#include "monkey/audit_sessions.h"
#include "monkey/hand.h"
#include "monkey/neighbour.h"
#include "monkey/props.h"
#include "monkey/subject.h"
#include "monkey/world/slow_screen.h"
#include "monkey/world/world.h"

namespace puntigato::test {

/// Does whatever a person could do to the window, at random and without waiting for the machine, while time
/// passes and other computers act. It audits the window after every step.
class Monkey {
public:
    Monkey(std::uint64_t seed, World& world, Trail& trail);

    /// Does one random action, and runs the audits. Throws a runtime_error if an audit fails.
    void step();

private:
    /// An action of the monkey, with its relative chance of being chosen.
    struct Habit {
        int weight;
        void (Monkey::*act)();
    };

    // In monkey.cpp: choosing the next action, and the checks that follow it.
    /// Does one of the actions, chosen at random by weight.
    void indulge(std::initializer_list<Habit> habits);
    void act();
    void useWindow();
    void settle();
    void audit();
    void look();
    void open();
    void reopen();

    // In monkey_controls.cpp: actions in any window.
    void clickControl();
    void clickAnywhere();
    void pressKey();
    void typeWord();
    void dismiss();
    void confirm();
    void answerFileDialog();

    // In monkey_board.cpp: actions on a page with a board.
    void playMove();
    void typeMove();
    void gesture();
    void outrunMachine();
    void waitForMachine();
    void resign();

    // In monkey_commands.cpp: the main window's commands.
    void pressShortcut();
    void chooseFromMenu();
    void coverPage();
    void wander();
    void goBack();
    void limitTurns();
    void changePerson();
    void startGame();
    void analyse();
    void goToSchool();
    void paste();
    void dropFile();
    void resize();

    // In monkey_outside.cpp: rooms and the passing of time, which go on even while a dialog is open.
    void goOnline();
    void followRoom();
    void letNeighbourAct();
    void letTimePass();
    void noteEvent(const QString& event);

    bool oneIn(int times) { return m_random.below(times) == 0; }
    void press(QKeyCombination keys) { m_hand.press(m_app->top(), keys); }
    void type(const QString& text) { m_hand.type(m_app->top(), text); }

    Random m_random;
    World& m_world;
    Trail& m_trail;
    Hand m_hand{m_random, m_trail};
    Props m_props{m_random};
    SlowScreen m_screen;
    NoteAudit m_notes;
    std::optional<Sandbox> m_home;
    std::optional<Subject> m_app;
    /// Two other computers on the network. Only the first ever opens a room.
    std::array<Neighbour, 2> m_neighbours{Neighbour(m_random), Neighbour(m_random)};
};

} // namespace puntigato::test
