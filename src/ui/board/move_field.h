#pragma once

#include <QLineEdit>

#include <functional>

namespace puntigato {

class BoardView;

/// How a game's moves are typed: as one digit that plays at once, or as a line of text that Enter plays.
enum class MoveInputMode { OneKey, WholeLine };

/// The field where a move is typed. Any text that is typed on the page is sent here. Otherwise the board
/// would get the Space and Enter keys of that text, and play the move under its keyboard cursor.
class MoveField : public QLineEdit {
    Q_OBJECT

public:
    /// A function that tries to play the typed text as a move, and returns whether the move was played.
    using SubmitFunction = std::function<bool(const QString&)>;

    explicit MoveField(QWidget* parent = nullptr);

    /// Call it once. `submit` receives each typed move, and `board` gets the focus back afterwards.
    void attachTo(BoardView& board, SubmitFunction submit);
    /// If false, the field is shown only while something is being typed.
    void setAlwaysShown(bool shown);
    /// Handles a key press that no other widget on the page accepted. If `inputMode` is `OneKey`, a digit is
    /// submitted at once as a move. Any other character replaces the field's text, and the field takes the
    /// focus.
    void handleUnusedKey(QKeyEvent& event, MoveInputMode inputMode);
    /// Clears the text, and gives the focus back to the board.
    void clearAndFocusBoard();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();

    BoardView* m_board = nullptr;
    SubmitFunction m_submit;
    MoveInputMode m_inputMode = MoveInputMode::WholeLine;
    bool m_isAlwaysShown = false;
};

} // namespace puntigato
