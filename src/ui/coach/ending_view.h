#pragma once

#include "engine/coach/dots/contrast.h"
#include "play/players/game_profile.h"
#include "ui/board/board_scene.h"

#include <QWidget>

#include <map>

namespace puntigato {

namespace Ui {
class EndingView;
}

/// One half of the comparison dialog: a board for stepping through one ending, which is a move followed by
/// best play.
class EndingView : public QWidget {
    Q_OBJECT

public:
    explicit EndingView(QWidget* parent = nullptr);
    ~EndingView() override;

    /// The match's current position is where the ending starts.
    void setUp(const Match& match, const BoardStyle& boardStyle, const QString& title);
    /// Shows the position after the ending's first move, with the chains that the move leads to. The
    /// difference between the two endings is described and marked only if `explainsLoss` is true.
    void showEnding(const coach::Contrast& contrast, const coach::Ending& ending, bool explainsLoss);

private:
    void showPly(int ply);
    void stepAndAnnounce(int plies);

    std::unique_ptr<Ui::EndingView> m_ui;
    Match m_match{defaultSetup(mainGame), 0}; ///< Its record starts just before the ending's first move.
    BoardMarks m_marks;
    /// The chains and loops as they will be when they are taken, which is how the coach counts them. The key
    /// is the ply that opens each.
    std::multimap<int, coach::ChainOrLoop> m_runsByOpeningPly;
};

} // namespace puntigato
