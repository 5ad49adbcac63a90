#include "people/practice/game_review.h"

#include "study/coach/learners.h"
#include "study/course/remedy.h"

namespace puntigato {

bool GameReview::isPossible(const Match& match) {
    return match.purpose != MatchPurpose::Exercise && match.record.ply() > match.record.compulsoryMoveCount();
}

GameReview::GameReview(People& people, const GamePtr& game)
    : GameReview(people, game->isInRoom() ? nullptr : game, game->match()) {
    game->referee().recordHelpUsed(Help::Hint);
}

GameReview::GameReview(People& people, const AnalysisPtr& analysis)
    : GameReview(people, analysis, analysis->match()) {
    m_analysisPositionIndex = analysis->board().positionIndex();
}

GameReview::GameReview(People& people, SessionPtr source, Match match)
    : m_people(people), m_source(std::move(source)), m_match(std::move(match)) {
    connect(&m_reviewer, &Reviewer::finished, this, &GameReview::finish);
    open();
}

bool GameReview::isOutdated() const {
    if (!m_source)
        return false;
    const bool sourceIsGame = std::dynamic_pointer_cast<GameSession>(m_source) != nullptr;
    const Match* now = matchInSource();
    return !now || !isPossible(*now) || (sourceIsGame && differsFromSource());
}

void GameReview::raiseStageTo(coach::Stage stage) {
    m_stage = std::max(m_stage, stage);
    m_practice.setLearner(m_stage, Practice::Strictness::Learner);
    findWhatToTeach();
}

bool GameReview::resetIfSourceChanged() {
    if (!matchInSource() || !differsFromSource())
        return false;
    m_match = *matchInSource();
    open();
    return true;
}

AnalysisPtr GameReview::analysisAt(OpenGames& games, int ply) const {
    auto analysis = std::dynamic_pointer_cast<AnalysisSession>(m_source);
    if (analysis)
        analysis->board().goToPosition(m_analysisPositionIndex, ply);
    else if (const auto game = std::dynamic_pointer_cast<GameSession>(m_source))
        analysis = games.analyse(game, ply);
    else
        analysis = games.analyseCopy(m_match, ply);
    analysis->reviewer().copyReviewFrom(m_reviewer);
    return analysis;
}

void GameReview::open() {
    m_reviewer.open(m_match.record);
    findWhatToTeach();
}

void GameReview::findWhatToTeach() {
    m_keyMoments = review().keyMoments(pliesOfLearners(m_match));
    std::ranges::sort(m_keyMoments);
    const coach::Review& advanced = m_reviewer.finishedReview().atStage(coach::Stage::Counting);
    m_hasAdvancedKeyMoments =
        std::ranges::any_of(advanced.keyMoments(pliesOfLearners(m_match)),
                            [this](int ply) { return !std::ranges::binary_search(m_keyMoments, ply); });
    m_recommendedLesson = lessonForReview(m_match.record, review(), pliesOfLearners(m_match));
}

const Match* GameReview::matchInSource() const {
    if (!m_source || !m_source->isOpen())
        return nullptr;
    const auto analysis = std::dynamic_pointer_cast<AnalysisSession>(m_source);
    if (!analysis)
        return &m_source->match();
    const AnalysisBoard& board = analysis->board();
    return m_analysisPositionIndex < board.positionCount() ? &board.matchAt(m_analysisPositionIndex)
                                                           : nullptr;
}

bool GameReview::differsFromSource() const {
    const Match& now = *matchInSource();
    return !now.record.hasSamePlayAs(m_match.record) ||
           now.position().forfeiter() != m_match.position().forfeiter();
}

void GameReview::finish() {
    findWhatToTeach();
    if (const auto analysis = std::dynamic_pointer_cast<AnalysisSession>(m_source))
        analysis->reviewer().copyReviewFrom(m_reviewer);
    // Record no mistakes for an analysis: its named players may not have made its moves.
    if (m_match.isGame())
        m_people.noteMistakes(m_match, m_reviewer.finishedReview());
    emit finished();
}

} // namespace puntigato
