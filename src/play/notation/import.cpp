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

/// Rejoins the position at `lines[at]` if a mail program has wrapped it over several lines. If the position
/// is followed by "moves …" instead, those moves are put on a line of their own.
void unwrapPosition(QList<TextLine>& lines, qsizetype at) {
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
    /// The index of the first line of the position, diagram or moves. Any title is above it.
    qsizetype first;
    std::optional<Table> named; ///< The game and board, if a line above names them.
};

NotationStart findNotation(const QList<TextLine>& lines) {
    std::optional<Table> named;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (const auto table = readGameHeading(lines[at]))
            named = table;
        else if (isPosition(lines[at]))
            return NotationStart{ImportResult::Form::Position, at, named};
        else if (startsDiagram(lines, at))
            return NotationStart{ImportResult::Form::Diagram, at, named};
        else if (mayStartMoveList(lines[at], named ? named->game : mainGame))
            return NotationStart{ImportResult::Form::Moves, at, named};
    }
    if (!named)
        throw Problem(
            Text::tr("No es una partida de Puntigato, ni una posición, una lista de jugadas o un diagrama."));
    return {ImportResult::Form::Moves, lines.size(), named};
}

/// Finds a board size, such as "6x6", at the start of the first line of moves or of a line above it. Removes
/// the size from that line, and returns a Puntito table of that size.
std::optional<Table> extractBoardSize(QList<TextLine>& lines, qsizetype first) {
    static const QRegularExpression size(R"(^ *+(\d{1,3} ?[x×] ?\d{1,3})(?:[:,.]| |$))",
                                         QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = std::min(first, lines.size() - 1); at >= 0; --at) {
        if (const auto found = size.match(lines[at].text); found.hasMatch()) {
            lines[at].text.remove(0, found.capturedEnd());
            return readGameHeading({lines[at].number, idOf(mainGame) + ' ' + found.captured(1)});
        }
    }
    return std::nullopt;
}

ImportResult readBody(QList<TextLine>& lines, const NotationStart& start, const ImportDefaults& defaults) {
    if (start.form == ImportResult::Form::Diagram)
        return readDiagram(lines, start.first, start.named, defaults.mover);
    if (start.form == ImportResult::Form::Moves) {
        const auto named = start.named ? start.named : extractBoardSize(lines, start.first);
        return {start.form, readMoves(lines.sliced(start.first), named, defaults.board), named.has_value()};
    }
    unwrapPosition(lines, start.first);
    const GameRecord record =
        readMoves(lines.sliced(start.first + 1), readPositionText(lines[start.first], start.named), {});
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
    return firstUnreadLine
               ? Text::tr("El diagrama termina antes de la línea %1: lo que sigue queda sin leer.")
                     .arg(*firstUnreadLine)
               : QString();
}

void checkNotation(const QString& text) {
    findNotation(splitIntoTextLines(text));
}

ImportResult readNotation(const QString& text, const ImportDefaults& defaults) {
    QList<TextLine> lines = splitIntoTextLines(text);
    const NotationStart start = findNotation(lines);
    ImportResult import = readBody(lines, start, defaults);
    for (const TextLine& line : lines.first(start.first)) {
        const QString words = line.withoutComment().simplified();
        if (import.title.isEmpty() && import.names.isEmpty() &&
            std::ranges::any_of(words, [](QChar c) { return c.isLetter(); }) && !readGameHeading(line))
            import.title = withoutLineBreaks(words.left(MatchTopic::longestTitle)).trimmed();
    }
    return import;
}

} // namespace puntigato
