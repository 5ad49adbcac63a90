#include "play/notation/text_lines.h"

#include "play/notation/written_move.h"
#include "play/referee/phrases.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

const QRegularExpression& positionPattern() {
    static const QRegularExpression pattern(
        R"(^[#"«“ ]*+(?:position fen )?(\d{1,3}) ?[x×] ?(\d{1,3}) ([.\d]++/\S*+ [^"»”#]++))",
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

QString toPlainCharacters(QStringView typed) {
    constexpr int tabStop = 8;
    QString text;
    for (const QChar c : typed) {
        if (c == '\t')
            text += QString(tabStop - text.size() % tabStop, ' ');
        else if (c == u'…')
            text += "...";
        else if (c.category() == QChar::Punctuation_Dash || c == u'−')
            text += '-';
        else if (c.category() != QChar::Other_Format)
            text += c.isSpace() ? QChar(' ') : c;
    }
    return text;
}

} // namespace

QString TextLine::withoutComment() const {
    return QString(text).replace("|###", "| 0 ").section('#', 0, 0);
}

Problem TextLine::problemHere(const QString& cause) const {
    return Problem::withLocation(Text::tr("línea %1").arg(number), cause);
}

void checkNotationLength(const QString& text) {
    constexpr qsizetype maxNotationLength = 100'000;
    if (text.size() > maxNotationLength)
        throw Problem(Text::tr("El texto es demasiado largo para ser una partida: pasa de %1 letras.")
                          .arg(maxNotationLength));
}

QList<TextLine> splitIntoTextLines(const QString& text) {
    checkNotationLength(text);
    QList<TextLine> lines;
    for (const QString& line : QString::fromUtf8(text.toUtf8()).split(QRegularExpression("\\R")))
        lines << TextLine{static_cast<int>(lines.size()) + 1,
                          isCodeFence(line) ? QString() : toPlainCharacters(line)};
    return lines;
}

QString gameHeadingOf(const Table& table) {
    const QString line = idOf(table.game) + ' ' + QString::fromStdString(notation(table.board));
    return table.seats == 2 ? line : line + ", " + Text::tr("%1 jugadores").arg(table.seats);
}

std::optional<Table> readGameHeading(const TextLine& line) {
    static const QRegularExpression pattern("^#? ?(" + textForEachGame(idOf).join('|') +
                                                R"() (\d{1,3} ?[x×] ?\d{1,3})(?:, ?(\d) \p{L}+)?$)",
                                            QRegularExpression::CaseInsensitiveOption);
    const auto found = pattern.match(line.text.simplified());
    if (!found.hasMatch())
        return std::nullopt;
    try {
        const Game game = readGame(found.captured(1));
        const int seats = found.hasCaptured(3) ? found.captured(3).toInt() : 2;
        checkSeatCount(game, seats);
        return Table{game, readBoard(game, found.captured(2)), seats, 0};
    } catch (const Problem& problem) {
        throw line.problemHere(problem.message());
    }
}

bool startsWithPosition(const TextLine& line) {
    return line.text.simplified().contains(positionPattern());
}

Table readPositionText(const TextLine& line, const std::optional<Table>& tableFromHeading) {
    const auto found = positionPattern().match(line.text.simplified());
    const QString size = found.captured(1) + 'x' + found.captured(2);
    const QString parts = found.captured(3).trimmed();
    const Game game = size == "3x3" && parts.indexOf('/') == 3 ? Game::Classic : mainGame;
    int seats = rulesOf(game).seats.min;
    for (const QChar sign : parts)
        if (rulesOf(game).seats.contains(sign.digitValue()))
            seats = std::max(seats, sign.digitValue());
    Table table{};
    try {
        table = tableFromHeading ? *tableFromHeading : Table{game, readBoard(game, size), seats, 0};
        table.start = readPositionEvenIfUnreachable(table, QString(size + ' ' + parts).toStdString());
    } catch (const Problem& problem) {
        throw line.problemHere(problem.message());
    }
    ImpossiblePosition::throwIfImpossible(table, line);
    return table;
}

void ImpossiblePosition::throwIfImpossible(const Table& table, const TextLine& line) {
    if (const auto flaw = table.start->whyUnreachable())
        throw ImpossiblePosition(line.problemHere(explain(setupWithUnnamedPeople(table), *flaw)), table);
}

} // namespace puntigato
