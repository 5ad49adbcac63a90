#include "ui/coach/comparison_dialog.h"

#include "play/referee/phrases.h"
#include "study/coach/shared_coach.h"
#include "study/coach/tutor.h"
#include "ui/widgets/dialogs.h"
#include "ui_comparison_dialog.h"

namespace puntigato {

std::optional<MoveComparison> MoveComparison::of(Move played, const coach::MoveComment& comment) {
    if (comment.slip && comment.better && comment.better->certainty == coach::Certainty::Proof &&
        comment.wordingContext.stage >= coach::Stage::Control)
        return MoveComparison{played, comment.better->move, comment.slip->contrast};
    if (const coach::ContrastPtr& merit = comment.reason.contrast; merit && !comment.slip)
        return MoveComparison{merit->worse.line.front(), played, merit};
    return std::nullopt;
}

std::optional<MoveComparison> MoveComparison::of(const Tutor& tutor) {
    const auto& hint = tutor.hint();
    return hint && tutor.step() == Tutor::Step::Move ? of(hint->move, {coach::Verdict::Best, hint->reason})
                                                     : std::nullopt;
}

ComparisonDialog::ComparisonDialog(const Match& match, const MoveComparison& comparison,
                                   BoardStyle boardStyle, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ComparisonDialog>()) {
    constexpr std::chrono::seconds searchTimeLimit(10);
    m_ui->setupUi(this);
    const Table& table = match.record.table();
    boardStyle.dice = false;
    m_ui->worse->setUp(match, boardStyle, tr("Peor: %1").arg(describe(table, comparison.worse)));
    m_ui->better->setUp(match, boardStyle, tr("Mejor: %1").arg(describe(table, comparison.better)));
    resizeWithinScreen(*this, parent->window()->size() * 0.94);
    if (comparison.contrast) {
        showEndings(*comparison.contrast, true);
        return;
    }
    m_worker.start([=, this, coach = sharedCoach(),
                    position = match.record.position()](const Worker::JobContext& context) {
        context.deliver([this, contrast = coach->contrast(*position, comparison.worse, comparison.better,
                                                          context.budget(searchTimeLimit))] {
            showEndings(*contrast, false);
        });
    });
}

ComparisonDialog::~ComparisonDialog() = default;

void ComparisonDialog::showEndings(const coach::Contrast& contrast, bool explainsDifference) {
    m_ui->worse->showEnding(contrast, contrast.worse, explainsDifference);
    m_ui->better->showEnding(contrast, contrast.better, explainsDifference);
    const bool hasMarks = explainsDifference && !(contrast.boxesShowingCauseIn(contrast.worse).empty() &&
                                                  contrast.boxesShowingCauseIn(contrast.better).empty());
    m_ui->legend->setText((hasMarks ? tr("Los cuadrados enmarcados son los que cambian.") + ' ' : QString()) +
                          tr("Usa las flechas para ver cada final, jugada a jugada."));
}

} // namespace puntigato
