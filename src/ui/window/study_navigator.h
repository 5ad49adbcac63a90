#pragma once

#include "model/course/progress.h"
#include "model/storage/game_folder.h"
#include "ui/page/page.h"
#include "ui/preferences.h"

namespace puntigato {

class ExercisePage;
class LearnPage;
class ReviewPage;

/// The pages of the course and the review, and the way between them. Each is made, and the course
/// is read, only when it is first wanted.
class StudyNavigator : public QObject {
    Q_OBJECT

public:
    /// The pages are made children of `window`, which must delete them before this object goes.
    StudyNavigator(QWidget& window, const GameFolder& folder, const Preferences& preferences,
                   const Actions& actions)
        : m_window(window),
          m_progressPath(folder.progressPath()),
          m_preferences(preferences),
          m_actions(actions) {}

    void openCourse();
    void openReview(const Match& match);

signals:
    void pageRequested(puntigato::Page* page);
    void gameRequested();

private:
    Progress& progress();
    void openUnit(const Unit& unit);

    QWidget& m_window;
    QString m_progressPath;
    const Preferences& m_preferences;
    const Actions& m_actions;
    std::unique_ptr<Progress> m_progress;
    std::optional<Practice> m_ofExercises;
    std::optional<Practice> m_ofReviews;
    LearnPage* m_learn = nullptr;
    ExercisePage* m_exercise = nullptr;
    ReviewPage* m_review = nullptr;
};

} // namespace puntigato
