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

/// One half of the `ComparisonDialog`. It has a board on which the user steps through one ending: a move,
/// followed by best play to the end of the game.
class EndingView : public QWidget {
    Q_OBJECT

public:
    explicit EndingView(QWidget* parent = nullptr);
    ~EndingView() override;

    /// The match's current position is where the ending starts.
    void setUp(const Match& match, const BoardStyle& boardStyle, const QString& title);
    /// Shows the position after the first move of `ending`, and marks the chains that will form later.
    /// `ending` must be the contrast's own `worse` or `better`. If `explainsDifference` is true, the view
    /// also describes and marks how this ending differs from the other.
    void showEnding(const coach::Contrast& contrast, const coach::Ending& ending, bool explainsDifference);

private:
    void showPly(int ply);
    void stepByPliesAndAnnounce(int plies);

    std::unique_ptr<Ui::EndingView> m_ui;
    Match m_match{defaultSetup(mainGame), 0}; ///< Its record starts just before the ending's first move.
    BoardMarks m_marks;
    /// The chains and loops of the ending, keyed by the ply of the move that opens each. Each has the boxes
    /// that it will have when it is taken, since the coach's text counts those boxes.
    std::multimap<int, coach::ChainOrLoop> m_runsByOpeningPly;
};

} // namespace puntigato
