#include "study/course/progress.h"

#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

constexpr FileKind<ProgressData> progressFile{decodeProgress, encodeProgress};

} // namespace

Progress::Progress(Store& store, const QStringList& ids, const QString& name) : m_store(store) {
    for (const QString& id : ids.isEmpty() ? QStringList{QString()} : ids)
        m_files.emplace_back(store, store.folder().progressPath(id), progressFile, [name] {
            return name.isEmpty() ? Text::tr("tu progreso") : Text::tr("el progreso de %1").arg(name);
        });
    reload();
}

int Progress::solvedIn(const Unit& unit) const {
    return static_cast<int>(
        std::ranges::count_if(unit.exercises, [this](const Exercise& each) { return isSolved(each); }));
}

Knowledge Progress::knowledge(const std::map<Level, int>& duels) const {
    const ProgressData data = all();
    return {data.stars, data.solved, duels};
}

// Puzzles are sorted by difficulty, and `target` is the index that suits the person. Each puzzle solved at
// the first try moves it forward by a sixteenth of the set, and each miss moves it back by twice that. So it
// settles where the person solves two puzzles in three.
int Progress::nextExerciseIn(const Unit& unit, const QList<int>& seen) const {
    constexpr int stepsPerSet = 16;
    const ProgressData data = all();
    const auto size = static_cast<int>(unit.activeExercises().size());
    int steps = 0;
    for (const Exercise& exercise : unit.exercises)
        steps += data.missed.contains(exercise.id) ? -2 : static_cast<int>(isSolved(exercise));
    const int target = unit.kind() == Exercise::Kind::Puzzle ? steps * size / stepsPerSet : 0;
    const auto unsuitability = [&](int index) {
        return std::tuple(seen.contains(index), isSolved(unit.exercises[index]), std::abs(index - target));
    };
    int next = 0;
    for (int index = 1; index < size; ++index)
        next = unsuitability(index) < unsuitability(next) ? index : next;
    return next;
}

std::optional<Unit> Progress::mistakesDue(const Knowledge& knowledge, QDate today) const {
    QList<Mistake> mistakes = all().mistakes.values();
    std::ranges::stable_sort(mistakes, std::less(), &Mistake::due);
    Unit unit;
    for (const Mistake& mistake : std::as_const(mistakes))
        if (mistake.isDue(today) && (mistake.lesson.isEmpty() || knowledge.hasReachedLesson(mistake.lesson)))
            unit.exercises.push_back(mistake.exercise());
    return unit.exercises.empty() ? std::nullopt : std::optional(unit);
}

void Progress::markSolved(const Exercise& exercise, QDate today) {
    if (exercise.kind == Exercise::Kind::Mistake)
        recordMistakeAnswer(exercise, today, &Mistake::noteSolved);
    else
        add({.solved = {exercise.id}});
}

void Progress::markMissed(const Exercise& exercise, QDate today) {
    if (exercise.kind == Exercise::Kind::Mistake)
        recordMistakeAnswer(exercise, today, &Mistake::noteMissed);
    else if (exercise.kind != Exercise::Kind::Made && !isSolved(exercise) &&
             !m_own.missed.contains(exercise.id))
        add({.missed = {exercise.id}});
}

void Progress::noteMistakes(const std::vector<Mistake>& mistakes) {
    reload();
    ProgressData changes;
    for (const ProgressData known = all(); const Mistake& mistake : mistakes)
        if (!known.mistakes.contains(mistake.position))
            changes.mistakes.insert(mistake.position, mistake);
    if (!changes.isEmpty())
        add(changes);
}

void Progress::recordMistakeAnswer(const Exercise& exercise, QDate today, void (Mistake::*answer)(QDate)) {
    ProgressData data = all();
    const auto mistake = data.mistakes.find(exercise.id);
    if (mistake == data.mistakes.end() || !mistake->isDue(today))
        return;
    std::invoke(answer, *mistake, today);
    add({.mistakes = {{exercise.id, *mistake}}});
}

void Progress::add(const ProgressData& changes) {
    m_own += changes;
    m_unsavedChanges += changes;
    const auto write = [file = m_files.front(), unwritten = m_unsavedChanges] {
        file.change([&](const std::optional<ProgressData>& stored) {
            return stored.value_or(ProgressData()) += unwritten;
        });
    };
    if (m_store.writeOrRetry(m_files.front().path(), write)) {
        m_unsavedChanges = {};
        reload();
    }
}

void Progress::clear() {
    m_store.stopRetrying(m_files.front().path());
    m_unsavedChanges = {};
    for (const StoredFile<ProgressData>& file : m_files)
        if (file.read())
            m_store.folder().bin().moveIntoBin(file.path());
    m_own = m_merged = {};
}

void Progress::restore(const QString& deleted) {
    add(decodeProgress(readFileUpTo(deleted, progressFile.rules.maxMebibytes)));
    if (isWritten())
        Bin::erase(deleted);
}

void Progress::reload() {
    for (const StoredFile<ProgressData>& file : m_files) {
        try {
            if (&file == &m_files.front())
                m_own = file.read().value_or(ProgressData()) += m_unsavedChanges;
            else
                m_merged += file.read().value_or(ProgressData());
        } catch (const Problem&) {
            // Keep what was last read from this file. The store has already told the user of the error.
            continue;
        }
    }
}

} // namespace puntigato
