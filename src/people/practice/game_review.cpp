#include "people/practice/game_review.h"

#include "study/coach/learners.h"
#include "study/course/remedy.h"

namespace puntigato {

bool GameReview::isPossible(const Match& match) {
    return match.purpose != Purpose::Exercise && match.record.ply() > match.record.openingSize();
}

GameReview::GameReview(People& people, const GamePtr& game)
    : GameReview(people, game->isInRoom() ? nullptr : game, game->match()) {
    game->referee().noteHelp(Help::Hint);
}

GameReview::GameReview(People& people, const AnalysisPtr& analysis)
    : GameReview(people, analysis, analysis->match()) {
    m_positionIndex = analysis->board().positionIndex();
}

GameReview::GameReview(People& people, SessionPtr source, Match match)
    : m_people(people), m_source(std::move(source)), m_match(std::move(match)) {
    connect(&m_reviewer, &Reviewer::finished, this, &GameReview::finish);
    open();
}

bool GameReview::isOutdated() const {
    if (!m_source)
        return false;
    const bool isOfGame = std::dynamic_pointer_cast<GameSession>(m_source) != nullptr;
    const Match* now = matchInSource();
    return !now || !isPossible(*now) || (isOfGame && differsFromSource());
}

std::vector<int> GameReview::moments() const {
    const coach::Review& review = m_reviewer.review();
    const coach::Review::Whose ofLearners = pliesOfLearners(m_match);
    std::vector<int> plies = review.moments(ofLearners);
    if (const auto finest = review.finest(ofLearners))
        plies.push_back(*finest);
    return plies;
}

bool GameReview::followSource() {
    if (!matchInSource() || !differsFromSource())
        return false;
    m_match = *matchInSource();
    open();
    return true;
}

AnalysisPtr GameReview::analysisAt(OpenGames& games, int ply) const {
    if (const auto game = std::dynamic_pointer_cast<GameSession>(m_source))
        return games.analyse(game, ply);
    auto analysis = std::dynamic_pointer_cast<AnalysisSession>(m_source);
    if (!analysis)
        return games.analyseCopy(m_match, ply);
    analysis->board().goToPosition(m_positionIndex, ply);
    return analysis;
}

void GameReview::open() {
    m_lesson = nullptr;
    m_reviewer.open(m_match.record);
    m_wholeGame.open(m_match);
}

const Match* GameReview::matchInSource() const {
    if (!m_source || !m_source->isOpen())
        return nullptr;
    const auto analysis = std::dynamic_pointer_cast<AnalysisSession>(m_source);
    if (!analysis)
        return &m_source->match();
    const AnalysisBoard& board = analysis->board();
    return m_positionIndex < board.positionCount() ? &board.matchAt(m_positionIndex) : nullptr;
}

bool GameReview::differsFromSource() const {
    const Match& now = *matchInSource();
    const auto lineOf = [](const Match& match) {
        return std::tuple(match.setup.game, match.record.positionAfter(0)->text(0), match.record.plies(),
                          match.record.ply(), match.position().forfeiter());
    };
    return lineOf(now) != lineOf(m_match);
}

void GameReview::finish() {
    m_lesson = lessonFor(m_match.record, m_reviewer.review(), pliesOfLearners(m_match));
    if (m_match.isGame()) // Anybody may have made the moves of an analysis.
        m_people.noteMistakes(m_match, m_reviewer.review());
    emit finished();
}

} // namespace puntigato
