#include "ui/board/board_picture.h"

#include "play/referee/phrases.h"
#include "ui/board/game_presentation.h"
#include "ui/theme/drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace puntigato {
namespace {

std::unique_ptr<BoardScene> makeStaticScene(const Setup& setup, const BoardState& state,
                                            const BoardStyle& boardStyle) {
    auto scene = presentationOf(setup.game).makeScene(setup, boardStyle);
    scene->setState(state);
    return scene;
}

} // namespace

void paintBoardPicture(QPainter& painter, const QRectF& area, const BoardScene& scene) {
    const QRectF board = scene.sceneRect();
    const qreal scale = std::min(area.width() / board.width(), area.height() / board.height());
    QRectF shown(QPointF(), area.size() / scale);
    shown.moveCenter(board.center());
    painter.save();
    painter.setClipRect(area, painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-board.center());
    scene.paintPaperBackground(painter, shown);
    scene.paintBoard(painter, shown.toAlignedRect());
    painter.restore();
}

void paintBoardPicture(QPainter& painter, const QRectF& area, const Setup& setup, const BoardState& state,
                       const BoardStyle& boardStyle) {
    paintBoardPicture(painter, area, *makeStaticScene(setup, state, boardStyle));
}

QImage imageOf(const Exhibit& exhibit, const BoardStyle& boardStyle) {
    constexpr int maxBoardSidePixels = 1600;
    constexpr int captionHeight = 110;
    constexpr int margin = 20;
    const Match& match = exhibit.match;
    const auto scene = makeStaticScene(match.setup, {match.record.position(), exhibit.lastTurn}, boardStyle);
    scene->setMarks(exhibit.marks);
    const QSize board = scene->sceneRect()
                            .size()
                            .scaled(maxBoardSidePixels, maxBoardSidePixels, Qt::KeepAspectRatio)
                            .toSize()
                            .expandedTo({maxBoardSidePixels / 2, 0});
    QFont font;
    font.setPixelSize(captionHeight / 2);
    const QFont bold = scaledFont(font, 1, QFont::Bold);
    constexpr int centred = Qt::AlignHCenter | Qt::TextWordWrap;
    const QRect room(margin, margin, board.width() - 2 * margin, maxBoardSidePixels);
    const auto heightOf = [&](const QString& text, const QFont& in) {
        return text.isEmpty() ? 0 : QFontMetrics(in).boundingRect(room, centred, text).height() + margin;
    };
    const int titleHeight = heightOf(match.topic.title, bold);
    const int top = titleHeight + heightOf(match.topic.question, font);
    QImage image(board + QSize(0, top + captionHeight), QImage::Format_RGB32);
    image.fill(boardStyle.theme->paper);
    QPainter painter(&image);
    paintBoardPicture(painter, QRect({0, top}, board), *scene);
    painter.setPen(boardStyle.theme->ink);
    painter.setFont(font);
    painter.drawText(room.translated(0, titleHeight), centred, match.topic.question);
    painter.setFont(bold);
    painter.drawText(room, centred, match.topic.title);
    drawFittedText(painter, QRectF(margin, top + board.height(), room.width(), captionHeight),
                   QString(captionOf(match.setup, match.position()) + "     " +
                           describeScores(match.setup, match.position()))
                       .trimmed(),
                   Qt::AlignHCenter);
    return image;
}

QString captionOf(const Setup& setup, const Position& position) {
    if (position.isOver())
        return describeState(setup, position);
    return QString("%1 (%2)").arg(describeWhoseTurn(setup.players[position.turn()]),
                                  setup.badges()[position.turn()]);
}

void BoardPicture::setSampleGame(Game game) {
    m_sampleGame = game;
    update();
}

void BoardPicture::setMatch(std::optional<Match> match, std::vector<Move> lastTurn) {
    m_match = std::move(match);
    m_lastTurn = std::move(lastTurn);
    update();
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    const std::optional<Match> match = m_sampleGame ? makeSampleMatch(*m_sampleGame) : m_match;
    const Theme& theme = currentTheme();
    QPainterPath frame;
    frame.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    QPainter painter(this);
    painter.setClipPath(frame);
    if (match)
        paintBoardPicture(painter, rect(), match->setup,
                          {match->record.position(), m_lastTurn,
                           match->rolls.empty() ? std::nullopt : std::optional(match->rolls.back())},
                          {.theme = &theme, .numbers = !m_sampleGame, .dice = !match->rolls.empty()});
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(frame, QPen(theme.border, 1));
}

} // namespace puntigato
