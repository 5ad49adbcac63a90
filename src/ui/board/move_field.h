#pragma once

#include <QLineEdit>

#include <functional>

namespace puntigato {

class BoardView;

/// How a game's moves are typed.
enum class Typing { OneKey, WholeLine };

/// Where a move is typed. All text that is typed on its page comes here, so that none of it, nor its
/// spaces and Enter, is taken for a command of the board.
class MoveField : public QLineEdit {
    Q_OBJECT

public:
    /// Returns whether the move was played.
    using Submit = std::function<bool(const QString&)>;

    explicit MoveField(QWidget* parent = nullptr);

    void serve(BoardView& board, Submit submit);
    /// Otherwise it shows only while something is being typed.
    void setAlwaysShown(bool shown);
    /// For a key that no control wanted. With `OneKey`, a digit is a move by itself.
    void takeKey(QKeyEvent& event, Typing typing);
    /// Forgets the text, and gives the focus back to the board.
    void leave();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();

    BoardView* m_board = nullptr;
    Submit m_submit;
    Typing m_typing = Typing::WholeLine;
    bool m_alwaysShown = false;
};

} // namespace puntigato
