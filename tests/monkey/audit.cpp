#include "monkey/audit.h"

#include "monkey/require.h"
#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "support/pixels.h"
#include "ui/analysis/analysis_page.h"
#include "ui/game/game_page.h"
#include "ui/game/score_card.h"

#include <QApplication>
#include <QBackingStore>
#include <QListView>

namespace puntigato::test {
namespace {

void requireSays(const QString& text, const QString& part) {
    if (!text.contains(part))
        require(false, QString("'%1' should say '%2'").arg(text, part));
}

PositionPtr replay(const GameRecord& record, int plies) {
    PositionPtr position = startOf(record.table());
    for (const Ply& ply : std::span(record.plies()).first(plies)) {
        if (position->refusal(ply.move) || position->turn() != ply.seat)
            require(false, "the record holds an illegal move");
        position = position->after(ply.move);
    }
    const auto forfeiter = plies == record.ply() ? record.position()->forfeiter() : std::nullopt;
    return forfeiter ? position->afterForfeit(*forfeiter, record.position()->forfeit()) : position;
}

void auditBoard(const BoardScene& scene, const Cursor& cursor, const Position& truth) {
    const Referee& referee = cursor.referee();
    const Position& drawn = *scene.state().position;
    require(drawn.legalMoves() == truth.legalMoves() && drawn.turn() == truth.turn() &&
                drawn.outcome() == truth.outcome(),
            QString::fromStdString("the board has " + drawn.text(0) + ", and the record " + truth.text(0)));
    require(!scene.state().acceptsMove || cursor.awaitsPerson(), "the board invites a move out of turn");
    if (cursor.ply() == 0)
        return;
    const Setup& setup = referee.setup();
    const Ply& last = referee.record().plies()[cursor.ply() - 1];
    require(!scene.state().lastTurn.empty() && scene.state().lastTurn.back() == last.move,
            "the last move is not highlighted");
    requireSays(scene.spotInfo(last.move).name, setup.game == Game::Puntito
                                                    ? setup.players[last.seat].name.text()
                                                    : setup.badges()[last.seat]);
}

void auditCards(const GamePage& page, const Referee& referee, const Position& truth) {
    auto cards = page.findChildren<ScoreCard*>();
    cards.removeIf([](const ScoreCard* card) { return card->isHidden(); });
    const Setup& setup = referee.setup();
    require(cards.size() == setup.seats(), "there is not one card a player");
    for (Seat seat = 0; seat < setup.seats(); ++seat) {
        const int score = setup.game == Game::Puntito ? truth.score(seat) : referee.tally().wins(seat);
        requireSays(cards[seat]->text(), setup.players[seat].name.text() + QString(": %1 ").arg(score));
    }
}

void auditList(const QAbstractItemModel& list, const GameRecord& record) {
    require(list.rowCount() == record.ply(), "there is not one row a move");
    if (const int last = record.ply() - 1; last >= 0)
        requireSays(list.index(last, 0).data().toString(),
                    describe(record.table(), record.plies()[last].move));
}

void auditHeadline(const QString& headline, const Cursor& cursor, const Position& truth) {
    const Referee& referee = cursor.referee();
    const bool diceMayBeRolling = referee.record().ply() == 0 && !referee.match().rolls.empty();
    if (const auto outcome = truth.outcome()) {
        const Player& leader = referee.setup().players[outcome->leaders.front()];
        const bool maySpeakToWinner = !outcome->isDraw() && !leader.person.isEmpty();
        requireSays(headline,
                    maySpeakToWinner ? leader.name.text() : describeOutcome(referee.setup(), *outcome));
    } else if (const Player& mover = referee.setup().players[truth.turn()]; !diceMayBeRolling)
        requireSays(headline, cursor.awaitsPerson() && !mover.name.isYou() ? mover.name.text()
                                                                           : describeWhoseTurn(mover));
}

void auditAnalysis(const AnalysisPage& page, const Match& kept) {
    const Exhibit shown = page.exhibit().value();
    const GameRecord& record = shown.match.record;
    const PositionPtr truth = replay(record, record.ply());
    auditBoard(*page.findChild<BoardView*>()->board(), *page.gameCursor(), *truth);
    require(
        std::ranges::none_of(shown.marks.values,
                             [&](const MoveValue& value) { return truth->refusal(value.move).has_value(); }),
        "a move that is not free has a value");
    require(page.findChild<QListView*>("moves")->model()->rowCount() >=
                record.tree().size() - record.compulsoryMoveCount() + 1,
            "there is not one row a move");
    // The verdicts of a review add to the tree on show, but are not saved.
    const bool hasVerdicts = page.findChild<QWidget*>("graph")->isVisible();
    require(record.tree().size() == kept.record.tree().size() &&
                (hasVerdicts ? record.tree().annotationSize() >= kept.record.tree().annotationSize()
                             : record.tree().annotationSize() == kept.record.tree().annotationSize()),
            "the tree on show is not the one that is kept");
}

void auditClassTime(const Subject& app) {
    const Services& model = app.driver().services;
    const QString page = QString(app.page().metaObject()->className()).section("::", -1);
    const auto* pupil = model.rooms.role<net::PupilRole>();
    if (model.classes.hasSeatedPupils() || (pupil && pupil->room().hasClass())) {
        require(!QStringList{"HomePage", "MyGamesPage", "NetworkPage", "TeacherPage", "TournamentPage",
                             "NewClassPage"}
                     .contains(page),
                "a pupil has reached " + page + " during class");
        require(!app.window().findChild<QAction*>("choosePerson")->isEnabled(),
                "a pupil can become somebody else");
    }
    if (model.classes.hasSeatedPupils() && model.classes.current()->settings.barred.contains(Help::Hint))
        require(page != "AnalysisPage" && page != "ReviewPage" &&
                    (!app.board() || app.board()->board()->marks().values.empty()),
                "a pupil is shown values while hints are barred");
}

} // namespace

void auditScreen(const Subject& app) {
    require(!app.page().session() || app.page().session()->isOpen(), "a closed game is on show");
    require(!app.driver().shows("dismissNotices"), "the program could not read back what it had stored");
    auditClassTime(app);
    if (!app.page().isVisible())
        return;
    if (const auto* analysis = qobject_cast<AnalysisPage*>(&app.page()))
        return auditAnalysis(*analysis, app.analysis()->match());
    const auto* page = qobject_cast<GamePage*>(&app.page());
    if (!page)
        return;

    const Referee& referee = app.game()->referee();
    const Cursor& cursor = app.driver().cursor();
    const PositionPtr truth = replay(referee.record(), cursor.ply());
    auditBoard(*page->findChild<BoardView*>()->board(), cursor, *truth);
    auditCards(*page, referee, *truth);
    auditList(*page->findChild<QListView*>()->model(), referee.record());
    auditHeadline(app.driver().text("headline", page), cursor, *truth);
    requireSays(app.window().windowTitle(), titleOf(referee.setup().game));
    require(page->findChild<QWidget*>("undo")->isEnabled() == referee.canUndo() &&
                app.window().findChild<QAction*>("undoMove")->isEnabled() == referee.canUndo() &&
                app.window().findChild<QAction*>("redoMove")->isEnabled() == referee.canRedo() &&
                page->findChild<QWidget*>("playAgain")->isVisible() ==
                    (truth->isOver() && referee.canRematch()) &&
                page->findChild<QWidget*>("backToGame")->isVisible() == cursor.isLookingBack(),
            "the buttons are not those of this position");
}

void auditFocus() {
    // An open menu gets the keys, even while Qt still names a submenu that has closed as the focus.
    const QWidget* popup = QApplication::activePopupWidget();
    const QWidget* focus = popup ? popup->focusWidget() : QApplication::focusWidget();
    if (!focus || focus->isVisible())
        return;
    QStringList owners;
    for (const QWidget* widget = focus; widget; widget = widget->parentWidget())
        owners << widget->metaObject()->className();
    require(false, "the keyboard is on a hidden " + owners.join(" in "));
}

void auditPixels(BoardView& board) {
    const QWidget& window = *board.window();
    const auto* store = dynamic_cast<QImage*>(window.backingStore()->paintDevice());
    if (!store || store->size() != window.size())
        return;
    const QImage left = partOf(*store, *board.viewport());
    const QImage fresh = paintedAfresh(*board.viewport());
    const int stale = pixelsApart(left, fresh);
    if (stale < 12)
        return;
    left.save("monkey-left.png");
    fresh.save("monkey-fresh.png");
    require(false, QString("%1 pixels of the board are stale: see monkey-*.png").arg(stale));
}

} // namespace puntigato::test
