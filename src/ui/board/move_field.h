#pragma once

#include <QLineEdit>

#include <functional>

namespace puntigato {

class BoardView;

/// Where a line of Puntito is typed, and the way in for any move that is typed with nothing clicked first.
class MoveField : public QLineEdit {
    Q_OBJECT

public:
    /// Returns whether the move was played.
    using Submit = std::function<bool(const QString&)>;

    using QLineEdit::QLineEdit;

    void serve(BoardView& board, Submit submit);
    /// For a key that no control wanted. A digit begins a line if `wholeLine`, and else is a move itself.
    void takeKey(QKeyEvent& event, bool wholeLine);
    /// Forgets the text, and gives the focus back to the board.
    void leave();

signals:
    void left();

protected:
    bool event(QEvent* event) override;

private:
    BoardView* m_board = nullptr;
    Submit m_submit;
};

} // namespace puntigato
