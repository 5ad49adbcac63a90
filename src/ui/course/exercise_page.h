#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/coach/study_page.h"

namespace puntigato {

namespace Ui {
class ExercisePanel;
}
struct Note;

/// One step of a lesson, or one puzzle or one mistake, and the way on to the next.
class ExercisePage : public StudyPage {
    Q_OBJECT

public:
    /// The run must outlive the page, which starts it.
    ExercisePage(ExerciseRun& run, OpenGames& games, Lobby& lobby, const Careers& careers,
                 const Preferences& preferences, const Actions& actions, QWidget* parent);
    ~ExercisePage() override;

protected:
    Frame showPanel() override;
    BoardState boardState() const override;
    bool wantsCoordinates() const override;
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { m_run.followDocument(); }

private:
    const Exercise& exercise() const { return m_run.exercise(); }
    void analyse(OpenGames& games);
    void showButtons();
    void goOn();
    void cheer();
    /// Whether the board points at where to look.
    bool isPointing() const;
    QString heading() const;
    std::optional<Comparison> comparison() const;
    /// Empty unless somebody made the exercise, and wrote on that first move.
    QString authorsCommentOn(Move move) const;
    Note praise() const;
    Note correction(const coach::Comment& comment) const;
    Note feedback() const;

    std::unique_ptr<Ui::ExercisePanel> m_ui;
    ExerciseRun& m_run;
    Lobby& m_lobby;
    const Careers& m_careers;
};

} // namespace puntigato
