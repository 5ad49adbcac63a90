#pragma once

#include <QLineEdit>

#include <functional>

namespace puntigato {

class BoardView;

/// How a game's moves are typed: as one digit that plays at once, or as a line of text that Enter plays.
enum class MoveInputMode { OneKey, WholeLine };

/// The field where a move is typed. All text that is typed on its page goes here, so that the board does not
/// take the spaces and Enter of that text for its own commands.
class MoveField : public QLineEdit {
    Q_OBJECT

public:
    /// Returns whether the move was played.
    using Submit = std::function<bool(const QString&)>;

    explicit MoveField(QWidget* parent = nullptr);

    /// Call it once. `submit` receives each typed move, and `board` gets the focus back afterwards.
    void attachTo(BoardView& board, Submit submit);
    /// If false, the field is shown only while something is being typed.
    void setAlwaysShown(bool shown);
    /// Handles a key press that no other widget on the page accepted. With `OneKey`, a digit is submitted at
    /// once. Any other text starts a new entry in the field.
    void handleUnusedKey(QKeyEvent& event, MoveInputMode inputMode);
    /// Clears the text, and gives the focus back to the board.
    void clearAndFocusBoard();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();

    BoardView* m_board = nullptr;
    Submit m_submit;
    MoveInputMode m_inputMode = MoveInputMode::WholeLine;
    bool m_alwaysShown = false;
};

} // namespace puntigato
