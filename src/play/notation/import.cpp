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
    return !line.text.trimmed().startsWith('#') && holdsPosition(line);
}

/// Puts on one line a position that a mail program has folded, and on the next any "moves" after it.
void unfold(QList<TextLine>& lines, qsizetype at) {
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

struct Survey {
    Import::Form form;
    qsizetype first; ///< Where the title ends.
    std::optional<Table> named;
};

Survey surveyOf(const QList<TextLine>& lines) {
    std::optional<Table> named;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        if (const auto table = readTableLine(lines[at]))
            named = table;
        else if (isPosition(lines[at]))
            return Survey{Import::Form::Position, at, named};
        else if (startsDiagram(lines, at))
            return Survey{Import::Form::Diagram, at, named};
        else if (holdsMoves(lines[at], named ? named->game : mainGame))
            return Survey{Import::Form::Moves, at, named};
    }
    if (!named)
        throw Problem(
            Text::tr("No es una partida de Puntigato, ni una posición, una lista de jugadas o un diagrama."));
    return {Import::Form::Moves, lines.size(), named};
}

/// Takes off a size, such as "6x6", that begins the first line of moves or one above it.
std::optional<Table> takeSize(QList<TextLine>& lines, qsizetype first) {
    static const QRegularExpression size(R"(^ *+(\d{1,3} ?[x×] ?\d{1,3})(?:[:,.]| |$))",
                                         QRegularExpression::CaseInsensitiveOption);
    for (qsizetype at = std::min(first, lines.size() - 1); at >= 0; --at) {
        if (const auto found = size.match(lines[at].text); found.hasMatch()) {
            lines[at].text.remove(0, found.capturedEnd());
            return readTableLine({lines[at].number, idOf(mainGame) + ' ' + found.captured(1)});
        }
    }
    return std::nullopt;
}

Import readBody(QList<TextLine>& lines, const Survey& survey, const Gaps& gaps) {
    if (survey.form == Import::Form::Diagram)
        return readDiagram(lines, survey.first, survey.named, gaps.mover);
    if (survey.form == Import::Form::Moves) {
        const auto named = survey.named ? survey.named : takeSize(lines, survey.first);
        return {survey.form, readMoves(lines.sliced(survey.first), named, gaps.board), named.has_value()};
    }
    unfold(lines, survey.first);
    const GameRecord record =
        readMoves(lines.sliced(survey.first + 1), readPositionText(lines[survey.first], survey.named), {});
    return {record.size() > 0 ? Import::Form::Moves : Import::Form::Position, record};
}

} // namespace

Match Import::match() const {
    Setup setup = namelessSetup(record.table());
    for (Seat seat = 0; seat < setup.seats() && names.size() == setup.seats(); ++seat)
        if (const Name name(names[seat]); !nameFault(name, setup.players))
            setup.players[seat].name = name;
    Match match(setup, record, Purpose::Analysis);
    match.topic.title = title;
    return match;
}

QString Import::summary() const {
    const QString game = titleOf(record.table().game);
    switch (form) {
    case Form::Position: return Text::tr("Una posición de %1.").arg(game);
    case Form::Moves: return Text::tr("Una lista de %n jugada(s) de %1.", nullptr, record.size()).arg(game);
    case Form::Diagram: return Text::tr("Un diagrama de %1.").arg(game);
    }
    Q_UNREACHABLE();
}

QString Import::warning() const {
    return unreadFrom ? Text::tr("El diagrama termina antes de la línea %1: lo que sigue queda sin leer.")
                            .arg(*unreadFrom)
                      : QString();
}

void checkNotation(const QString& text) {
    surveyOf(linesOf(text));
}

Import readNotation(const QString& text, const Gaps& gaps) {
    QList<TextLine> lines = linesOf(text);
    const Survey survey = surveyOf(lines);
    Import import = readBody(lines, survey, gaps);
    for (const TextLine& line : lines.first(survey.first)) {
        const QString words = line.withoutComment().simplified();
        if (import.title.isEmpty() && import.names.isEmpty() &&
            std::ranges::any_of(words, [](QChar c) { return c.isLetter(); }) && !readTableLine(line))
            import.title = oneParagraph(words.left(Topic::longestTitle)).trimmed();
    }
    return import;
}

} // namespace puntigato
