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

/// One of the two endings of a contrast on a board of its own, to step through.
class EndingView : public QWidget {
    Q_OBJECT

public:
    explicit EndingView(QWidget* parent = nullptr);
    ~EndingView() override;

    /// The position from which both endings start is the match's.
    void setUp(const Match& match, const Look& look, const QString& title);
    /// Opens at the first move, with the chains that it leads to. Unless `isTheCause`, their difference is
    /// neither told nor marked.
    void follow(const coach::Contrast& contrast, const coach::Ending& ending, bool isTheCause);

private:
    void showPly(int ply);
    void step(int plies);

    std::unique_ptr<Ui::EndingView> m_ui;
    Match m_match{defaultSetup(mainGame), 0}; ///< It starts before the ending's first move.
    Marks m_marks;
    /// The chains and loops as they will fall, which is how they are counted, by the ply that opens each.
    std::multimap<int, coach::Run> m_runs;
};

} // namespace puntigato
