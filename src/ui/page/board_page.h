#pragma once

#include "study/coach/tutor.h"
#include "ui/page/page.h"
#include "ui/preferences.h"
#include "ui/widgets/cover_watch.h"

namespace puntigato {

class BoardView;
class Confetti;
class MoveField;

/// Base class of the pages on which a referee's game is played, such as a real game, a lesson or a review. It
/// shows the position at its own cursor, accepts clicked and typed moves, and pauses the game while the page
/// cannot be seen.
class BoardPage : public Page {
    Q_OBJECT

public:
    const Cursor* gameCursor() const override { return &m_cursor; }
    std::optional<Exhibit> exhibit() const override;
    GuidePlace guidePlace() const override { return referee().setup().game; }

protected:
    /// The referee must outlive the page.
    BoardPage(Referee& referee, const Preferences& preferences, const Actions& actions, QWidget* parent);

    Referee& referee() const { return m_cursor.referee(); }
    /// The place in the game that this page shows. While the user looks back, it is earlier than the last
    /// move.
    Cursor& viewCursor() { return m_cursor; }
    const Cursor& viewCursor() const { return m_cursor; }
    Tutor& tutor() { return m_tutor; }
    const Tutor& tutor() const { return m_tutor; }
    const Preferences& preferences() const { return m_preferences; }
    BoardView& board() const { return *m_board; }

    /// A subclass calls this to hand over the board and the field for typed moves from its own form. Call it
    /// after `setupUi`, and before anything that uses the board.
    void attachBoard(BoardView& board, MoveField& field);
    /// Gives the board a new scene for the referee's current game.
    void makeScene();
    void showBoard();
    /// Brings the controls and the menu actions up to date. If the control that had the focus is now hidden
    /// or disabled, the board gets the focus.
    void refresh();
    /// Plays the winning sound and shows confetti, for a win or a finished lesson.
    void celebrate();
    /// Shows an animation of stars that fly out from the last move, if animations are on.
    void throwStarsFromLastMove(int starCount);
    /// Why the move that the user last tried was refused. It becomes empty after a few seconds, or when the
    /// position changes.
    QString refusalText() const;
    void setRefusal(std::optional<Refusal> refusal);
    void clearRefusal();
    /// Whether the user has ever begun to type a move on this page.
    bool hasTypedMove() const { return m_hasTypedMove; }

    /// Handles a clicked or typed move, or the reason why the input was not a move. Returns whether the move
    /// was accepted.
    virtual bool submitMove(const MoveOrRefusal& reading);
    virtual bool submitTypedMove(const QString& text);
    virtual BoardState boardState() const;
    /// Whether the keys that the user types go to the field for moves.
    virtual bool acceptsTypedMoves() const { return !m_cursor.position()->isOver(); }
    /// Whether the board shows its coordinates. By default it does so in three cases: the user has turned on
    /// the notation preference, has typed a move, or is looking back at an earlier move.
    virtual bool wantsCoordinates() const;
    /// Brings the subclass's own controls up to date. `refresh` calls it.
    virtual void refreshControls() = 0;

    void keyPressEvent(QKeyEvent* event) override;

signals:
    void refusalChanged();

private:
    BoardStyle boardStyle() const;
    void showPlayedMove(const Ply& ply);
    void applyPreferences();

    const Preferences& m_preferences;
    Cursor m_cursor;
    Tutor m_tutor{m_cursor};
    BoardView* m_board = nullptr;
    MoveField* m_moveField = nullptr;
    Confetti* m_confetti = nullptr;
    std::optional<Refusal> m_refusal;
    QTimer m_clearRefusalTimer;
    bool m_hasTypedMove = false;
    CoverWatch m_coverWatch{*this};
};

} // namespace puntigato
