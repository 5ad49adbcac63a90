#include "ui/board/move_field.h"

#include "ui/board/board_view.h"

#include <QKeyEvent>

namespace puntigato {

void MoveField::serve(BoardView& board, Submit submit) {
    m_board = &board;
    m_submit = std::move(submit);
    connect(this, &QLineEdit::returnPressed, this, [this] { m_submit(text()) ? leave() : selectAll(); });
}

void MoveField::takeKey(QKeyEvent& event, bool wholeLine) {
    const QString typed = event.text();
    if (hasFocus() && QList<int>{Qt::Key_Escape, Qt::Key_Up, Qt::Key_Down}.contains(event.key())) {
        leave();
        if (event.key() != Qt::Key_Escape)
            m_board->setCursorMove(m_board->cursorMove());
    } else if (typed.isEmpty() || !(typed.front().isDigit() || typed == "(") ||
               (event.modifiers() & (Qt::ControlModifier | Qt::AltModifier))) {
        event.ignore();
    } else if (wholeLine) {
        setText(typed);
        show();
        setFocus();
    } else if (!event.isAutoRepeat()) {
        m_submit(typed);
    }
}

void MoveField::leave() {
    clear();
    if (hasFocus())
        m_board->setFocus();
    emit left();
}

// The field would keep undo and redo for its own text.
bool MoveField::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && key->type() == QEvent::ShortcutOverride)
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y))
            return true;
    return QLineEdit::event(event);
}

} // namespace puntigato
