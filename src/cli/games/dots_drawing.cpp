#include "cli/games/dots_drawing.h"

#include "rules/dots/dots_position.h"

namespace puntigato {
namespace {

using namespace dots;

/// Whether the initial is certain to take one column. Terminals disagree on the width of most scripts, and
/// reorder the scripts that run right to left.
bool takesOneColumn(const QString& initial) {
    if (initial.size() != 1 || !initial[0].isLetter() || initial[0].unicode() >= 0x2000)
        return false;
    const QChar::Script script = initial[0].script();
    return script == QChar::Script_Latin || script == QChar::Script_Greek || script == QChar::Script_Cyrillic;
}

/// The three characters that mark each seat's boxes: "(A)", or the player's number if the initial would not
/// fit.
QStringList boxLabelsOf(const Console& console, const Match& match) {
    const QStringList initials = match.setup.badges();
    QStringList circles = initials;
    for (int place = 0; place < match.setup.seats(); ++place) {
        const Seat seat = match.seatInOrder(place);
        const QString sign = takesOneColumn(initials[seat]) ? initials[seat] : QString::number(place + 1);
        circles[seat] = console.withColour('(' + sign + ')', match.setup.players[seat].colour.rgb);
    }
    return circles;
}

QString withoutTrailingSpaces(QString row) {
    while (row.endsWith(' '))
        row.chop(1);
    return row + '\n';
}

} // namespace

void drawDots(Console& console, const Match& match) {
    const auto& position = match.position().as<DotsPosition>();
    const Lattice& lattice = position.lattice();
    const QStringList circles = boxLabelsOf(console, match);
    const auto stroke = [&](Line line, const QString& drawn) {
        const Move move = lattice.move(line);
        const auto owner = move == offBoard ? std::nullopt : position.lineOwner(move);
        if (!owner)
            return QString(drawn.size(), ' ');
        return *owner == nobody ? drawn : console.withColour(drawn, match.setup.players[*owner].colour.rgb);
    };
    const auto circle = [&](Dot corner) {
        const Box box = lattice.box(corner);
        const auto owner = box == outside ? std::nullopt : position.boxOwner(box);
        if (!owner)
            return QString("   ");
        return *owner == nobody ? QString("###") : circles[*owner];
    };

    QStringList legend;
    for (int place = 0; place < match.setup.seats(); ++place) {
        const Seat seat = match.seatInOrder(place);
        legend << QString("%1 %2 = %3")
                      .arg(circles[seat], match.setup.players[seat].name.text(),
                           QString::number(position.score(seat)));
    }
    QString drawing = '\n' + legend.join("   ") + "\n\n";
    for (int x = 1; x <= lattice.size().width; ++x)
        drawing += QString::number(x).rightJustified(4);
    drawing += '\n';
    for (int y = 1; y <= lattice.size().height; ++y) {
        QString dotRow = QString::number(y).rightJustified(2) + ' ';
        QString boxRow = "   ";
        for (int x = 1; x <= lattice.size().width; ++x) {
            dotRow += '+' + stroke({{x, y}, Direction::Horizontal}, "---");
            boxRow += stroke({{x, y}, Direction::Vertical}, "|") + circle({x, y});
        }
        drawing += withoutTrailingSpaces(dotRow) + withoutTrailingSpaces(boxRow);
    }
    console.write(drawing);
}

} // namespace puntigato
