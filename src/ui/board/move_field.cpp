#include "ui/board/move_field.h"

#include "text/typed_text.h"
#include "ui/board/board_view.h"
#include "ui/widgets/keys.h"

#include <QKeyEvent>

namespace puntigato {

MoveField::MoveField(QWidget* parent) : QLineEdit(parent) {
    setMaxLength(maxTypedTextLength);
    hide();
}

void MoveField::attachTo(BoardView& board, SubmitFunction submit) {
    m_board = &board;
    m_submit = std::move(submit);
    connect(this, &QLineEdit::returnPressed, this, &MoveField::submit);
}

void MoveField::setAlwaysShown(bool shown) {
    m_isAlwaysShown = shown;
    setVisible(shown || !text().isEmpty());
}

void MoveField::handleUnusedKey(QKeyEvent& event, MoveInputMode inputMode) {
    const QString typed = characterTypedBy(event);
    if (typed.isEmpty()) {
        event.ignore();
        return;
    }
    m_inputMode = inputMode;
    // The board's keyboard cursor is hidden. If it stayed, a user who presses Enter out of habit after typing
    // a digit would also play the move under that cursor.
    m_board->hideCursor();
    if (inputMode == MoveInputMode::WholeLine || !typed.front().isDigit()) {
        setText(typed);
        show();
        setFocus();
    } else if (!event.isAutoRepeat()) {
        m_submit(typed);
    }
}

void MoveField::clearAndFocusBoard() {
    clear();
    if (hasFocus())
        m_board->setFocus();
    setVisible(m_isAlwaysShown);
}

void MoveField::keyPressEvent(QKeyEvent* event) {
    const bool inAWord =
        !hasSelectedText() && cursorPosition() > 0 && text()[cursorPosition() - 1].isLetter();
    m_board->hideCursor();
    if (QList<int>{Qt::Key_Escape, Qt::Key_Up, Qt::Key_Down}.contains(event->key())) {
        clearAndFocusBoard();
        if (event->key() != Qt::Key_Escape)
            m_board->setCursorMove(m_board->cursorMove());
    } else if (m_inputMode == MoveInputMode::OneKey && characterTypedBy(*event).toInt() > 0) {
        // A digit is played even if stray letters were typed before it.
        clearAndFocusBoard();
        handleUnusedKey(*event, m_inputMode);
    } else if (unshiftedDigit(*event) && !characterTypedBy(*event).isEmpty() && !inAWord) {
        insert(characterTypedBy(*event));
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

// If a move that is typed as a whole line is refused, its text stays in the field, so that the user can
// complete or correct it.
void MoveField::submit() {
    const MoveOrRefusal reading = m_board->board()->state().position->parseMove(toParserInput(text()));
    if (m_submit(text()) || m_inputMode == MoveInputMode::OneKey)
        clearAndFocusBoard();
    else if (reading == MoveOrRefusal(Refusal{Refusal::Cause::NoDirection}))
        setText(text().trimmed() + ' ');
    else
        selectAll();
}

// Leaves the undo and redo shortcuts to the window. QLineEdit would use them for its own text.
bool MoveField::event(QEvent* event) {
    if (const auto* key = dynamic_cast<QKeyEvent*>(event); key && key->type() == QEvent::ShortcutOverride)
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
            key->keyCombination() == (Qt::CTRL | Qt::Key_Y))
            return true;
    return QLineEdit::event(event);
}

} // namespace puntigato
