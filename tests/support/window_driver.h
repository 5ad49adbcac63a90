#pragma once

#include "support/sandbox.h"
#include "ui/board/board_view.h"
#include "ui/window/main_window.h"

#include <QDialog>

namespace puntigato::test {

/// A speaker that records which sounds were asked for, and plays none.
struct Listener : Speaker {
    void play(Sound sound) override { heard << sound; }
    void stop() override {}

    QList<Sound> heard;
};

/// The whole window in a sandbox, driven by mouse and key events as a person would.
class WindowDriver {
public:
    /// With the default `pace`, a machine player moves without any delay.
    explicit WindowDriver(const Sandbox& home, const Random& random = Random(1), MachinePace pace = {},
                          Language language = Language::Spanish);

    /// The visible widget of this name; throws if there is none.
    template <typename Widget = QWidget>
    Widget& find(const QString& name = {}, const QWidget* parent = nullptr) const {
        for (Widget* widget :
             (parent ? parent : &window)->findChildren<Widget*>(name.isEmpty() ? QString() : name))
            if (widget->isVisible())
                return *widget;
        throw std::runtime_error("nothing visible is named " + name.toStdString());
    }

    bool shows(const QString& name) const;
    /// The text of a label, a button or a field.
    QString text(const QString& name, const QWidget* parent = nullptr) const;
    /// Waits until a visible widget of this name has a text that contains `part`. Throws after a minute.
    void waitForText(const QString& name, const QString& part) const;
    /// Processes events until the condition is true. Throws after a minute.
    static void waitUntil(const std::function<bool()>& holds);
    /// The modal dialog that is on top, or else the help, which is not modal. Null if neither is open.
    static QDialog* topDialog();
    /// Activates the dialog that is on top, and returns it. Throws if no dialog is open.
    QDialog& dialog() const;

    void click(const QString& name, const QWidget* parent = nullptr) const;
    void trigger(const QString& action) const;
    /// Opens the menu of this name, and clicks its item at `index`.
    void choose(const QString& menu, int index) const;
    void answerFileDialog(const QString& path) const;
    /// Answers a dialog that asks for a line of text: puts the text in each of its fields, and presses Enter.
    void answerLine(const QString& text) const;
    /// Clicks the button that has this text in the dialog on top.
    void answer(const QString& button) const;
    /// `press` and `type` send their keys through the window to whichever widget has the focus, so shortcuts
    /// work too.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);

    /// Opens the match on the game page, as a resumed game that has no file yet.
    void resume(const Match& match);
    /// Marks the lesson as done for the current person, so that the coach speaks to them at that lesson's
    /// stage.
    void learn(const QString& lesson);
    void openUnit(const Unit& unit);
    /// Opens the path, and clicks the tile of the step with this id. A step is a lesson, a round of puzzles
    /// or a duel with a cat.
    void takeStep(const QString& id) const;
    /// The referee of the game on show, or else of the last local game, or else of the room's game. If there
    /// is none of those, it is a referee with no game.
    Referee& referee() const;
    /// The path of the file of the current page's game or analysis, or else of the last game. Empty if there
    /// is no file.
    QString savedPath() const;

    /// The cursor of the current page, which must have a game.
    const Cursor& cursor() const { return *find<Page>().gameCursor(); }
    BoardView& board() const { return find<BoardView>(); }
    /// The point to click for this move, in the coordinates of the board's viewport.
    QPoint pointOf(const QString& move) const;
    void clickAt(QPoint point) const;
    void drag(QPoint from, QPoint to) const;
    /// Clicks each of the moves, which are separated by spaces.
    void clickMoves(const QString& moves) const;
    /// Clicks the first free move each time, until the game is over.
    void playToTheEnd() const;
    QStringList movesPlayed() const;

    Store store;
    Settings settings;
    Services services;
    Listener speaker;
    MainWindow window;

private:
    mutable Referee m_idle{Random(0)};
};

/// Every text that a widget and its children show or give to a screen reader.
QStringList textsOf(const QWidget& root);

} // namespace puntigato::test
