#include "people/ladder/post_game.h"

namespace puntigato {

PostGame::PostGame(const Referee& referee, const Careers& careers, const QuickReview& quickReview)
    : m_referee(referee), m_careers(careers), m_quickReview(quickReview) {
    connect(&careers, &Careers::changed, this, &PostGame::changed);
    connect(&quickReview, &QuickReview::reviewFinished, this, &PostGame::changed);
}

const Step* PostGame::stepToStudy() const {
    const auto rival = rivalIn(m_referee.setup());
    if (!rival || m_referee.position()->outcome() != Outcome{{rival->seat}})
        return nullptr;
    const Knowledge knowledge = m_careers.knowledge();
    if (const Unit* lesson = m_quickReview.recommendedLessonFor(m_referee.match(), knowledge.stage());
        lesson && knowledge.hasReachedLesson(lesson->id)) {
        const Step* step = stepOf(*lesson);
        return knowledge.starsOf(*step) == maxStars ? &step->chapter->round() : step;
    }
    // Suggest nothing while placement games are still finding the person's level.
    if (m_careers.ofCurrentPerson().nextPlacementCat())
        return nullptr;
    const Step* next = knowledge.next(chapterOf(rival->level).path);
    return next && next->kind != Step::Kind::Duel ? next : nullptr;
}

std::optional<Duel> PostGame::duelWithStars() const {
    const auto duel = m_referee.position()->isOver() ? duelOf(m_referee.match()) : std::nullopt;
    return duel && duel->stars() > 0 ? duel : std::nullopt;
}

bool PostGame::isFirstWin(const Duel& duel) const {
    const Career career = m_careers.ofPersonIn(duel);
    return m_careers.isLoaded() && career.wins(duel.rival) == 1 &&
           std::ranges::count(career.duels, duel.header, &Duel::header) > 0;
}

std::optional<PostGame::Suggestion> PostGame::suggestion() const {
    constexpr int lossesBeforeEasier = 2;
    if (!m_referee.position()->isOver())
        return std::nullopt;
    const Setup& setup = m_referee.setup();
    const auto duel = duelOf(m_referee.match());
    if (duel && isOnLadder(setup)) {
        const Career career = m_careers.ofPersonIn(*duel);
        if (const auto rival = career.nextPlacementCat())
            return Suggestion{Suggestion::Kind::PlacementGame, &chapterOf(*rival).duel()};
        if (const int rung = levelIndexOf(ladderGame, duel->rival);
            rung > 0 && career.lossesInARow(duel->rival) >= lossesBeforeEasier)
            return Suggestion{Suggestion::Kind::EasierCat, &chapterOf(levelsOf(ladderGame)[rung - 1]).duel()};
    }
    if (duel && duel->stars() > 0) {
        const Chapter& chapter = chapterOf(duel->rival);
        const Knowledge knowledge = m_careers.knowledge();
        const bool isOnPath =
            isOnLadder(setup) || (chapter.path == Path::Grid && knowledge.isDone(chapter.round()));
        if (const Step* next = isOnPath ? knowledge.next(chapter.path) : nullptr)
            return Suggestion{Suggestion::Kind::NextStep, next};
    }
    if (const auto harder = m_referee.tally().harderSetupAfterWins(setup))
        return Suggestion{Suggestion::Kind::HarderLevel, nullptr, harder};
    return std::nullopt;
}

} // namespace puntigato
