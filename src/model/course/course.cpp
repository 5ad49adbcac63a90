#include "model/course/course.h"

#include "model/coach/wording.h"
#include "model/storage/files.h"
#include "model/storage/json_document.h"
#include "model/text/tr.h"

#include <QCryptographicHash>

namespace puntigato {
namespace {

QString translatedLesson(const QByteArray& spanish) {
    return QCoreApplication::translate("Lessons", spanish.constData());
}

std::vector<Move> readMoves(const Position& position, const QJsonValue& text) {
    std::vector<Move> moves;
    for (const QString& move : text.toString().split(' ', Qt::SkipEmptyParts))
        moves.push_back(std::get<Move>(position.read(move.toStdString())));
    return moves;
}

GameRecord replay(const Table& table, const QJsonValue& moves) {
    GameRecord record(table);
    for (const Move move : readMoves(*record.position(), moves))
        if (record.play(move))
            qFatal("The course has an illegal move");
    return record;
}

Exercise readExercise(Game game, const QJsonObject& unit, const QJsonObject& fields) {
    Table table{game, readBoard(game, fields["board"].toString("3x3")), 2, 0};
    table.first = replay(table, fields["moves"]).position()->turn();
    const GameRecord record = replay(table, fields["moves"]);
    const PositionPtr& position = record.position();
    const auto idea =
        coach::ideaWithId(json::text(fields.contains("idea") ? fields : unit, "idea").toStdString());
    if (!idea)
        qFatal("The course has an unknown idea");
    const QString identity =
        QStringList{idOf(game), unit["id"].toString(), fields["board"].toString(), fields["moves"].toString()}
            .join(' ');
    return {.id = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().first(10),
            .record = record,
            .idea = *idea,
            .goal = fields["play"] == "game" ? Practice::Goal::Game : Practice::Goal::Turn,
            .text = fields["text"].toString().toUtf8(),
            .praise = fields["praise"].toString().toUtf8(),
            .showsChains = fields["chains"].toBool(),
            .best = readMoves(*position, fields["best"]),
            .solution = readMoves(*position, fields["solution"]),
            .margin = fields["margin"].toInt(),
            .depth = fields["depth"].toInt()};
}

std::vector<Unit> readUnits(const QString& path, Unit::Kind kind) {
    std::vector<Unit> units;
    for (const QJsonValue value : json::list(json::parse(readSmallFile(path, path), path), "units")) {
        const QJsonObject fields = value.toObject();
        Unit unit{kind, readGame(json::text(fields, "game")), fields["title"].toString().toUtf8(), {}};
        for (const QJsonValue exercise : json::list(fields, "exercises"))
            unit.exercises.push_back(readExercise(unit.game, fields, exercise.toObject()));
        units.push_back(std::move(unit));
    }
    return units;
}

} // namespace

QString Exercise::question() const {
    return text.isEmpty() ? Text::tr("Busca la mejor jugada.") + ' ' + stake() : translatedLesson(text);
}

QString Exercise::stake() const {
    if (margin == 0)
        return Text::tr("Todavía puedes empatar.");
    return margin > 0 ? Text::tr("¡Puedes ganar!") : Text::tr("Llévate todo lo que puedas.");
}

QString Exercise::moral() const {
    return praise.isEmpty() ? prospectOf(table(), margin) : translatedLesson(praise);
}

QString Exercise::grade() const {
    const QString turns = Text::tr("quedan %n turno(s)", nullptr, depth);
    if (depth <= 4)
        return Text::tr("Fácil: %1").arg(turns);
    return (depth <= 6 ? Text::tr("Medio: %1") : Text::tr("Difícil: %1")).arg(turns);
}

Setup Exercise::setup() const {
    return {table().game,
            table().board,
            {{Name(Text::tr("Tú")), swatches()[0], std::nullopt},
             {Name(Text::tr("Rival")), swatches()[1], std::nullopt}}};
}

Match Exercise::match() const {
    Match match(setup(), 0);
    match.record = record;
    return match;
}

QString Unit::title() const {
    return kind == Kind::Lesson ? translatedLesson(spanishTitle) : titleOf(exercises.front().idea);
}

const std::vector<Unit>& lessons() {
    static const std::vector<Unit> units = readUnits(":/course/lessons.json", Unit::Kind::Lesson);
    return units;
}

const std::vector<Unit>& puzzleSets() {
    static const std::vector<Unit> units = readUnits(":/course/puzzles.json", Unit::Kind::Puzzles);
    return units;
}

const Unit* lessonOn(coach::Idea idea) {
    const auto lesson = std::ranges::find_if(lessons(), [&](const Unit& unit) {
        return std::ranges::count(unit.exercises, idea, &Exercise::idea) > 0;
    });
    return lesson == lessons().end() ? nullptr : &*lesson;
}

const Unit* unitAfter(const Unit& unit) {
    if (&unit == &lessons().back())
        return &puzzleSets().front();
    return &unit == &puzzleSets().back() ? nullptr : &unit + 1;
}

} // namespace puntigato
