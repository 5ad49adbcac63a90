// What the monkey does on a page with a board.
#include "monkey/monkey.h"
#include "monkey/require.h"

#include <QWindow>

namespace puntigato::test {
namespace {

/// Whether the page has a game that would accept a move. A room's game accepts none while it waits for its
/// link, its players, its teacher or the confirmation of the last move.
bool isUnderWay(const Subject& app) {
    const net::Mirror* mirror = app.mirror();
    return app.game() && (!mirror || (mirror->takesRequests() && !mirror->hasUnconfirmedMove()));
}

} // namespace

void Monkey::playMove() {
    if (m_app->mirror()) {
        // A message that is still on its way from the room could arrive before the move, so it is delivered
        // first.
        m_world.catchUp();
        if (!m_app->board() || Subject::cover() != Subject::Cover::None)
            return;
    }
    const BoardView& view = *m_app->board();
    const PositionPtr position = view.board()->state().position;
    if (position->isOver())
        return m_app->game() && oneIn(3) ? press(Qt::CTRL | Qt::Key_N) : clickControl();
    const Move move = m_random.pick(position->legalMoves());
    const QPoint point = view.mapFromScene(view.board()->areaOf(move).center());
    if (!view.viewport()->rect().contains(point))
        return gesture();

    const bool mustBePlayed = isUnderWay(*m_app) && view.isVisible() &&
                              m_app->driver().cursor().awaitsPerson() && !m_app->warnsOfGifts();
    std::vector<Move> played;
    const QObject listener;
    if (mustBePlayed)
        QObject::connect(&m_app->game()->referee(), &Referee::moved, &listener,
                         [&](const Ply& ply) { played.push_back(ply.move); });
    m_trail.note("play " + QString::fromStdString(position->notation(move)));
    QTest::mouseClick(view.window()->windowHandle(), Qt::LeftButton, {},
                      view.viewport()->mapTo(view.window(), point));
    if (mustBePlayed && m_app->mirror())
        m_world.waitUntil([&] { return !played.empty(); });
    require(!mustBePlayed || (!played.empty() && played.front() == move),
            "a click on a free move did not play it");
}

void Monkey::typeMove() {
    const BoardScene& scene = *m_app->board()->board();
    if (const auto move = scene.spotInfo(m_random.below(scene.spotCount())).move)
        type(QString::fromStdString(scene.state().position->notationOfSpot(*move)));
    if (!oneIn(4))
        press(Qt::Key_Return);
}

/// A click, a drag, a hover or a turn of the wheel, anywhere on the board.
void Monkey::gesture() {
    const QWidget& viewport = *m_app->board()->viewport();
    QWindow* window = viewport.window()->windowHandle();
    const QRect area(viewport.mapTo(viewport.window(), QPoint()), viewport.size());
    const QPoint from = m_hand.pointIn(area);
    const QPoint to = m_hand.pointIn(area & QRect(from - QPoint(90, 90), QSize(180, 180)));
    const int kind = m_random.below(10);
    m_trail.note(QString("gesture %1 from %2,%3").arg(kind).arg(from.x()).arg(from.y()));
    if (kind < 4) {
        m_hand.click(m_app->top(), from, oneIn(8) ? Qt::RightButton : Qt::LeftButton);
    } else if (kind < 7) {
        QTest::mousePress(window, Qt::LeftButton, {}, from);
        QTest::mouseMove(window, to);
        if (oneIn(8))
            press(Qt::CTRL | Qt::Key_Z);
        QTest::mouseRelease(window, Qt::LeftButton, {}, to);
    } else if (kind < 9) {
        QTest::mouseMove(window, from);
    } else {
        const QPoint turn(0, oneIn(3) ? 120 : -120);
        QWheelEvent wheel(from, window->mapToGlobal(from), {}, turn, {},
                          oneIn(2) ? Qt::ControlModifier : Qt::NoModifier, Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &wheel);
    }
}

/// Finishes the background jobs, and acts before their replies are delivered. The replies then arrive too
/// late, or in the middle of a click.
void Monkey::outrunMachine() {
    m_trail.note("jobs end");
    m_world.endJobs();
    oneIn(2) ? gesture() : pressShortcut();
}

/// If it is a machine's turn, on this computer or at a room's host, waits for its move. Fails if none comes.
void Monkey::waitForMachine() {
    m_trail.note("wait");
    m_world.catchUp();
    if (!isUnderWay(*m_app))
        return;
    const GamePtr game = m_app->game();
    const Referee& referee = game->referee();
    if (referee.isPaused() || referee.position()->isOver() || !referee.match().mover().isMachine())
        return;
    const PositionPtr before = referee.position();
    require(m_world.waitUntil([&] { return referee.position() != before; }), "the machine does not move");
}

void Monkey::resign() {
    m_trail.note("resign");
    m_app->trigger("resign");
    if (oneIn(2))
        press(Qt::CTRL | Qt::Key_R);
}

} // namespace puntigato::test
