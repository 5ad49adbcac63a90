#include "study/course/course.h"

#include "engine/coach/stages.h"
#include "play/players/game_profile.h"
#include "storage/disk/files.h"
#include "storage/formats/json_document.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "text/tr.h"

#include <QCryptographicHash>

namespace puntigato {
namespace {

QString translatedLesson(const QByteArray& spanish) {
    return QCoreApplication::translate("Lessons", spanish.constData());
}

std::vector<Move> readMoves(const Position& position, const QJsonValue& text) {
    std::vector<Move> moves;
    for (const QString& move : text.toString().split(' ', Qt::SkipEmptyParts))
        moves.push_back(std::get<Move>(position.parseMove(move.toStdString())));
    return moves;
}

/// Plays the moves in `text`, with the seats arranged so that the first seat is to move at the end. The
/// record keeps only the last turn, since there are many puzzles to hold in memory.
GameRecord replay(Game game, BoardSize board, const QJsonValue& text) {
    Table table{game, board, 2, 0};
    const std::vector<Move> moves = readMoves(*startOf(table), text);
    PositionPtr position = startOf(table);
    for (const Move move : moves) {
        if (position->refusal(move))
            qFatal("The course has an illegal move");
        position = position->after(move);
    }
    table.first = position->turn();
    GameRecord record(table);
    for (const Move move : moves)
        record.play(move);
    const auto lastTurn = record.turnEndingAt(record.ply());
    table.start = record.positionAfter(record.ply() - static_cast<int>(lastTurn.size()));
    GameRecord end(table);
    for (const Ply& ply : lastTurn)
        end.play(ply.move);
    return end;
}

Practice::Goal goalOf(const QJsonValue& play) {
    if (play == "move")
        return Practice::Goal::Move;
    return play == "game" ? Practice::Goal::Game : Practice::Goal::Turn;
}

Exercise readExercise(Exercise::Kind kind, const QJsonObject& unit, const QJsonObject& fields) {
    const auto field = [&](const char* key) { return fields.contains(key) ? fields[key] : unit[key]; };
    const Game game = readGame(json::text(unit, "game"));
    const GameRecord record = replay(game, readBoard(game, fields["board"].toString("3x3")), fields["moves"]);
    const auto idea = coach::ideaWithId(json::text(fields, "idea").toStdString());
    if (!idea)
        qFatal("The course has an unknown idea");
    // The id is a hash of the position and, for a lesson's step, of the lesson's id. A set of puzzles has no
    // "id" key, so a puzzle keeps its id if it moves to another set.
    const QString identity =
        QStringList{idOf(game), unit["id"].toString(), fields["board"].toString(), fields["moves"].toString()}
            .join(' ');
    return {.kind = kind,
            .id = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256).toHex().first(10),
            .record = record,
            .goal = goalOf(field("play")),
            .idea = *idea,
            .text = field("text").toString().toUtf8(),
            .praise = fields["praise"].toString().toUtf8(),
            .showsChains = fields["chains"].toBool(),
            .best = readMoves(*record.position(), fields["best"]),
            .solution = readMoves(*record.position(), fields["solution"]),
            .margin = fields["margin"].toInt(),
            .depth = fields["depth"].toInt()};
}

std::vector<Unit> readUnits(const QString& path, Exercise::Kind kind) {
    std::vector<Unit> units;
    for (const QJsonValue value : json::list(json::parse(readSmallFile(path, path), path), "units")) {
        const QJsonObject fields = value.toObject();
        Unit unit{json::text(fields, kind == Exercise::Kind::Step ? "id" : "set"),
                  fields["title"].toString().toUtf8(),
                  fields["rule"].toString().toUtf8(),
                  {}};
        for (const QJsonValue exercise : json::list(fields, "exercises"))
            unit.exercises.push_back(readExercise(kind, fields, exercise.toObject()));
        for (const QJsonValue exercise : fields["retired"].toArray())
            unit.exercises.emplace_back(readExercise(kind, fields, exercise.toObject())).isRetired = true;
        units.push_back(std::move(unit));
    }
    return units;
}

QString describePuzzleGoal(int margin) {
    if (margin == 0)
        return Text::tr("Todavía puedes empatar.");
    return margin > 0 ? Text::tr("¡Puedes ganar!") : Text::tr("Llévate todo lo que puedas.");
}

} // namespace

QString Exercise::question() const {
    if (source)
        return source->topic.question;
    if (!text.isEmpty())
        return translatedLesson(text);
    const QString task =
        kind == Kind::Mistake
            ? Text::tr("Esto te pasó en una partida; aquí lo ves como en un espejo. Busca la mejor jugada.")
            : Text::tr("Busca la mejor jugada.");
    return joinSentences({task, cluesText()});
}

QString Exercise::cluesText() const {
    QStringList sentences;
    if (kind == Kind::Puzzle && goal != Practice::Goal::Move)
        sentences << describePuzzleGoal(margin);
    const auto survey = familyOf(table().game).surveyChains;
    const auto count = survey && stage() == coach::Stage::Counting ? survey(*position()).count : std::nullopt;
    if (count && count->state == coach::LongChainCount::State::Open) {
        if (kind == Kind::Puzzle)
            sentences << (table().first == 0 ? Text::tr("Empezaste tú.") : Text::tr("Empezó tu rival."));
        sentences << describeParityNeeded(0, *count);
    }
    return sentences.join(' ');
}

QString Exercise::translatedPraise() const {
    return translatedLesson(praise);
}

QString Exercise::difficultyLabel() const {
    if (goal == Practice::Goal::Move)
        return Text::tr("Muy fácil: una jugada");
    const QString turns = Text::tr("quedan %n turno(s)", nullptr, depth);
    if (depth <= 4)
        return Text::tr("Fácil: %1").arg(turns);
    return (depth <= 6 ? Text::tr("Medio: %1") : Text::tr("Difícil: %1")).arg(turns);
}

coach::Stage Exercise::stage() const {
    return showsChains && idea == coach::Idea::SafeLine ? coach::Stage::Counting : stageOf(idea);
}

Setup Exercise::setup(const Colour& colour) const {
    if (source)
        return source->setup;
    return {table().game,
            table().board,
            {{Name(Name::Default::Person), colour, std::nullopt},
             {Name(Text::tr("Rival")), swatches()[swatches()[1].rgb == colour.rgb ? 0 : 1], std::nullopt}}};
}

Match Exercise::match() const {
    Match match(setup(), 0);
    match.record = record;
    return match;
}

QString Unit::title() const {
    if (kind() == Exercise::Kind::Puzzle && spanishTitle.isEmpty())
        return Text::tr("Problemas");
    if (const auto& source = exercises.front().source)
        return source->topic.title.isEmpty() ? Text::tr("Ejercicio") : source->topic.title;
    return kind() == Exercise::Kind::Mistake ? Text::tr("Mis errores") : translatedLesson(spanishTitle);
}

QString Unit::rule() const {
    return translatedLesson(spanishRule);
}

const std::vector<Unit>& lessons() {
    static const std::vector<Unit> units = readUnits(":/course/lessons.json", Exercise::Kind::Step);
    return units;
}

const std::vector<Unit>& puzzleSets() {
    static const std::vector<Unit> units = readUnits(":/course/puzzles.json", Exercise::Kind::Puzzle);
    return units;
}

Unit unitOf(const Match& exercise) {
    return {{},
            {},
            {},
            {{.kind = Exercise::Kind::Made,
              .id = exercise.header.id,
              .record = exercise.record.truncatedTo(0),
              .goal = Practice::Goal::Move,
              .source = std::make_shared<Match>(exercise)}}};
}

const Unit* lessonWithId(const QString& id) {
    const auto lesson = std::ranges::find(lessons(), id, &Unit::id);
    return lesson == lessons().end() ? nullptr : &*lesson;
}

} // namespace puntigato
