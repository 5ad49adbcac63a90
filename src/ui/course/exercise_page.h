#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/coach/study_page.h"

namespace puntigato {

namespace Ui {
class ExercisePanel;
}
struct CoachNote;

/// The page that shows the exercises of an `ExerciseRun`, one at a time. An exercise is a step of a lesson, a
/// puzzle or a past mistake.
class ExercisePage : public StudyPage {
    Q_OBJECT

public:
    /// `run` must outlive the page. The constructor calls `run.start`.
    ExercisePage(ExerciseRun& run, OpenGames& games, Lobby& lobby, const Careers& careers,
                 const Preferences& preferences, const Actions& actions, QWidget* parent);
    ~ExercisePage() override;

protected:
    PageContent refreshPanel() override;
    BoardState boardState() const override;
    bool wantsCoordinates() const override;
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { m_run.restartIfDocumentEdited(); }

private:
    const Exercise& exercise() const { return m_run.exercise(); }
    void openAnalysis(OpenGames& games);
    void refreshButtons();
    /// Moves to the next exercise. After the last exercise, it opens the next step of the learning path, or
    /// returns to the previous page if there is no such step.
    void goToNextExercise();
    void celebrateSolution();
    /// Whether the board may mark the squares or boxes that the learner should look at. It may only until the
    /// learner's first move.
    bool mayMarkWhereToLook() const;
    QString heading() const;
    std::optional<MoveComparison> comparison() const;
    /// For an exercise that a user made on the analysis board, the comment that its author wrote on `move` as
    /// the first move. Empty if there is no such comment, or if the exercise is built in.
    QString authorsCommentOn(Move move) const;
    CoachNote praiseNote() const;
    CoachNote correctionNote(const coach::MoveComment& comment) const;
    CoachNote feedbackNote() const;

    std::unique_ptr<Ui::ExercisePanel> m_ui;
    ExerciseRun& m_run;
    Lobby& m_lobby;
    const Careers& m_careers;
};

} // namespace puntigato
