#pragma once

#include "model/people/people.h"
#include "ui/coach/study_page.h"

namespace puntigato {

namespace Ui {
class ExercisePanel;
}
struct Note;

/// One step of a lesson, or one puzzle, and the way on to the next.
class ExercisePage : public StudyPage {
    Q_OBJECT

public:
    ExercisePage(People& people, Practice& practice, const Preferences& preferences, const Actions& actions,
                 QWidget* parent);
    ~ExercisePage() override;

    /// At its first exercise that is not solved.
    void open(const Unit& unit);

protected:
    Frame showPanel() override;
    void retranslate() override;

private:
    const Exercise& exercise() const { return m_unit->exercises[m_index]; }
    bool isLast() const { return m_index + 1 == std::ssize(m_unit->exercises); }
    bool isFinished() const { return m_people.progress().starsIn(*m_unit) == Progress::mostStars; }
    void pose(int index);
    void noteSolved();
    void goOn();
    Note feedback() const;

    std::unique_ptr<Ui::ExercisePanel> m_ui;
    People& m_people;
    const Unit* m_unit = nullptr;
    int m_index = 0;
    bool m_finishedUnit = false; ///< With the exercise on show.
};

} // namespace puntigato
