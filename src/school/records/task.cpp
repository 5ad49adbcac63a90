#include "school/records/task.h"

#include "people/practice/exercise_run.h"
#include "play/players/cats.h"
#include "play/players/game_profile.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {

Task Task::of(const Step& step) {
    if (step.kind == Step::Kind::Duel)
        return {step.id, 0, DuelToWin{step.chapter->game(), step.chapter->cat}};
    return {step.id, 0, FromCourse{step.id}};
}

Task::CustomExercise Task::makeCustomExercise(Match exercise, const QString& id) {
    exercise.header = {id, {}, {}};
    exercise.extraPositions.clear();
    return std::make_shared<Unit>(unitOf(exercise));
}

const Unit* Task::unit() const {
    if (const auto* made = std::get_if<CustomExercise>(&content))
        return made->get();
    const auto* named = std::get_if<FromCourse>(&content);
    if (!named)
        return nullptr;
    if (const Step* step = stepWithId(named->unit))
        return step->unit();
    const auto set = std::ranges::find(puzzleSets(), named->unit, &Unit::id);
    return set == puzzleSets().end() ? lessonWithId(named->unit) : &*set;
}

int Task::goal() const {
    return unit() ? ExerciseRun::exercisesToFinish(*unit(), ExerciseRun::Scope::Task) : 1;
}

QString Task::title() const {
    if (const Step* step = unit() ? stepOf(*unit()) : nullptr; step && step->kind == Step::Kind::Round)
        return Text::tr("Problemas: %1").arg(step->chapter->title());
    if (!duelToWin())
        return unit()->title();
    return (duelToWin()->rival == Level::Perfect ? Text::tr("Empatar con %1") : Text::tr("Ganar a %1"))
        .arg(catName(duelToWin()->rival));
}

QString Task::label() const {
    const bool isOwn = std::holds_alternative<CustomExercise>(content);
    return title() + " · " + (isOwn ? excerpt(unit()->exercises.front().question()) : kind());
}

QString Task::kind() const {
    if (duelToWin())
        return Text::tr("Rival de %1, %2")
            .arg(titleOf(duelToWin()->game), describeLevelNumber(duelToWin()->game, duelToWin()->rival));
    const QString game = titleOf(unit()->game());
    switch (unit()->kind()) {
    case Exercise::Kind::Step: return Text::tr("Lección de %1").arg(game);
    case Exercise::Kind::Puzzle: return Text::tr("%1 problemas de %2").arg(goal()).arg(game);
    default: return Text::tr("Ejercicio de %1").arg(game);
    }
}

} // namespace puntigato
