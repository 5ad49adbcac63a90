#pragma once

#include "study/coach/tutor.h"
#include "ui/page/page.h"
#include "ui/preferences.h"
#include "ui/widgets/cover_watch.h"

namespace puntigato {

class BoardView;
class Confetti;
class MoveField;

/// A page where a referee's game is played: a real one, a lesson or a review. It shows the position at its
/// own cursor, takes clicked and typed moves, and pauses the game while it cannot be seen.
class BoardPage : public Page {
    Q_OBJECT

public:
    const Cursor* gameCursor() const override { return &m_cursor; }
    std::optional<Exhibit> exhibit() const override;

protected:
    /// The referee must outlive the page.
    BoardPage(Referee& referee, const Preferences& preferences, const Actions& actions, QWidget* parent);

    Referee& referee() const { return m_cursor.referee(); }
    Cursor& place() { return m_cursor; }
    const Cursor& place() const { return m_cursor; }
    Tutor& tutor() { return m_tutor; }
    const Tutor& tutor() const { return m_tutor; }
    const Preferences& preferences() const { return m_preferences; }
    BoardView& board() const { return *m_board; }

    /// Once the form is set up.
    void playOn(BoardView& board, MoveField& field);
    /// For the referee's present game.
    void makeScene();
    void showBoard();
    /// Brings the controls up to date. If one that had the focus is gone, the board gets it.
    void refresh();
    /// For a win, or a finished lesson.
    void celebrate();
    /// Stars from the last move.
    void sparkle(int stars);
    /// Why the last move was not played; empty once that is stale.
    QString refusalText() const;
    void setRefusal(std::optional<Refusal> refusal);
    void dropRefusal();
    /// Whether a move has been typed on this page.
    bool hasTyped() const { return m_hasTyped; }

    virtual bool submit(const Reading& reading);
    virtual bool submitText(const QString& text);
    virtual BoardState boardState() const;
    /// Whether typed keys are taken for moves.
    virtual bool takesKeys() const { return !m_cursor.position()->isOver(); }
    /// They appear only when someone has a use for them.
    virtual bool wantsCoordinates() const;
    virtual void showControls() = 0;

    void keyPressEvent(QKeyEvent* event) override;

signals:
    void refusalChanged();

private:
    Look look() const;
    void showMove(const Ply& ply);
    void applyPreferences();

    const Preferences& m_preferences;
    Cursor m_cursor;
    Tutor m_tutor{m_cursor};
    BoardView* m_board = nullptr;
    MoveField* m_field = nullptr;
    Confetti* m_confetti = nullptr;
    std::optional<Refusal> m_refusal;
    QTimer m_refusalTimer;
    bool m_hasTyped = false;
    CoverWatch m_cover{*this};
};

} // namespace puntigato
