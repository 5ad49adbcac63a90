#include "play/notation/import.h"

#include "play/notation/diagram.h"
#include "play/notation/move_list.h"
#include "play/referee/phrases.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

bool isPosition(const TextLine& line) {
    return !line.text.trimmed().startsWith('#') && startsWithPosition(line);
}

/// A mail program may have wrapped the one-line position at `lines[at]` over several lines, which this
/// function joins again. If the position's line goes on with the word "moves" and a list of moves, the
/// function instead splits the list off into a line of its own.
void rejoinWrappedPosition(QList<TextLine>& lines, qsizetype at) {
    static const QRegularExpression rest(R"(^[./\d ]++$)");
    static const QRegularExpression ending(R"( \d$)");
    TextLine& line = lines[at];
    if (const qsizetype moves = line.text.indexOf(" moves ", 0, Qt::CaseInsensitive); moves >= 0) {
        const TextLine list{line.number, line.text.sliced(moves + 7)};
        line.text.truncate(moves);
        lines.insert(at + 1, list);
        return;
    }
    for (qsizetype next = at + 1;
         next < std::min(lines.size(), at + 8) && !line.text.trimmed().contains(ending) &&
         lines[next].text.trimmed().contains(rest);
         ++next)
        line.text += ' ' + std::exchange(lines[next].text, {});
}

/// Which notation a text is in, and where that notation starts.
struct NotationStart {
    ImportResult::Form form;
    /// The index of the line of text on which the position, diagram or list of moves begins. Any title is
    /// above that line.
    qsizetype firstLineIndex;
    /// The game and board, if a heading such as "puntito 6x6" comes before that line.
    std::optional<Table> tableFromHeading;
};

NotationStart findNotation(const QList<TextLine>& lines) {
    std::optional<Table> tableFromHeading;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (const auto table = readGameHeading(lines[at]))
            tableFromHeading = table;
        else if (isPosition(lines[at]))
            return NotationStart{ImportResult::Form::Position, at, tableFromHeading};
        else if (startsDiagram(lines, at))
            return NotationStart{ImportResult::Form::Diagram, at, tableFromHeading};
        else if (mayStartMoveList(lines[at], tableFromHeading ? tableFromHeading->game : mainGame))
            return NotationStart{ImportResult::Form::Moves, at, tableFromHeading};
    }
    if (!tableFromHeading)
        throw Problem(
            Text::tr("No es una partida de Puntigato, ni una posición, una lista de jugadas o un diagrama."));
    return {ImportResult::Form::Moves, lines.size(), tableFromHeading};
}

/// Looks for a board size, such as "6x6" or "puntito 6x6", at the start of `lines[first]` or of an earlier
/// line. If there is one, removes it from its line, and returns a `Table` for Puntito on a board of that
/// size.
std::optional<Table> extractBoardSize(QList<TextLine>& lines, qsizetype first) {
    static const QRegularExpression size("^ *+(?:" + idOf(mainGame) +
                                             R"( )?(\d{1,3} ?[x×] ?\d{1,3})(?:[:,.]| |$))",
                                         QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = std::min(first, lines.size() - 1); at >= 0; --at) {
        if (const auto found = size.match(lines[at].text); found.hasMatch()) {
            lines[at].text.remove(0, found.capturedEnd());
            return readGameHeading({lines[at].number, idOf(mainGame) + ' ' + found.captured(1)});
        }
    }
    return std::nullopt;
}

ImportResult readNotationAt(QList<TextLine>& lines, const NotationStart& start,
                            const ImportDefaults& defaults) {
    if (start.form == ImportResult::Form::Diagram)
        return readDiagram(lines, start.firstLineIndex, start.tableFromHeading, defaults.mover);
    if (start.form == ImportResult::Form::Moves) {
        const auto tableFromHeading =
            start.tableFromHeading ? start.tableFromHeading : extractBoardSize(lines, start.firstLineIndex);
        return {start.form, readMoves(lines.sliced(start.firstLineIndex), tableFromHeading, defaults.board),
                tableFromHeading.has_value()};
    }
    rejoinWrappedPosition(lines, start.firstLineIndex);
    const GameRecord record =
        readMoves(lines.sliced(start.firstLineIndex + 1),
                  readPositionText(lines[start.firstLineIndex], start.tableFromHeading), {});
    return {record.size() > 0 ? ImportResult::Form::Moves : ImportResult::Form::Position, record};
}

} // namespace

Match ImportResult::match() const {
    Setup setup = setupWithUnnamedPeople(record.table());
    for (Seat seat = 0; seat < setup.seats() && names.size() == setup.seats(); ++seat)
        if (const Name name(names[seat]); !nameFault(name, setup.players))
            setup.players[seat].name = name;
    Match match(setup, record, MatchPurpose::Analysis);
    match.topic.title = title;
    return match;
}

QString ImportResult::summary() const {
    const QString game = titleOf(record.table().game);
    switch (form) {
    case Form::Position: return Text::tr("Una posición de %1.").arg(game);
    case Form::Moves: return Text::tr("Una lista de %n jugada(s) de %1.", nullptr, record.size()).arg(game);
    case Form::Diagram: return Text::tr("Un diagrama de %1.").arg(game);
    }
    Q_UNREACHABLE();
}

QString ImportResult::unreadTextWarning() const {
    return firstUnreadLineNumber
               ? Text::tr("El diagrama termina antes de la línea %1: lo que sigue queda sin leer.")
                     .arg(*firstUnreadLineNumber)
               : QString();
}

void checkNotation(const QString& text) {
    findNotation(splitIntoTextLines(text));
}

ImportResult readNotation(const QString& text, const ImportDefaults& defaults) {
    QList<TextLine> lines = splitIntoTextLines(text);
    const NotationStart start = findNotation(lines);
    ImportResult import = readNotationAt(lines, start, defaults);
    for (const TextLine& line : lines.first(start.firstLineIndex)) {
        const QString words = line.withoutComment().simplified();
        if (import.title.isEmpty() && import.names.isEmpty() &&
            std::ranges::any_of(words, [](QChar c) { return c.isLetter(); }) && !readGameHeading(line))
            import.title = withoutLineBreaks(words.left(MatchTopic::maxTitleLength)).trimmed();
    }
    return import;
}

} // namespace puntigato
