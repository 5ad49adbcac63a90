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
class MoveModel;

/// The moves so far, and the ways to look back at them: a click, the step buttons, or a replay.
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
    void showPlayButton();

    std::unique_ptr<Ui::MoveList> m_ui;
    Cursor* m_cursor = nullptr;
    MoveModel* m_model = nullptr;
    QTimer m_replayTimer;
    /// True while the replay moves the cursor. Any other movement stops the replay.
    bool m_isReplayStepping = false;
    bool m_isRefreshing = false; ///< While true, a change of selection is not the user's, and is ignored.
};

} // namespace puntigato
