#include "monkey/audit_sessions.h"

#include "monkey/require.h"
#include "storage/formats/match_file.h"
#include "storage/formats/match_format.h"

namespace puntigato::test {
namespace {

void auditWaiting(const HiddenGame& before, const HiddenGame& after) {
    const GameRecord& was = before.match.record;
    const GameRecord& is = after.match.record;
    const bool hasWaited = before.moves ? !before.moves->hasSeenOne()
                                        : was.plies() == is.plies() &&
                                              was.position()->isOver() == is.position()->isOver() &&
                                              before.match.timeLeft == after.match.timeLeft;
    require(hasWaited || before.showings->hasSeenOne(),
            "the game went on behind " + before.behind + " and " + after.behind);
}

bool haveSameMainLine(const Match& one, const Match& other) {
    const auto sameMove = [&](const Ply& here, const Ply& there) {
        return here.move == there.move && one.setup.players[here.seat] == other.setup.players[there.seat];
    };
    return one.setup.game == other.setup.game && one.setup.board == other.setup.board &&
           one.position().isOver() == other.position().isOver() &&
           std::ranges::equal(one.record.plies(), other.record.plies(), sameMove);
}

bool areSame(const Match& one, const Match& other) {
    return haveSameMainLine(one, other) && one.record.annotations() == other.record.annotations() &&
           one.topic == other.topic && one.record.variations() == other.record.variations() &&
           std::ranges::equal(one.extraPositions, other.extraPositions, areSame);
}

/// Everything that a person may have written or drawn in the document. Moves that were only tried add
/// nothing, and neither does an empty board.
QSet<QString> notesIn(const Match& document) {
    const GameRecord& record = document.record;
    const Table& table = record.table();
    const PositionPtr start = record.positionAfter(0);
    QSet<QString> notes{document.topic.title, document.topic.question};
    if (start->contents().owners != rulesOf(table.game).emptyBoard(table)->contents().owners)
        notes << QString::fromStdString(start->text(0));
    for (std::vector<MoveTree::Node> pending{MoveTree::root}; !pending.empty();) {
        const MoveTree::Node node = pending.back();
        pending.pop_back();
        const Annotation& note = record.tree().annotation(node);
        notes << QString::fromStdString(note.comment + std::string(signOf(note.rating)));
        for (const Spot spot : note.highlighted)
            notes << QString::number(spot);
        std::ranges::copy(record.tree().children(node), std::back_inserter(pending));
    }
    for (const Match& position : document.extraPositions)
        notes += notesIn(position);
    return notes;
}

/// Whether the game has ended, or has been played on its main line. Variations do not count.
bool hasBeenPlayed(const Match& match) {
    GameRecord mainLine(match.record.table());
    for (const Ply& ply : std::span(match.record.plies()).subspan(mainLine.size()))
        mainLine.play(ply.move);
    return match.position().isOver() || !Match(match.setup, mainLine).isUntouched();
}

} // namespace

MoveWatch::MoveWatch(const net::Mirror& mirror) : m_isAwaiting(mirror.hasUnconfirmedMove()) {
    connect(&mirror, &net::Mirror::changed, this, [this, &mirror] {
        const bool wasAwaiting = std::exchange(m_isAwaiting, mirror.hasUnconfirmedMove());
        m_hasSeenOne = m_hasSeenOne || (m_isAwaiting && !wasAwaiting);
    });
}

ShowWatch::ShowWatch(const Router& router, const GameSession* game) {
    connect(&router, &Router::pageChanged, this, [this, &router, game] {
        const auto* route = std::get_if<GameRoute>(&router.route());
        if (route && route->game.get() == game && Subject::cover() == Subject::Cover::None)
            m_hasSeenOne = true;
    });
}

QList<HiddenGame> HiddenGame::allOf(const Subject& app) {
    const bool isCovered =
        Subject::cover() != Subject::Cover::None && Subject::cover() != Subject::Cover::Help;
    const QString behind = (isCovered ? app.top() : app.page()).metaObject()->className();
    QList<HiddenGame> hidden;
    for (const GamePtr& session : app.games()) {
        if (session == app.game() && app.page().isVisible() && !isCovered)
            continue;
        const net::Mirror* mirror = Subject::mirrorOf(*session);
        hidden << HiddenGame{session, session->match(), behind,
                             std::make_shared<ShowWatch>(app.window().router(), session.get()),
                             mirror ? std::make_shared<MoveWatch>(*mirror) : nullptr};
    }
    return hidden;
}

void auditWaiting(const QList<HiddenGame>& before, const QList<HiddenGame>& after) {
    for (const HiddenGame& earlier : before)
        for (const HiddenGame& later : after)
            if (earlier.session.lock() == later.session.lock())
                auditWaiting(earlier, later);
}

QList<ExpectedFile> ExpectedFile::allOf(const Subject& app) {
    QList<ExpectedFile> files;
    for (const GamePtr& game : app.games())
        files << ExpectedFile{game->file().path(), game->file().originalPath(), game->match()};
    if (const AnalysisPtr analysis = app.analysis(); analysis && analysis->file().exists())
        files << ExpectedFile{analysis->file().path(), {}, analysis->board().document()};
    return files;
}

void auditFiles(const QList<ExpectedFile>& files) {
    for (const auto& [path, originalPath, match] : files) {
        if (!path.isEmpty()) {
            if (!areSame(readMatch(path), match))
                require(false, "the file is not the record:\n" + contentsOf(path) + encodeMatch(match));
        } else if (hasBeenPlayed(match)) {
            require(QFileInfo::exists(originalPath), "a game that was played has no file");
            require(haveSameMainLine(readMatch(originalPath), match), "a game has gone on, and has no file");
        }
    }
}

void NoteAudit::check(const Subject& app) {
    const AnalysisPtr analysis = app.analysis();
    if (!analysis || analysis->file().exists())
        return;
    const QSet<QString> notes = notesIn(analysis->board().document());
    require(m_firstNotes.try_emplace(analysis, notes).first->second.contains(notes),
            "something was written or drawn, and has no file");
}

} // namespace puntigato::test
