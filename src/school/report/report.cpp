#include "school/report/report.h"

#include "school/records/log_entry.h"
#include "study/coach/wording.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QStringEncoder>

namespace puntigato {
namespace {

/// The progress with a task to beat a cat. Games against a stronger cat also count.
TaskProgress progressWithDuel(const Task& task, const PupilScores& scores) {
    constexpr int lossesUntilStuck = 3;
    const auto [game, level] = *task.duelToWin();
    TaskProgress taskProgress;
    int played = 0;
    for (const auto& [gameAndRival, count] : scores.games) {
        if (gameAndRival.first != game || !gameAndRival.second ||
            levelIndexOf(game, *gameAndRival.second) < levelIndexOf(game, level))
            continue;
        taskProgress.done = std::min(1, taskProgress.done + count.won);
        played += count.played;
    }
    taskProgress.hasBegun = played > 0;
    if (!taskProgress.isDone() && played >= lossesUntilStuck)
        taskProgress.stuckOn = task.title();
    return taskProgress;
}

QString titleOfObstacleIn(const Unit& unit, const Attempts& attempts) {
    // For each idea: how many exercises were missed, and how many were tried.
    std::map<coach::Idea, std::pair<int, int>> byIdea;
    for (const Exercise& exercise : unit.exercises) {
        const bool wasMissed = attempts.missed.contains(exercise.id);
        if (wasMissed && !attempts.solved.contains(exercise.id) && exercise.kind != Exercise::Kind::Puzzle)
            return exercise.source ? unit.title() : titleOf(exercise.idea);
        byIdea[exercise.idea].first += wasMissed ? 1 : 0;
        byIdea[exercise.idea].second += attempts.hasTried(exercise.id) ? 1 : 0;
    }
    std::erase_if(byIdea, [](const auto& entry) {
        const auto [missed, tried] = entry.second;
        return missed < 2 || 2 * missed <= tried;
    });
    const auto worst =
        std::ranges::max_element(byIdea, {}, [](const auto& entry) { return entry.second.first; });
    return worst == byIdea.end() ? QString() : titleOf(worst->first);
}

QList<Report::Obstacle> obstaclesOf(const QList<Report::Row>& rows) {
    QMap<QString, QStringList> byTitle;
    for (const Report::Row& row : rows)
        for (const TaskProgress& taskProgress : row.tasks)
            if (!taskProgress.stuckOn.isEmpty() && !byTitle[taskProgress.stuckOn].endsWith(row.pupil.name))
                byTitle[taskProgress.stuckOn] << row.pupil.name;
    QList<Report::Obstacle> obstacles;
    for (const auto& [title, pupils] : byTitle.asKeyValueRange())
        obstacles << Report::Obstacle{title, pupils};
    std::ranges::stable_sort(obstacles, std::greater(),
                             [](const Report::Obstacle& obstacle) { return obstacle.pupils.size(); });
    return obstacles;
}

/// Finds the exercise that most pupils missed. If any exercise of today's tasks was missed, only today's
/// tasks are considered. A tie goes to the exercise that the fewest pupils tried.
std::optional<Report::MissedExercise> mostMissedOf(const QList<Task>& tasks,
                                                   const QList<Attempts>& attempts) {
    QHash<QString, int> misses;
    for (const Attempts& each : attempts)
        for (const QString& id : each.missed)
            ++misses[id];
    std::optional<Report::MissedExercise> hardest;
    std::tuple<bool, int, int> highestWeight{};
    for (const Task& task : tasks) {
        for (const Exercise& exercise :
             task.unit() ? std::span(task.unit()->exercises) : std::span<const Exercise>()) {
            const int missed = misses.value(exercise.id);
            if (missed == 0)
                continue;
            const auto tried = static_cast<int>(std::ranges::count_if(
                attempts, [&](const Attempts& each) { return each.hasTried(exercise.id); }));
            if (const std::tuple weight(task.isForToday, missed, -tried); weight > highestWeight) {
                highestWeight = weight;
                hardest = {matchToShow(task.title(), exercise), missed, tried};
            }
        }
    }
    return hardest;
}

/// Quotes a text cell. One that does not begin with a letter gets an apostrophe in front, because a
/// spreadsheet would take it for a formula, a number or a date, even between quotes.
QString csvText(QString text) {
    if (!text.isEmpty() && !text.front().isLetter() && text.front() != u'¿' && text.front() != u'¡')
        text.prepend('\'');
    return '"' + text.replace('"', "\"\"") + '"';
}

} // namespace

TaskProgress TaskProgress::of(const Task& task, const PupilScores& scores) {
    if (task.duelToWin())
        return progressWithDuel(task, scores);
    const Unit& unit = *task.unit();
    TaskProgress taskProgress{.goal = task.goal()};
    for (const Exercise& exercise : unit.exercises) {
        if (scores.attempts.solved.contains(exercise.id) && !taskProgress.isDone())
            ++taskProgress.done;
        taskProgress.hasBegun |= scores.attempts.hasTried(exercise.id);
    }
    taskProgress.stuckOn = titleOfObstacleIn(unit, scores.attempts);
    return taskProgress;
}

TaskProgress TaskProgress::ofSlowest(const Task& task, const PupilsWithScores& pupilsWithScores) {
    QList<TaskProgress> all;
    for (const auto& [pupil, scores] : pupilsWithScores)
        all << of(task, scores);
    return std::ranges::min(all, {}, &TaskProgress::done);
}

ActivityTotals ActivityTotals::of(const Attempts& attempts, const SchoolClass& group) {
    ActivityTotals totals;
    QSet<QString> begun;
    QSet<QString> ended;
    for (const LogEntry& entry : parseLog(attempts.log)) {
        totals.days += std::exchange(totals.lastDay, entry.date) == entry.date ? 0 : 1;
        if (entry.isAttempt())
            ++totals.attempts;
        else if (entry.kind == LogEntry::Kind::SatWith)
            totals.partners << group.nameOf(entry.subject);
        else
            (entry.kind == LogEntry::Kind::Began ? begun : ended) << entry.subject;
    }
    totals.partners.removeDuplicates();
    totals.unfinishedGames = static_cast<int>((begun - ended).size());
    return totals;
}

Match matchToShow(const QString& title, const Exercise& exercise) {
    Match match = exercise.match();
    // The course's exercises name the players "Tú" and "Rival". Drop those names, since they do not fit the
    // sentences of the analysis board.
    if (!exercise.source)
        match.setup = setupWithUnnamedPeople(exercise.table());
    match.topic = {title, exercise.question().left(MatchTopic::maxQuestionLength)};
    return match;
}

QString TaskProgress::text() const {
    if (isDone())
        return Text::tr("Hecho");
    if (!hasBegun)
        return Text::tr("Sin empezar");
    return goal == 1 ? Text::tr("Empezado") : Text::tr("%1 de %2").arg(done).arg(goal);
}

QString TaskProgress::cell() const {
    if (!hasBegun)
        return "—";
    return stuckOn.isEmpty() ? text() : text() + " (!)";
}

QString Report::Row::cell(int column) const {
    if (!readError.isEmpty())
        return "?";
    if (column < tasks.size())
        return tasks[column].cell();
    return QString::number(column == tasks.size() ? games.played : chapter);
}

QStringList Report::Row::cells() const {
    QStringList all;
    for (int column = 0; column <= tasks.size() + 1; ++column)
        all << cell(column);
    return all;
}

QString Report::MissedExercise::text() const {
    return Text::tr("En «%1». Fallaron o pidieron pista %2 de %3.")
        .arg(excerpt(match.topic.title), QString::number(missed), QString::number(tried));
}

Report Report::of(const SchoolClass& group, const ClassFolder& classFolder) {
    Report report{group.settings.name, group.knownTasks()};
    std::ranges::stable_partition(report.tasks, &Task::isForToday);
    QList<Attempts> attempts;
    for (const Pupil& pupil : group.pupilsBySurname()) {
        PupilScores scores;
        QString readError;
        try {
            scores = classFolder.scoresOf(pupil.id);
        } catch (const Problem& problem) {
            readError = problem.message();
        }
        report.rows << Row{pupil,          {},
                           scores.total(), scores.knowledge().chapter(Path::Boxes).number,
                           readError,      scores.attempts};
        for (const Task& task : std::as_const(report.tasks))
            report.rows.last().tasks << TaskProgress::of(task, scores);
        attempts << scores.attempts;
    }
    report.obstacles = obstaclesOf(report.rows);
    report.mostMissed = mostMissedOf(report.tasks, attempts);
    return report;
}

int Report::finished(int task) const {
    return static_cast<int>(
        std::ranges::count_if(rows, [task](const Row& row) { return row.tasks[task].isDone(); }));
}

QString Report::firstReadError() const {
    const auto row = std::ranges::find_if_not(rows, &QString::isEmpty, &Row::readError);
    return row == rows.end() ? QString() : row->readError;
}

QByteArray csvOf(const Report& report, const SchoolClass& group) {
    QStringList cells{csvText(Text::tr("Apellidos")), csvText(Text::tr("Nombre"))};
    for (const Task& task : report.tasks)
        cells << csvText(Text::tr("%1 (de %2)").arg(task.title(), QString::number(task.goal())));
    for (const QString& heading :
         {Text::tr("Tareas hechas"), Text::tr("Partidas"), Text::tr("Ganadas"),
          Text::tr("Necesita ayuda con"), Text::tr("Capítulo"), Text::tr("Partidas sin terminar"),
          Text::tr("Intentos"), Text::tr("Días"), Text::tr("Último día"), Text::tr("Se sentó con")})
        cells << csvText(heading);
    QString text = cells.join('\t') + "\r\n";
    for (const Report::Row& row : report.rows) {
        cells = QStringList{csvText(row.pupil.wholeName.surnames), csvText(row.pupil.wholeName.given)};
        QStringList obstacles;
        for (const TaskProgress& taskProgress : row.tasks) {
            cells << (taskProgress.hasBegun ? QString::number(taskProgress.done) : QString());
            if (!taskProgress.stuckOn.isEmpty() && !obstacles.contains(taskProgress.stuckOn))
                obstacles << taskProgress.stuckOn;
        }
        cells << QString::number(std::ranges::count_if(row.tasks, &TaskProgress::isDone))
              << QString::number(row.games.played) << QString::number(row.games.won)
              << csvText(obstacles.join(", ")) << QString::number(row.chapter);
        const ActivityTotals totals = ActivityTotals::of(row.attempts, group);
        cells << QString::number(totals.unfinishedGames) << QString::number(totals.attempts)
              << QString::number(totals.days) << totals.lastDay.toString(Qt::ISODate)
              << csvText(totals.partners.join(", "));
        if (!row.readError.isEmpty())
            std::fill(cells.begin() + 2, cells.end(), "?");
        text += cells.join('\t') + "\r\n";
    }
    return QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(text);
}

} // namespace puntigato
