#include "ui/board/board_picture.h"

#include "model/play/phrases.h"
#include "ui/board/game_faces.h"
#include "ui/theme/drawing.h"

#include <QPainter>
#include <QPainterPath>

namespace puntigato {
namespace {

std::unique_ptr<BoardScene> stillScene(const Setup& setup, const BoardState& state, const Look& look) {
    auto scene = faceOf(setup.game).makeScene(setup, look);
    scene->setState(state);
    return scene;
}

} // namespace

void paintPicture(QPainter& painter, const QRectF& area, const BoardScene& scene) {
    const QRectF board = scene.sceneRect();
    const qreal scale = std::min(area.width() / board.width(), area.height() / board.height());
    QRectF shown(QPointF(), area.size() / scale);
    shown.moveCenter(board.center());
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-board.center());
    scene.paintPaper(painter, shown);
    scene.paintBoard(painter, shown.toAlignedRect());
    painter.restore();
}

void paintPicture(QPainter& painter, const QRectF& area, const Setup& setup, const BoardState& state,
                  const Look& look) {
    paintPicture(painter, area, *stillScene(setup, state, look));
}

QImage imageOf(const Setup& setup, const PositionPtr& position, const Look& look) {
    constexpr int longestSide = 1600;
    constexpr int captionHeight = 110;
    const auto scene = stillScene(setup, {position}, look);
    const QSize board = scene->sceneRect()
                            .size()
                            .scaled(longestSide, longestSide, Qt::KeepAspectRatio)
                            .toSize()
                            .expandedTo({longestSide / 2, 0});
    QImage image(board + QSize(0, captionHeight), QImage::Format_RGB32);
    image.fill(look.theme->paper);
    QPainter painter(&image);
    paintPicture(painter, QRect({}, board), *scene);
    QFont font = painter.font();
    font.setPixelSize(captionHeight / 2);
    painter.setFont(resized(font, 1, QFont::Bold));
    painter.setPen(look.theme->ink);
    drawFittedText(painter, QRectF(20, board.height(), board.width() - 40, captionHeight),
                   captionOf(setup, *position), Qt::AlignHCenter);
    return image;
}

QString captionOf(const Setup& setup, const Position& position) {
    if (position.isOver())
        return describeState(setup, position);
    return QString("%1 (%2)").arg(turnOf(setup.players[position.turn()]), setup.badges()[position.turn()]);
}

void BoardPicture::setGame(Game game, bool withNumbers) {
    m_game = game;
    m_numbers = withNumbers;
    update();
}

void BoardPicture::paintEvent(QPaintEvent* /*event*/) {
    const Match match = sampleMatch(m_game);
    const Theme& theme = currentTheme();
    const BoardState state{
        match.record.position(), {}, match.rolls.empty() ? std::nullopt : std::optional(match.rolls.back())};
    QPainterPath frame;
    frame.addRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 10, 10);
    QPainter painter(this);
    painter.setClipPath(frame);
    paintPicture(painter, rect(), match.setup, state, {.theme = &theme, .numbers = m_numbers});
    painter.setClipping(false);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(frame, QPen(theme.border, 1));
}

} // namespace puntigato
