#include "storage/formats/tree_format.h"

#include "play/notation/written_move.h"
#include "storage/formats/json_document.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QHash>
#include <QLocale>

#include <set>

namespace puntigato {
namespace {

MoveRating decodeMoveRating(const QString& sign) {
    const auto found = ratingWithSign(sign.trimmed().toStdString());
    if (!found)
        throw Problem(Text::tr("«%1» no es una marca. Usa !, ?, !!, ??, !? o ?!.").arg(excerpt(sign)));
    return *found;
}

/// Reads the JSON lists named "notes" in a saved game, and adds them to a record as annotations.
class NoteReader {
public:
    explicit NoteReader(GameRecord& record) : m_record(record) {}

    /// Adds the list "notes" of a game or of a variation to the record. The record's main line must be the
    /// moves of that game or variation.
    void read(const QJsonObject& gameOrVariation) {
        const QJsonArray notes =
            json::has(gameOrVariation, "notes") ? json::list(gameOrVariation, "notes") : QJsonArray();
        for (qsizetype index = 0; index < notes.size(); ++index) {
            try {
                const QJsonObject note = notes[index].toObject();
                m_record.seek(json::integer(note, "ply", {m_record.compulsoryMoveCount(), m_record.size()}));
                m_record.annotate(annotationOf(note));
            } catch (const Problem& problem) {
                throw Problem::withLocation(Text::tr("nota %1").arg(index + 1), problem.message());
            }
            if (m_record.tree().annotationSize() > MoveTree::maxAnnotationSize)
                throw Problem(
                    Text::tr("Las notas pasan de %1 kB en total.").arg(MoveTree::maxAnnotationSize / 1000));
        }
    }

private:
    Annotation annotationOf(const QJsonObject& note) {
        const QString comment = json::has(note, "comment") ? json::text(note, "comment") : QString();
        checkCommentLength(comment);
        std::set<Spot> spots;
        if (json::has(note, "highlight"))
            for (const QString& name : json::texts(note, "highlight"))
                spots.insert(spotNamed(name));
        return {withoutLineBreaks(comment).toStdString(),
                json::has(note, "mark") ? decodeMoveRating(json::text(note, "mark")) : MoveRating::None,
                {spots.begin(), spots.end()}};
    }

    Spot spotNamed(const QString& name) {
        const Position& position = *m_record.position();
        if (m_spotsByName.isEmpty())
            for (auto spot = static_cast<Spot>(position.contents().owners.size()); spot-- > 0;)
                m_spotsByName.insert(QString::fromStdString(position.notationOfSpot(spot)), spot);
        const auto found = m_spotsByName.constFind(looseMatchKey(name));
        if (found == m_spotsByName.constEnd())
            throw Problem(Text::tr("«%1» no está en el tablero.").arg(excerpt(name)));
        return *found;
    }

    GameRecord& m_record;
    QHash<QString, Spot> m_spotsByName;
};

} // namespace

QJsonArray encodeMoves(const Position& position, const std::vector<Move>& moves) {
    QJsonArray list;
    for (const Move move : moves)
        list << QString::fromStdString(position.notation(move));
    return list;
}

QJsonArray encodeAnnotations(const Position& position, const std::map<int, Annotation>& annotations) {
    QJsonArray list;
    for (const auto& [ply, annotation] : annotations) {
        QJsonObject note{{"ply", ply}};
        if (!annotation.comment.empty())
            note["comment"] = QString::fromStdString(annotation.comment);
        if (annotation.rating != MoveRating::None)
            note["mark"] = QString::fromUtf8(signOf(annotation.rating));
        QJsonArray spots;
        for (const Spot spot : annotation.highlighted)
            spots << QString::fromStdString(position.notationOfSpot(spot));
        if (!spots.isEmpty())
            note["highlight"] = spots;
        list << note;
    }
    return list;
}

QJsonArray encodeVariations(const GameRecord& record) {
    QJsonArray list;
    int room = MoveTree::maxMoveCount;
    for (const auto& [after, moves, annotations] : record.variations()) {
        room -= static_cast<int>(moves.size());
        if (room < 0)
            break;
        QJsonObject variation{{"after", after}, {"moves", encodeMoves(*record.position(), moves)}};
        if (!annotations.empty())
            variation["notes"] = encodeAnnotations(*record.position(), annotations);
        list << variation;
    }
    return list;
}

void decodeAndPlayMove(GameRecord& record, const QJsonValue& value, int movesBefore) {
    if (!value.isString() && !value.isDouble())
        throw Problem::withLocation(Text::tr("jugada %1").arg(movesBefore + 1),
                                    Text::tr("Debe ser un texto entre comillas."));
    playWrittenMove(record,
                    value.isString() ? value.toString()
                                     : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest),
                    movesBefore);
}

void decodeNotesAndVariations(GameRecord& record, const QJsonObject& file) {
    const MoveTree::Node end = record.nodeAt(record.size());
    const int cursor = record.ply();
    NoteReader notes(record);
    notes.read(file);
    const QJsonArray list = json::has(file, "variations") ? json::list(file, "variations") : QJsonArray();
    qsizetype moves = 0;
    for (qsizetype index = 0; index < list.size(); ++index) {
        try {
            const QJsonObject variation = list[index].toObject();
            record.seek(json::integer(variation, "after", {record.compulsoryMoveCount(), record.size()}));
            const QJsonArray line = json::list(variation, "moves");
            moves += line.size();
            if (moves > MoveTree::maxMoveCount)
                throw Problem(Text::tr("Las variantes pasan de %1 jugadas.").arg(MoveTree::maxMoveCount));
            for (const QJsonValue move : line)
                decodeAndPlayMove(record, move, record.ply());
            notes.read(variation);
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("variante %1").arg(index + 1), problem.message());
        }
    }
    record.setMainLine(end);
    record.seek(cursor);
}

} // namespace puntigato
