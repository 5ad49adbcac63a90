#include "session/open_games.h"

#include "play/players/game_profile.h"

namespace puntigato {

template <typename Kind, typename... Arguments>
std::shared_ptr<Kind> OpenGames::make(Arguments&&... arguments) {
    auto session = std::make_shared<Kind>(m_saved, std::forward<Arguments>(arguments)...);
    connect(session.get(), &Session::closed, this, &OpenGames::sessionClosed);
    std::erase_if(m_sessions, [](const std::weak_ptr<Session>& each) { return each.expired(); });
    m_sessions.push_back(session);
    return session;
}

template <typename Kind>
QList<std::shared_ptr<Kind>> OpenGames::all() const {
    QList<std::shared_ptr<Kind>> found;
    for (const std::weak_ptr<Session>& each : m_sessions)
        if (const auto session = std::dynamic_pointer_cast<Kind>(each.lock()); session && session->isOpen())
            found << session;
    return found;
}

QList<GamePtr> OpenGames::games() const {
    return all<GameSession>();
}

void OpenGames::noteShown(const GamePtr& game) {
    if (!game->isInRoom())
        m_lastGame = game;
}

void OpenGames::setBarred(const std::set<Help>& barred) {
    m_barred = barred;
    for (const GamePtr& game : games())
        game->referee().setBarred(barred);
}

GamePtr OpenGames::start(const Setup& setup, Seat startingSeat) {
    GamePtr game = makeLocalGame();
    game->referee().start(setup, startingSeat);
    return game;
}

GamePtr OpenGames::start(const Match& match) {
    GamePtr game = makeLocalGame();
    game->referee().start(match);
    return game;
}

GamePtr OpenGames::resume(const OpenedGame& opened) {
    GamePtr game = makeLocalGame();
    game->autosaver().resume(opened);
    if (game->file().exists())
        emit savedGameOpened(game->match());
    return game;
}

GamePtr OpenGames::makeGame() {
    GamePtr game = make<GameSession>(m_random);
    m_random = Random(m_random.below(std::numeric_limits<int>::max()));
    game->referee().setBarred(m_barred);
    connect(&game->referee(), &Referee::gameEnded, this,
            [this, &referee = game->referee()] { emit gameEnded(referee.match()); });
    connect(&game->referee(), &Referee::moved, this,
            [this, &referee = game->referee(), begun = QString()]() mutable {
                if (const Match& match = referee.match();
                    match.header.id != begun && match.personHasMoved()) {
                    begun = match.header.id;
                    emit gameBegun(match);
                }
            });
    return game;
}

std::variant<GamePtr, AnalysisPtr, QString> OpenGames::open(const QString& path) {
    const QString file = m_saved.folder().pathInGamesFolder(path).value_or(path);
    const auto hasFileOpen = [&](const auto& session) {
        return session->file().exists() && session->file().path() == file;
    };
    // Games are checked first, since the analysis of a game reports that game's file as its own.
    for (const GamePtr& game : games())
        if (hasFileOpen(game))
            return game;
    for (const AnalysisPtr& analysis : all<AnalysisSession>())
        if (hasFileOpen(analysis))
            return m_lastAnalysis = analysis;

    const auto content = m_saved.read(path);
    if (const auto* text = std::get_if<QString>(&content))
        return *text;
    const auto& opened = std::get<OpenedGame>(content);
    if (opened.match.isGame())
        return resume(opened);
    return m_lastAnalysis = make<AnalysisSession>(opened, AnalysisBoard::Origin::Kept);
}

AnalysisPtr OpenGames::analyse(const GamePtr& game, int ply) {
    if (game->isInRoom())
        return analyseCopy(game->match(), ply);
    game->referee().recordHelpUsed(Help::Hint);
    const QList<AnalysisPtr> open = all<AnalysisSession>();
    const auto found = std::ranges::find(open, game, &AnalysisSession::game);
    AnalysisPtr analysis = found == open.end() ? make<AnalysisSession>(game) : *found;
    analysis->board().goToPosition(0, ply);
    return analysis;
}

AnalysisPtr OpenGames::analyseCopy(const Match& match, int ply) {
    Match copy = analysisOf(match.setup, match.record.truncatedTo(match.record.ply()), match.topic);
    copy.header = MatchHeader::ofNewGame();
    AnalysisPtr analysis = make<AnalysisSession>(OpenedGame{copy}, AnalysisBoard::Origin::Scratch);
    analysis->board().goToPosition(0, ply);
    return analysis;
}

AnalysisPtr OpenGames::analyseBlank() {
    const Table usual{mainGame, {6, 6}, 2, 0};
    return m_lastAnalysis = analyseCopy(Match(setupWithUnnamedPeople(usual), GameRecord(usual)), 0);
}

AnalysisPtr OpenGames::lastOrBlankAnalysis() {
    const bool isReusable = m_lastAnalysis && m_lastAnalysis->isOpen() &&
                            m_lastAnalysis->board().document().purpose == MatchPurpose::Analysis;
    return isReusable ? m_lastAnalysis : analyseBlank();
}

AnalysisPtr OpenGames::openAndSave(Match document) {
    document.header = MatchHeader::ofNewGame();
    m_lastAnalysis = make<AnalysisSession>(OpenedGame{document}, AnalysisBoard::Origin::Kept);
    m_lastAnalysis->save();
    return m_lastAnalysis;
}

GamePtr OpenGames::makeLocalGame() {
    m_lastAnalysis.reset();
    return m_lastGame = makeGame();
}

} // namespace puntigato
