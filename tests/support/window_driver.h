#pragma once

#include "support/sandbox.h"
#include "ui/board/board_view.h"
#include "ui/window/main_window.h"

#include <QDialog>

namespace puntigato::test {

/// Notes the sounds, and makes none.
struct Listener : Speaker {
    void play(Sound sound) override { heard << sound; }
    void stop() override {}

    QList<Sound> heard;
};

/// The whole window in a sandbox, driven by mouse and key events as a person would.
class WindowDriver {
public:
    /// By default the machine does not wait.
    explicit WindowDriver(const Sandbox& home, const Random& random = Random(1), Pace pace = {},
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
    /// Until a visible widget of this name says this, among other things; throws if it never does.
    void waitForText(const QString& name, const QString& part) const;
    /// Throws if it never holds.
    static void waitUntil(const std::function<bool()>& holds);
    /// The dialog on top, once it is active.
    QDialog& dialog() const;

    void click(const QString& name, const QWidget* parent = nullptr) const;
    void trigger(const QString& action) const;
    /// Chooses one of a menu's alternatives.
    void choose(const QString& menu, int index) const;
    void answerFileDialog(const QString& path) const;
    /// Types it in the dialog that asks for one line, twice if it wants that, and presses Enter.
    void answerLine(const QString& text) const;
    /// Clicks the button of a message box that says this.
    void answer(const QString& button) const;
    /// Both go through the window, to wherever the focus is, so shortcuts work too.
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    static void type(const QString& text);

    /// Shows that match as if it had been read from a file that is nowhere.
    void resume(const Match& match);
    /// Credits whoever is playing with that lesson, and so brings them to its stage.
    void learn(const QString& lesson);
    void openUnit(const Unit& unit);
    /// Clicks the tile of the path's step with this id: a lesson's, a round's or a cat's.
    void takeStep(const QString& id) const;
    /// Of the game on show, or else of the last game here, or else of the room's. With none, it has no game.
    Referee& referee() const;
    /// Of the page on show, or else of the last game; empty if that has no file.
    QString savedPath() const;

    /// Of the page on show, which must have a game.
    const Cursor& cursor() const { return *find<Page>().gameCursor(); }
    BoardView& board() const { return find<BoardView>(); }
    /// In the board's viewport.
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
