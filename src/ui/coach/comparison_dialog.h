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

/// Two moves from one position, and their contrast if the coach gave it as the cause.
struct Comparison {
    Move worse;
    Move better;
    coach::ContrastPtr contrast;

    /// A slip against the better move, or a best move against the one that it was tried against. Empty if the
    /// comment has no such pair that is proved.
    static std::optional<Comparison> of(Move played, const coach::Comment& comment);
    /// The move of a hint, once it is told, against the one that it was tried against.
    static std::optional<Comparison> of(const Tutor& tutor);
};

/// "Comparar": both endings side by side.
class ComparisonDialog : public QDialog {
    Q_OBJECT

public:
    /// The match stands before either move.
    ComparisonDialog(const Match& match, const Comparison& comparison, Look look, QWidget* parent);
    ~ComparisonDialog() override;

private:
    void follow(const coach::Contrast& contrast, bool isTheCause);

    std::unique_ptr<Ui::ComparisonDialog> m_ui;
    Worker m_worker;
};

} // namespace puntigato
