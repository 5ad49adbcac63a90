#include "school/report/pupil_history.h"

#include "people/history/history.h"
#include "school/records/log_entry.h"
#include "school/tournament/placings.h"
#include "storage/formats/match_format.h"
#include "study/coach/wording.h"
#include "text/dates.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using Line = PupilHistory::Line;

struct TitledExercise {
    QString title;
    const Exercise* exercise;
};

/// The exercises of the course and the class's own, by id. The pointers are valid as long as `group` is.
QHash<QString, TitledExercise> exercisesOf(const SchoolClass& group) {
    QHash<QString, TitledExercise> all;
    const auto add = [&](const Unit& unit) {
        for (const Exercise& each : unit.exercises)
            all[each.id] = {each.kind == Exercise::Kind::Puzzle
                                ? Text::tr("Problemas: %1").arg(titleOf(each.idea))
                                : unit.title(),
                            &each};
    };
    std::ranges::for_each(lessons(), add);
    std::ranges::for_each(puzzleSets(), add);
    for (const Task& task : group.tasks)
        if (std::holds_alternative<Task::CustomExercise>(task.content))
            add(*task.unit());
    return all;
}

struct Tries {
    int right = 0;
    int wrong = 0;
};

/// What a pupil did on one day.
struct Day {
    QStringList partners;  ///< The names of the classmates who shared the computer.
    QStringList exercises; ///< The exercises' ids, in the order in which they were first tried.
    QHash<QString, Tries> tries;
    QList<Match> games;
    QList<QTime> unfinished; ///< When each unfinished game began.
    QStringList tournaments; ///< The pupil's placing in each tournament, as a sentence.
};

QList<Line> linesOfExercises(const Day& day, const QHash<QString, TitledExercise>& known) {
    QStringList titles;
    QHash<QString, QStringList> byTitle;
    for (const QString& id : day.exercises) {
        if (known.contains(id)) {
            titles << known[id].title;
            byTitle[titles.last()] << id;
        }
    }
    titles.removeDuplicates();
    QList<Line> lines;
    for (const QString& title : std::as_const(titles)) {
        int solved = 0;
        int attempts = 0;
        QList<Line> failed;
        for (const QString& id : std::as_const(byTitle[title])) {
            const auto [right, wrong] = day.tries[id];
            solved += std::min(right, 1);
            attempts += right + wrong;
            if (wrong > 0)
                failed << Line{
                    Line::Kind::FailedExercise,
                    right > 0
                        ? Text::tr("Uno le costó %n fallo(s) o pista(s), y lo resolvió.", nullptr, wrong)
                        : Text::tr("Uno quedó sin resolver, tras %n fallo(s) o pista(s).", nullptr, wrong),
                    matchToShow(title, *known[id].exercise)};
        }
        lines << Line{Line::Kind::Work,
                      Text::tr("%1: probó %3 y resolvió %2, en %n intento(s).", nullptr, attempts)
                          .arg(title, QString::number(solved), QString::number(byTitle[title].size()))}
              << failed;
    }
    return lines;
}

/// Groups the pupil's record by day. Exercises that release 2 recorded have no date, so they go under an
/// invalid QDate.
QMap<QDate, Day> daysOf(const PupilRecord& record, const SchoolClass& group, const std::atomic<bool>* stop) {
    QMap<QDate, Day> days;
    QHash<QString, LogEntry> begun;
    QSet<QString> ended;
    QSet<QString> undated = record.attempts.solved + record.attempts.missed;
    for (const LogEntry& entry : parseLog(record.attempts.log)) {
        Day& day = days[entry.date];
        if (entry.isAttempt()) {
            if (!day.tries.contains(entry.subject))
                day.exercises << entry.subject;
            Tries& tries = day.tries[entry.subject];
            ++(entry.kind == LogEntry::Kind::Solved ? tries.right : tries.wrong);
            undated.remove(entry.subject);
        } else if (entry.kind == LogEntry::Kind::SatWith) {
            day.partners << group.nameOf(entry.subject);
        } else if (entry.kind == LogEntry::Kind::Began) {
            begun.insert(entry.subject, entry);
        } else {
            ended << entry.subject;
        }
    }
    for (const LogEntry& entry : std::as_const(begun))
        if (!ended.contains(entry.subject))
            days[entry.date].unfinished << entry.time;
    for (const QString& id : std::as_const(undated)) {
        days[{}].exercises << id;
        days[{}].tries[id] = {record.attempts.solved.contains(id) ? 1 : 0,
                              record.attempts.missed.contains(id) ? 1 : 0};
    }
    if (!undated.isEmpty())
        days[{}].exercises.sort();
    for (const PlayedGame& played : record.games) {
        if (stop && *stop)
            break;
        const Match game = decodeMatch(played.saved);
        days[game.header.played.toLocalTime().date()].games << game;
    }
    return days;
}

void addTournaments(QMap<QDate, Day>& days, const QString& pupil, const ClassFolder& classFolder) {
    for (const QString& id : classFolder.tournamentIds()) {
        try {
            const Tournament tournament = classFolder.tournament(id);
            for (const Placing& placing : placingsOf(tournament))
                if (placing.pupil == pupil && tookPart(tournament, pupil))
                    days[tournament.date.toLocalTime().date()].tournaments
                        << (tournament.isOver() ? Text::tr("Torneo: puesto %1 de %2, con %n punto(s).",
                                                           nullptr, placing.points)
                                                : Text::tr("Torneo sin terminar: va en el puesto %1 de %2."))
                               .arg(placing.place)
                               .arg(tournament.entrants.size());
        } catch (const Problem&) {
            continue; // Skip an unreadable tournament; the page that lists tournaments reports it.
        }
    }
}

QString summaryOf(const PupilScores& scores, const ActivityTotals& totals) {
    const Knowledge knowledge = scores.knowledge();
    const Chapter& chapter = knowledge.chapter(Path::Boxes);
    return joinSentences(
        {Text::tr("Va por el capítulo %1: %2.").arg(QString::number(chapter.number), chapter.title()),
         Text::tr("Ejercicios resueltos: %1. Intentos: %2.")
             .arg(scores.attempts.solved.size())
             .arg(std::max<qsizetype>(totals.attempts,
                                      scores.attempts.solved.size() + scores.attempts.missed.size())),
         Text::tr("Partidas terminadas: %1. Ganadas: %2. Sin terminar: %3.")
             .arg(scores.total().played)
             .arg(scores.total().won)
             .arg(totals.unfinishedGames)});
}

} // namespace

PupilHistory PupilHistory::of(const Pupil& pupil, const SchoolClass& group, const ClassFolder& classFolder,
                              const std::atomic<bool>* stop) {
    const PupilRecord record = classFolder.recordOf(pupil.id);
    PupilHistory history{pupil.wholeName.text(), summaryOf(classFolder.scoresOf(pupil.id),
                                                           ActivityTotals::of(record.attempts, group))};
    const auto known = exercisesOf(group);
    QMap<QDate, Day> days = daysOf(record, group, stop);
    addTournaments(days, pupil.id, classFolder);
    while (!days.isEmpty()) {
        const QDate date = days.lastKey();
        Day day = days.take(date);
        QList<Line> lines = linesOfExercises(day, known);
        std::ranges::sort(day.games, {},
                          [](const Match& game) { return game.header.played.toMSecsSinceEpoch(); });
        for (const Match& game : std::as_const(day.games)) {
            const GameEntry entry{{}, {}, summarise(game)};
            lines << Line{Line::Kind::Game, headingOf(entry) + ". " + resultOf(entry), game};
        }
        std::ranges::sort(day.unfinished);
        for (const QTime time : std::as_const(day.unfinished))
            lines << Line{Line::Kind::UnfinishedGame,
                          Text::tr("Una partida quedó sin terminar (%1).").arg(time.toString("H:mm"))};
        for (const QString& tournament : std::as_const(day.tournaments))
            lines << Line{Line::Kind::Work, tournament};
        const QString when = date.isValid() ? describeDate(date) : Text::tr("Antes, sin fecha");
        if (!lines.isEmpty())
            history.lines << Line{Line::Kind::Day,
                                  day.partners.isEmpty()
                                      ? when
                                      : Text::tr("%1, con %2").arg(when, joinWithAnd(day.partners))}
                          << lines;
    }
    return history;
}

} // namespace puntigato
