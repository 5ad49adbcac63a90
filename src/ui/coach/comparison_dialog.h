#pragma once

#include "engine/coach/dots/contrast.h"
#include "play/worker.h"
#include "ui/board/board_scene.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class ComparisonDialog;
}
class Tutor;

/// A worse and a better move from the same position.
struct MoveComparison {
    Move worse;
    Move better;
    /// The endings after the two moves, if the coach has already worked them out for its explanation.
    /// Otherwise null.
    coach::ContrastPtr contrast;

    /// Makes a comparison from the coach's comment on the move `played`. If that move was a mistake, it is
    /// the worse move, and the better one is the coach's proved suggestion. If it had no fault, it is the
    /// better move, and the worse one is the alternative that the coach used to explain it. Empty if the
    /// comment has no such second move.
    static std::optional<MoveComparison> of(Move played, const coach::MoveComment& comment);
    /// Makes a comparison from the tutor's hint. The hinted move is the better move, and the worse one is the
    /// alternative that the coach used to explain it. Empty until the hint has revealed its move.
    static std::optional<MoveComparison> of(const Tutor& tutor);
};

/// The "Comparar" dialog, which shows side by side how the game ends after each of two moves.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// The match's current position must be the position before either move. If `comparison.contrast` is
    /// null, the dialog works out the ending after each move in the background.
    ComparisonDialog(const Match& match, const MoveComparison& comparison, BoardStyle boardStyle,
                     QWidget* parent);
    ~ComparisonDialog() override;

private:
    void showEndings(const coach::Contrast& contrast, bool explainsDifference);

    std::unique_ptr<Ui::ComparisonDialog> m_ui;
    Worker m_worker;
};

} // namespace puntigato
