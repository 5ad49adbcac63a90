#include "ui/sheets/tournament_sheets.h"

#include "play/players/game_profile.h"
#include "school/tournament/placings.h"
#include "school/tournament/proposal.h"
#include "text/dates.h"
#include "text/tr.h"
#include "ui/board/board_picture.h"
#include "ui/cats/cat_drawing.h"
#include "ui/sheets/page.h"
#include "ui/theme/drawing.h"

namespace puntigato {
namespace {

using namespace page;

constexpr int columns = 2;
constexpr int rows = 3;
constexpr int boardsPerPage = columns * rows;

void paintSeating(QPainter& painter, const QRectF& space, const SchoolClass& group, const Round& round) {
    QList<QStringList> lines{
        {Text::tr("Mesa"), Text::tr("Empieza"), Text::tr("Contra"), Text::tr("Resultado")}};
    for (const Pairing& pairing : round.pairings)
        lines << QStringList{
            QString::number(pairing.table), group.nameOf(pairing.first), group.nameOf(pairing.second), {}};
    if (!round.bye.isEmpty())
        lines << QStringList{"—", group.nameOf(round.bye), Text::tr("Descansa"), {}};
    const qreal height = std::min(34.0 * pt, space.height() / static_cast<qreal>(lines.size()));
    constexpr std::array edges{0.0, 0.1, 0.48, 0.86, 1.0};
    for (int line = 0; line < lines.size(); ++line) {
        const qreal top = space.top() + line * height;
        painter.setPen(Qt::black);
        painter.setFont(line == 0 ? fontOf(10, QFont::Bold) : fontOf(0.5 * height / pt));
        for (int column = 0; column < lines[line].size(); ++column)
            drawFittedText(painter,
                           {space.left() + edges.at(column) * space.width(), top,
                            (edges.at(column + 1) - edges.at(column)) * space.width() - 14 * pt, height},
                           lines[line][column]);
        painter.setPen(QPen(Qt::lightGray, 0.6 * pt));
        painter.drawLine(QLineF(space.left(), top + height, space.right(), top + height));
    }
}

void paintTable(QPainter& painter, const QRectF& slot, const SchoolClass& group, const Setup& setup,
                const Pairing& pairing) {
    constexpr qreal line = 17 * pt;
    const QRectF inside = slot.adjusted(8 * pt, 5 * pt, -8 * pt, -6 * pt);
    paintBoardPicture(painter, inside.adjusted(0, line, 0, -2 * line), setup,
                      {Match(setup, 0).record.position()},
                      {.theme = &Theme::print(), .numbers = false, .dice = false, .isForPencilPlay = true});
    painter.setPen(Qt::black);
    painter.setFont(fontOf(12, QFont::Bold));
    drawFittedText(painter, QRectF(inside.topLeft(), QSizeF(inside.width(), line)),
                   Text::tr("Mesa %1").arg(pairing.table));
    painter.setFont(fontOf(10));
    const QStringList names{Text::tr("%1 (empieza)").arg(group.nameOf(pairing.first)),
                            group.nameOf(pairing.second)};
    for (Seat seat = 0; seat < 2; ++seat) {
        const QRectF area(inside.left(), inside.bottom() - (2 - seat) * line, inside.width() - 30 * pt, line);
        const QString mark = rulesOf(setup.game).marks.empty() ? QString() : setup.badges()[seat] + ": ";
        painter.setPen(Qt::black);
        drawFittedText(painter, area, mark + names[seat]);
        paintFrame(painter, {area.right() + 4 * pt, area.top() + pt, 26 * pt, line - 2 * pt});
    }
    paintFrame(painter, slot);
}

void paintDiploma(QPainter& painter, const QPageSize& paper, const SchoolClass& group,
                  const Tournament& tournament, const Placing& placing) {
    constexpr int podiumSize = 3;
    const Theme& theme = Theme::print();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.scale(1.0 / pt, 1.0 / pt);
    const QRectF frame =
        QRectF(QPointF(), paper.size(QPageSize::Point) * pt).adjusted(40 * pt, 40 * pt, -40 * pt, -40 * pt);
    painter.setPen(QPen(theme.accent, 4 * pt));
    painter.drawRoundedRect(frame, 18 * pt, 18 * pt);
    const auto band = [&](qreal from, qreal to) {
        return QRectF(frame.left() + 24 * pt, frame.top() + from * frame.height(), frame.width() - 48 * pt,
                      (to - from) * frame.height());
    };
    const auto write = [&](qreal top, const QString& text, const QFont& font) {
        painter.setPen(Qt::black);
        painter.setFont(font);
        drawFittedText(painter, band(top, top + 0.09), text, Qt::AlignHCenter);
    };
    const std::array honours{Text::tr("Primer puesto"), Text::tr("Segundo puesto"), Text::tr("Tercer puesto"),
                             Text::tr("Por su participación")};
    const int honour = std::min(placing.place - 1, podiumSize);
    write(0.04, Text::tr("Diploma"), fontOf(44, QFont::Bold));
    drawCat(painter, band(0.16, 0.42),
            std::array{Level::Master, Level::Expert, Level::Medium, Level::Novice}.at(honour), Mood::Pleased);
    const QString name = group.pupil(placing.pupil)->wholeName.text();
    write(0.45, name, fontOf(std::min(34.0, 1100.0 / static_cast<qreal>(name.size())), QFont::Bold));
    write(0.54, honours.at(honour), fontOf(24));
    if (honour < podiumSize)
        drawStars(painter, band(0.63, 0.68), podiumSize);
    write(0.69, Text::tr("Torneo de %1 · %2").arg(titleOf(tournament.game), group.settings.name), fontOf(16));
    write(0.73, describeDate(tournament.date.toLocalTime().date()), fontOf(13));
    const QRectF signature = band(0.9, 0.94).adjusted(130 * pt, 0, -130 * pt, 0);
    write(0.87, Text::tr("Firma"), fontOf(10));
    painter.setPen(QPen(Qt::darkGray, 0.6 * pt));
    painter.drawLine(signature.topLeft(), signature.topRight());
}

} // namespace

QByteArray roundPdf(const SchoolClass& group, const Tournament& tournament, int round,
                    const QPageSize& paper) {
    const QList<Pairing>& pairings = tournament.rounds[round].pairings;
    const QString title = Text::tr("Ronda %1 de %2").arg(round + 1).arg(tournament.length);
    const Setup setup = setupWithUnnamedPeople({tournament.game, tournament.board, 2, 0});
    const auto pages = static_cast<int>(1 + (pairings.size() + boardsPerPage - 1) / boardsPerPage);
    return pdfOf(paper, title, pages, [&](QPainter& painter, int index) {
        const QRectF space = begin(painter, paper, title, group.settings.name,
                                   GameAndBoard{tournament.game, tournament.board}.title());
        if (index == 0) {
            paintSeating(painter, space, group, tournament.rounds[round]);
            return;
        }
        const QSizeF step((space.width() + gap) / columns, (space.height() + gap) / rows);
        for (int place = 0;
             const Pairing& pairing : pairings.mid(qsizetype{index - 1} * boardsPerPage, boardsPerPage)) {
            const auto [row, column] = std::div(place++, columns);
            paintTable(painter,
                       {space.topLeft() + QPointF(column * step.width(), row * step.height()),
                        step - QSizeF(gap, gap)},
                       group, setup, pairing);
        }
    });
}

QByteArray diplomasPdf(const SchoolClass& group, const Tournament& tournament, const QPageSize& paper) {
    QList<Placing> placings = placingsOf(tournament);
    placings.removeIf([&](const Placing& placing) {
        return !group.pupil(placing.pupil) || !tookPart(tournament, placing.pupil);
    });
    return pdfOf(paper, Text::tr("Diplomas"), static_cast<int>(placings.size()),
                 [&](QPainter& painter, int index) {
                     paintDiploma(painter, paper, group, tournament, placings[index]);
                 });
}

} // namespace puntigato
