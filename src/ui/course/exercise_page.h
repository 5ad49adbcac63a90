#pragma once

#include "model/people/people.h"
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
    /// Where its way back leads.
    enum class Origin { Course, Review, Home, Class };

    ExercisePage(People& people, Practice& practice, const Preferences& preferences, const Actions& actions,
                 QWidget* parent);
    ~ExercisePage() override;

    /// At the exercise that fits the person's record. A unit that is not the course's is copied.
    void open(const Unit& unit, Origin origin);
    Origin origin() const { return m_origin; }
    std::optional<int> keptPly() const override {
        return exercise().source && m_origin == Origin::Home ? std::optional(0) : std::nullopt;
    }

protected:
    Frame showPanel() override;
    bool mayBeAnalysed() const override {
        return mayBeHelped() || practice().phase() == Practice::Phase::Solved;
    }
    void retranslate() override;

private:
    /// A best move, and the coach's comment on it.
    struct Answer {
        Move move;
        coach::Comment comment;
    };

    const Exercise& exercise() const { return m_unit->exercises[m_index]; }
    bool isFinished() const { return m_people.progress().starsIn(*m_unit) == Progress::mostStars; }
    /// Puzzles come in an order of the person's own, and the rest as they are listed.
    bool isInSet() const { return m_unit->kind() == Exercise::Kind::Puzzle; }
    bool isLast() const;
    bool mayBeHelped() const { return !m_people.barred().contains(Help::Hint); }
    /// Whether "Siguiente" leads back to "Para hoy".
    bool endsTask() const { return m_origin == Origin::Class && (isLast() || (isInSet() && m_finishedUnit)); }
    void pose(int index);
    void noteAttempt();
    void noteMissed();
    void noteSolved();
    void goBack();
    void goOn();
    QString heading() const;
    std::optional<Comparison> comparison() const;
    QString moral() const;
    Note feedback() const;

    std::unique_ptr<Ui::ExercisePanel> m_ui;
    People& m_people;
    Unit m_copy;
    const Unit* m_unit = nullptr;
    Origin m_origin = Origin::Course;
    int m_index = 0;
    QList<int> m_seen;               ///< Since the unit was opened, in that order.
    std::optional<Answer> m_opening; ///< The first right move in the exercise on show.
    bool m_finishedUnit = false;     ///< With that exercise.
};

} // namespace puntigato
