#include "study/course/progress.h"

#include "storage/store/shared_file.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QDir>

namespace puntigato {

Progress::Progress(QString path, QStringList merged) : m_path(std::move(path)), m_merged(std::move(merged)) {
    reload();
    for (const QString& other : std::as_const(m_merged))
        m_ofMerged += Progress(other).m_own;
}

Progress::~Progress() {
    if (!m_unwritten.isEmpty())
        add({});
}

int Progress::goalOf(const Unit& unit) {
    constexpr int dozen = 12;
    const auto all = static_cast<int>(unit.exercises.size());
    return unit.kind() == Exercise::Kind::Puzzle ? std::min(all, dozen) : all;
}

int Progress::solvedIn(const Unit& unit) const {
    return static_cast<int>(
        std::ranges::count_if(unit.exercises, [this](const Exercise& each) { return isSolved(each); }));
}

int Progress::starsIn(const Unit& unit) const {
    const int solved = solvedIn(unit);
    if (solved >= goalOf(unit))
        return mostStars;
    return std::min(solved, 2 * solved >= goalOf(unit) ? 2 : 1);
}

// Sixteen clean answers cross a set, and a miss takes back two, so one settles where two in three are solved.
int Progress::nextIn(const Unit& unit, const QList<int>& seen) const {
    constexpr int stepsAcross = 16;
    const Logbook logbook = all();
    const auto size = static_cast<int>(unit.exercises.size());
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

const Unit* Progress::nextUnit() const {
    const Unit* unit = &lessons().front();
    while (unit && starsIn(*unit) == mostStars)
        unit = unitAfter(*unit);
    return unit;
}

std::optional<Unit> Progress::mistakesDue(QDate today) const {
    QList<Mistake> mistakes = all().mistakes.values();
    std::ranges::stable_sort(mistakes, std::less(), &Mistake::due);
    Unit unit;
    for (const Mistake& mistake : std::as_const(mistakes))
        if (mistake.isDue(today))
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
    else if (exercise.kind == Exercise::Kind::Puzzle && !isSolved(exercise) &&
             !m_own.missed.contains(exercise.id))
        add({.missed = {exercise.id}});
}

void Progress::noteMistakes(const std::vector<Mistake>& mistakes) {
    Logbook news;
    for (const Logbook known = all(); const Mistake& mistake : mistakes)
        if (!known.mistakes.contains(mistake.position))
            news.mistakes.insert(mistake.position, mistake);
    if (!news.isEmpty() && reload())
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
    const SharedFile shared(m_path);
    if (!reload()) {
        m_unwritten = m_own;
        m_writeFault = shared.moveAside();
        if (m_writeFault)
            return;
    }
    m_writeFault = shared.write(encodeLogbook(m_own));
    if (!m_writeFault)
        m_unwritten = {};
}

void Progress::clear() {
    for (const QString& path : m_merged + QStringList{m_path}) {
        m_writeFault = SharedFile(path).moveAside();
        if (m_writeFault)
            return;
    }
    m_own = m_ofMerged = m_unwritten = {};
}

QString Progress::trouble() const {
    if (m_writeFault)
        return Text::tr("No se pudo guardar tu progreso.") + ' ' + explain(*m_writeFault, m_path);
    try {
        readLogbook(m_path);
        return {};
    } catch (const Problem& problem) {
        return Text::
            tr("No se pudo leer tu progreso en %1. %2 Guardaré una copia de ese archivo antes de escribir otro.")
                .arg(printable(QDir::toNativeSeparators(m_path)), problem.message());
    }
}

bool Progress::reload() {
    try {
        m_own = readLogbook(m_path) += m_unwritten;
        return true;
    } catch (const Problem&) {
        return false;
    }
}

} // namespace puntigato
