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
    /// How the game ends after each move, if the coach used that to explain the difference. Otherwise null.
    coach::ContrastPtr contrast;

    /// Compares a mistaken move with the better move, or a best move with the worse move that the coach
    /// contrasted it with. Empty if the comment has no such pair that is proved.
    static std::optional<MoveComparison> of(Move played, const coach::MoveComment& comment);
    /// Compares a hint's move with the worse move that the coach contrasted it with. Empty until the hint has
    /// revealed its move.
    static std::optional<MoveComparison> of(const Tutor& tutor);
};

/// The "Comparar" dialog, which shows side by side how the game ends after each of two moves.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// The match's current position must be the position before either move. If the comparison has no
    /// contrast, the dialog computes the two endings in the background.
    ComparisonDialog(const Match& match, const MoveComparison& comparison, BoardStyle boardStyle,
                     QWidget* parent);
    ~ComparisonDialog() override;

private:
    void showEndings(const coach::Contrast& contrast, bool explainsLoss);

    std::unique_ptr<Ui::ComparisonDialog> m_ui;
    Worker m_worker;
};

} // namespace puntigato
