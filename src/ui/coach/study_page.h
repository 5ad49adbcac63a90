#pragma once

#include "study/coach/practice.h"
#include "ui/page/board_page.h"

namespace puntigato {

namespace Ui {
class StudyPage;
}
struct MoveComparison;

/// The base class of the exercise and review pages. It has a board that shows the game of a `Practice`, with
/// a heading above it and a panel beside it.
class StudyPage : public BoardPage {
    Q_OBJECT

public:
    ~StudyPage() override;

protected:
    /// Whether the chains are marked on the board. `AsUserPrefers` follows the user's preference.
    enum class ChainMarking { Hidden, AsUserPrefers, Shown };
    /// What a subclass wants shown on and around the board. It is computed again at every refresh.
    struct PageContent {
        QString headline;
        QString notice;
        BoardMarks marks;
        ChainMarking chains = ChainMarking::AsUserPrefers;
        /// Whether the "Analizar" button is shown. False while the analysis board would reveal the answer to
        /// the exercise.
        bool offersAnalysis = true;
    };

    /// The practice must outlive the page.
    StudyPage(Practice& practice, const Preferences& preferences, const Actions& actions, QWidget* parent);

    Practice& practice() const { return m_practice; }
    QWidget& sidePanel() const;
    /// Sets the panel's controls, in the order in which Tab reaches them after the board.
    void setPanelTabOrder(const QWidgetList& controls);
    QString scoresText() const;
    /// Returns the marks that show the learner's wrong move on the board. Until the coach has played its
    /// reply, they also show the squares or boxes that the move loses. Empty unless the practice is in
    /// `Phase::Refuted`.
    BoardMarks marksOfWrongMove() const;

    /// Opens the comparison dialog at the position after `ply` moves of the match.
    void openComparison(Match match, int ply, const MoveComparison& comparison);

    /// Brings the panel up to date, and returns what the rest of the page should show.
    virtual PageContent refreshPanel() = 0;

    bool submitMove(const MoveOrRefusal& reading) override;
    bool acceptsTypedMoves() const override;
    void refreshControls() override;
    void retranslate() override;

private:
    std::unique_ptr<Ui::StudyPage> m_ui;
    Practice& m_practice;
};

} // namespace puntigato
