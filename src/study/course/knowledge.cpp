#include "study/course/knowledge.h"

#include <numeric>

namespace puntigato {

Knowledge::Knowledge(QMap<QString, int> stars, QSet<QString> solved, const std::map<Level, int>& duels)
    : m_stars(std::move(stars)), m_solved(std::move(solved)) {
    for (const auto& [cat, won] : duels)
        if (const QString& step = chapterOf(cat).duel().id; won > m_stars.value(step))
            m_stars[step] = won;
}

int Knowledge::stars() const {
    return std::accumulate(m_stars.begin(), m_stars.end(), 0);
}

// A lesson must also have all its exercises solved, because release 2 gave stars for part of a lesson too.
bool Knowledge::isDone(const Step& step) const {
    return starsOf(step) > 0 && (step.kind != Step::Kind::Lesson ||
                                 std::ranges::all_of(step.unit()->exercises, [this](const Exercise& each) {
                                     return m_solved.contains(each.id);
                                 }));
}

std::optional<Level> Knowledge::strongestCatBeaten(Path path) const {
    std::optional<Level> best;
    for (const Chapter& each : chaptersOf(path))
        if (isDone(each.duel()))
            best = each.cat;
    return best;
}

const Chapter& Knowledge::chapter(Path path) const {
    const auto all = chaptersOf(path);
    const auto best = strongestCatBeaten(path);
    return best ? all[std::min<std::size_t>(chapterOf(*best).number, all.size() - 1)] : all.front();
}

const Step* Knowledge::next(Path path) const {
    const Chapter& present = chapter(path);
    for (const Chapter& each : isDone(present.duel()) ? chaptersOf(path) : std::span(&present, 1))
        for (const Step& step : each.steps)
            if (!isDone(step))
                return &step;
    return nullptr;
}

const Step* Knowledge::after(const Step& step) const {
    for (const Step& later : step.chapter->steps)
        if (&later > &step && !isDone(later))
            return &later;
    return next(step.chapter->path);
}

coach::Stage Knowledge::stage() const {
    if (hasReachedLesson("long-chain-rule"))
        return coach::Stage::Counting;
    if (hasReachedLesson("leave-two"))
        return coach::Stage::Control;
    return hasReachedLesson("lone-box") || hasReachedLesson("shortest") ? coach::Stage::Chains
                                                                        : coach::Stage::Boxes;
}

bool Knowledge::hasReachedLesson(const QString& lesson) const {
    const Step* step = lessonWithId(lesson) ? stepOf(*lessonWithId(lesson)) : nullptr;
    const auto best = step ? strongestCatBeaten(step->chapter->path) : std::nullopt;
    return step && (isDone(*step) || (best && step->chapter->cat <= *best));
}

} // namespace puntigato
