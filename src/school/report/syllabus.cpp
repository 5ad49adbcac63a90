#include "school/report/syllabus.h"

#include "school/report/report.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

/// The pupil's first unfinished step on the learning path. It is never null: a pupil who has beaten the last
/// cat gets that last duel again.
const Step* nextStepOf(const Pupil& pupil, const PupilScores& scores) {
    const Step* from = &scores.knowledge().chapter(Path::Boxes).steps.front();
    if (const Step* noted = stepWithId(pupil.nextStep);
        noted && noted->chapter->path == Path::Boxes && noted->chapter >= from->chapter)
        from = noted;
    while (from->kind != Step::Kind::Duel && TaskProgress::of(Task::of(*from), scores).isDone())
        ++from;
    return from;
}

void clearTasksForToday(SchoolClass& group) {
    for (Task& task : group.tasks)
        task.isForToday = false;
}

} // namespace

std::optional<ClassSession> ClassSession::numbered(int number) {
    const auto path = chaptersOf(Path::Boxes);
    switch (number) {
    case 1:
        return {
            {number, Text::tr("Cerrar cuadrados"), path.subspan(0, 2),
             Text::tr(
                 "Hagan juntos la primera lección. Que te dicten cada línea, y que digan quién juega después de cerrar un cuadrado."),
             Text::tr(
                 "Una partida de 4 × 4 puntos. ¿Cuántas líneas tiene? (24.) ¿Puede haber empate? (No: son 9 cuadrados.)"),
             BoardSize{4, 4}}};
    case 2:
        return {
            {number, Text::tr("No regalar"), path.subspan(2, 2),
             Text::tr(
                 "Antes de cada jugada de la lección, que voten una línea y cuenten los lados de los cuadrados que toca."),
             Text::tr(
                 "En 5 × 5, quien traza el tercer lado de un cuadrado dice «regalo». ¿Cuántas líneas duraron sin regalar?"),
             BoardSize{5, 5}}};
    case 3:
        return {
            {number, Text::tr("Regalar poco"), path.subspan(4, 2),
             Text::tr(
                 "Ya no quedan líneas seguras. Que cuenten en voz alta lo que regala cada una, y elijan."),
             Text::tr("Una ficha de «¿Qué regalo?». Las soluciones van en la última página."),
             QString("gifts")}};
    case 4:
        return {
            {number, Text::tr("Dejar dos"), path.subspan(6, 1),
             Text::tr(
                 "En el primer paso, deja que se lo lleven todo y que vean lo que cuesta. Después, prueben otra cosa."),
             Text::tr("En 5 × 5, cada uno intenta dejar dos una vez. ¿Le convino?"), BoardSize{5, 5}}};
    case 5:
        return {
            {number, Text::tr("Anillos y parejas"), path.subspan(7, 1),
             Text::tr("Que encuentren el anillo. ¿Por qué en un anillo se dejan cuatro cuadrados, y no dos?"),
             Text::tr(
                 "Una ficha de «¿Tomar o dejar?». Mientras tanto, repasa con quienes el informe dice que necesitan ayuda."),
             QString("take-or-leave")}};
    case count:
        return {
            {number,
             Text::tr("El torneo"),
             {},
             Text::tr(
                 "Desmarca a quien falte, y el programa propone las rondas. Las mesas y el podio salen en el proyector."),
             Text::tr(
                 "Se puede jugar todo en papel: cada ronda se imprime con sus tableros, y al final, los diplomas."),
             BoardSize{4, 4}}};
    default: return std::nullopt;
    }
}

void setSession(SchoolClass& group, const ClassSession& session) {
    clearTasksForToday(group);
    for (const Chapter& chapter : session.chapters) {
        for (const Step& step : chapter.steps) {
            const Task wanted = Task::of(step);
            const auto had = std::ranges::find_if(
                group.tasks, [&](const Task& task) { return task.content == wanted.content; });
            const QString id = had == group.tasks.end() ? QString() : had->id;
            if (!id.isEmpty())
                group.tasks.erase(had);
            group.addTask(wanted.content);
            // The class already had this task, so it keeps its id and only moves to its place among today's.
            if (!id.isEmpty())
                group.tasks.last().id = id;
        }
    }
    group.settings.session = session.number;
    group.settings.isAtOwnPace = false;
}

void setOwnPace(SchoolClass& group, const ClassFolder& classFolder) {
    clearTasksForToday(group);
    for (Pupil& pupil : group.pupils)
        pupil.nextStep = nextStepOf({}, readScoresOf({pupil}, classFolder).first().second)->id;
    group.settings.isAtOwnPace = true;
}

PupilsWithScores readScoresOf(const QList<Pupil>& pupils, const ClassFolder& classFolder) {
    PupilsWithScores pupilsWithScores;
    for (const Pupil& pupil : pupils) {
        pupilsWithScores.emplace_back(pupil, PupilScores());
        try {
            pupilsWithScores.last().second = classFolder.scoresOf(pupil.id);
        } catch (const Problem&) {
            continue;
        }
    }
    return pupilsWithScores;
}

QList<Task> tasksToday(const SchoolClass& group, const PupilsWithScores& pupilsWithScores) {
    QList<Task> tasks = group.knownTasks();
    tasks.removeIf([&](const Task& task) { return !task.isForToday || pupilsWithScores.isEmpty(); });
    if (!group.settings.isAtOwnPace || pupilsWithScores.isEmpty())
        return tasks;
    const auto placeOf = [](const Step* step) {
        return std::pair(step->chapter->number, step - step->chapter->steps.data());
    };
    QList<const Step*> nextSteps;
    for (const auto& [pupil, scores] : pupilsWithScores)
        nextSteps << nextStepOf(pupil, scores);
    const Step* next = std::ranges::min(nextSteps, {}, placeOf);
    // List the chapter's steps from `next` on. List an earlier step only if this computer knows that it is
    // done, so that pupils are not asked to repeat what they did at another computer.
    for (const Step& step : next->chapter->steps)
        if (&step >= next || TaskProgress::ofSlowest(Task::of(step), pupilsWithScores).isDone())
            tasks << Task::of(step);
    return tasks;
}

} // namespace puntigato
