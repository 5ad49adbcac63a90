#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/coach/study_page.h"

namespace puntigato {

namespace Ui {
class ExercisePanel;
}
struct CoachNote;

/// The page for one exercise, which is a step of a lesson, a puzzle or a past mistake, with the buttons that
/// lead to the next.
class ExercisePage : public StudyPage {
    Q_OBJECT

public:
    /// The run must outlive the page. The constructor starts the run.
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
    void analyse(OpenGames& games);
    void showButtons();
    /// Moves to the next exercise. After the last, it opens the next step of the path or goes back.
    void goToNextExercise();
    void celebrateSolution();
    /// Whether the learner has yet to make a first move, so that the board may mark where to look.
    bool mayMarkWhereToLook() const;
    QString heading() const;
    std::optional<MoveComparison> comparison() const;
    /// The author's comment on this first move. Empty if there is none, or if the exercise is built in.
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
