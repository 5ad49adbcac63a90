#pragma once

#include "play/referee/cursor.h"
#include "ui/page/actions.h"

#include <QFrame>
#include <QTimer>

#include <memory>

namespace puntigato {

namespace Ui {
class MoveList;
}
class PlayedMovesModel;

/// Lists the moves that have been played. The user can look back at an earlier position by clicking a move,
/// with the step buttons, or by starting a replay.
class MoveList : public QFrame {
    Q_OBJECT

public:
    explicit MoveList(QWidget* parent = nullptr);
    ~MoveList() override;

    void connectTo(Cursor& cursor, const Actions& actions);
    /// Replays the game automatically from the move on show, or from the start if the last move is on show.
    void replay();

    /// Leaves room for a few rows.
    QSize minimumSizeHint() const override;

protected:
    bool eventFilter(QObject* list, QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    void scrollToCurrentMove();
    void stepReplay();
    void stopReplay();
    void refreshReplayButton();

    std::unique_ptr<Ui::MoveList> m_ui;
    Cursor* m_cursor = nullptr;
    PlayedMovesModel* m_model = nullptr;
    QTimer m_replayTimer;
    /// True while the replay itself is moving `m_cursor`. If the cursor moves at any other time, the replay
    /// stops.
    bool m_isReplayStepping = false;
    /// True while this class updates the list itself. A change of selection is then ignored, since the user
    /// did not make it.
    bool m_isRefreshing = false;
};

} // namespace puntigato
