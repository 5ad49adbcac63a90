#include "study/course/progress.h"

#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

constexpr FileKind<Logbook> progressFile{decodeLogbook, encodeLogbook};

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
    const Logbook logbook = all();
    return {logbook.stars, logbook.solved, duels};
}

// Sixteen clean answers cross a set, and a miss takes back two, so one settles where two in three are solved.
int Progress::nextIn(const Unit& unit, const QList<int>& seen) const {
    constexpr int stepsAcross = 16;
    const Logbook logbook = all();
    const auto size = static_cast<int>(unit.asked().size());
    int steps = 0;
    for (const Exercise& exercise : unit.exercises)
        steps += logbook.missed.contains(exercise.id) ? -2 : static_cast<int>(isSolved(exercise));
    const int aim = unit.kind() == Exercise::Kind::Puzzle ? steps * size / stepsAcross : 0;
    const auto misfit = [&](int index) {
        return std::tuple(seen.contains(index), isSolved(unit.exercises[index]), std::abs(index - aim));
    };
    int next = 0;
    for (int index = 1; index < size; ++index)
        next = misfit(index) < misfit(next) ? index : next;
    return next;
}

std::optional<Unit> Progress::mistakesDue(const Knowledge& knowledge, QDate today) const {
    QList<Mistake> mistakes = all().mistakes.values();
    std::ranges::stable_sort(mistakes, std::less(), &Mistake::due);
    Unit unit;
    for (const Mistake& mistake : std::as_const(mistakes))
        if (mistake.isDue(today) && (mistake.lesson.isEmpty() || knowledge.hasMet(mistake.lesson)))
            unit.exercises.push_back(mistake.exercise());
    return unit.exercises.empty() ? std::nullopt : std::optional(unit);
}

int Progress::mistakesOwed() const {
    return static_cast<int>(
        std::ranges::count_if(all().mistakes, [](const Mistake& each) { return each.owed > 0; }));
}

void Progress::markSolved(const Exercise& exercise, QDate today) {
    if (exercise.kind == Exercise::Kind::Mistake)
        answerMistake(exercise, today, &Mistake::noteSolved);
    else
        add({.solved = {exercise.id}});
}

void Progress::markMissed(const Exercise& exercise, QDate today) {
    if (exercise.kind == Exercise::Kind::Mistake)
        answerMistake(exercise, today, &Mistake::noteMissed);
    else if (exercise.kind != Exercise::Kind::Made && !isSolved(exercise) &&
             !m_own.missed.contains(exercise.id))
        add({.missed = {exercise.id}});
}

void Progress::noteMistakes(const std::vector<Mistake>& mistakes) {
    reload();
    Logbook news;
    for (const Logbook known = all(); const Mistake& mistake : mistakes)
        if (!known.mistakes.contains(mistake.position))
            news.mistakes.insert(mistake.position, mistake);
    if (!news.isEmpty())
        add(news);
}

void Progress::answerMistake(const Exercise& exercise, QDate today, void (Mistake::*answer)(QDate)) {
    Logbook logbook = all();
    const auto mistake = logbook.mistakes.find(exercise.id);
    if (mistake == logbook.mistakes.end() || !mistake->isDue(today))
        return;
    std::invoke(answer, *mistake, today);
    add({.mistakes = {{exercise.id, *mistake}}});
}

void Progress::add(const Logbook& news) {
    m_own += news;
    m_unwritten += news;
    const auto write = [file = m_files.front(), unwritten = m_unwritten] {
        file.change(
            [&](const std::optional<Logbook>& stored) { return stored.value_or(Logbook()) += unwritten; });
    };
    if (m_store.writeOrRetry(m_files.front().path(), write)) {
        m_unwritten = {};
        reload();
    }
}

void Progress::clear() {
    m_store.stopRetrying(m_files.front().path());
    m_unwritten = {};
    for (const StoredFile<Logbook>& file : m_files)
        if (file.read())
            m_store.folder().bin().put(file.path());
    m_own = m_ofMerged = {};
}

void Progress::restore(const QString& deleted) {
    add(decodeLogbook(readUpTo(deleted, progressFile.rules.mostMebibytes)));
    if (isWritten())
        Bin::erase(deleted);
}

void Progress::reload() {
    for (const StoredFile<Logbook>& file : m_files) {
        try {
            if (&file == &m_files.front())
                m_own = file.read().value_or(Logbook()) += m_unwritten;
            else
                m_ofMerged += file.read().value_or(Logbook());
        } catch (const Problem&) {
            continue; // The store tells of it.
        }
    }
}

} // namespace puntigato
