#pragma once

#include "people/lobby/lobby.h"
#include "study/analysis/analyst.h"
#include "ui/page/board_page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class AnalysisPage;
}

/// The "Analizar" page, where the user moves for every player and sees the value of each move. Its background
/// searches run only while the page is shown.
class AnalysisPage : public BoardPage {
    Q_OBJECT

public:
    /// The `analysis` session must outlive the page.
    AnalysisPage(AnalysisPtr analysis, OpenGames& games, Lobby& lobby, const Preferences& preferences,
                 const Actions& actions, QWidget* parent);
    ~AnalysisPage() override;

    GuidePlace guidePlace() const override { return GuideSection::Analysing; }
    std::optional<Exhibit> exhibit() const override;
    const Session* session() const override { return m_analysis.get(); }
    bool closeDetailView() override;

protected:
    bool wantsCoordinates() const override { return true; }
    bool submitMove(const MoveOrRefusal& reading) override;
    BoardState boardState() const override;
    void refreshControls() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// A message under the headline.
    struct Notice {
        QString text;
        /// The style sheet's name for the message's look (see `setStyleRole`).
        const char* styleRole;
    };

    void bindActions();
    void connectScene();
    void showValues();
    void fillPositionsBox();
    /// Starts the search for the values of the moves in the position on show. If the page is hidden, the
    /// search is stopped at once.
    void restartAnalyst();
    void editPosition();
    void editTopic();
    void makeExercise(const MatchTopic& topic, const ExerciseAnswer& answer);
    void showExerciseSaved();
    void warnIfOverSizeLimit(bool wasWithinLimit);
    /// Shows and announces the notice, which stays until the position or the language changes.
    void showNotice(Notice notice);
    /// Describes the scores, the state of the game and who is expected to win. This text is shown under the
    /// headline when there is no other notice.
    QString positionSummary() const;

    std::unique_ptr<Ui::AnalysisPage> m_ui;
    AnalysisPtr m_analysis;
    AnalysisBoard& m_analysisBoard;
    OpenGames& m_games;
    Lobby& m_lobby;
    Analyst m_analyst;
    std::optional<Notice> m_notice;
};

} // namespace puntigato
