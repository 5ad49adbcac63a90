#include "net/protocol/messages.h"

#include "crypto/hashing.h"
#include "net/protocol/failures.h"
#include "net/protocol/limits.h"
#include "people/ladder/ladder.h"
#include "school/records/class_format.h"
#include "storage/formats/json_document.h"
#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/typed_text.h"

#include <QJsonDocument>

namespace puntigato::net {
namespace {

// The words that stand in messages for the alternatives of each variant and the values of each enum. Each
// array is in the order of its variant or enum.
constexpr std::array requestWords{"enter", "leave",   "play",   "resign", "consent",
                                  "sit",   "results", "screen", "vote"};
constexpr std::array noticeWords{"farewell", "status", "deal", "play",    "declined", "class",
                                 "stored",   "poll",   "done", "teacher", "resume",   "tables"};
constexpr std::array failureWords{"full", "locked", "removed", "replaced", "closed"};
constexpr std::array refusalWords{"none", "full", "not-seated"};
constexpr std::array consentActionWords{"undo", "again"};
constexpr std::array stanceWords{"ask", "yes", "no"};
constexpr std::array presenceWords{"free", "away", "here", "yours", "machine", "busy"};
constexpr std::array stageWords{"yours", "others", "declined"};

constexpr Range anyCount{0, std::numeric_limits<int>::max() - 1};
constexpr Range anySeat{0, 5};

void requireWellFormed(bool condition) {
    if (!condition)
        throw Problem(explain(Failure::Garbled));
}

template <typename Enum, std::size_t count>
const char* wordOf(Enum value, const std::array<const char*, count>& words) {
    return words.at(static_cast<std::size_t>(value));
}

template <typename Enum, std::size_t count>
Enum enumIn(const QJsonObject& fields, const char* key, const std::array<const char*, count>& words) {
    return static_cast<Enum>(json::choice(fields, key, words));
}

QString shortText(const QJsonObject& fields, const char* key) {
    const QString text = json::text(fields, key);
    requireWellFormed(text.size() <= 100);
    return text;
}

Name nameIn(const QJsonObject& fields) {
    const Name name = Name::fromStoredText(shortText(fields, "name"));
    requireWellFormed(!name.fault());
    return name;
}

QStringList pupilsIn(const QJsonObject& fields) {
    QStringList pupils = json::texts(fields, "pupils");
    requireWellFormed(pupils.size() <= maxPupilsPerComputer && pupils.removeDuplicates() == 0 &&
                      std::ranges::all_of(pupils, json::isId));
    return pupils;
}

std::optional<Match> matchIn(const QJsonObject& fields) {
    return json::has(fields, "match") ? std::optional(decodeMatch(fields["match"].toObject())) : std::nullopt;
}

QJsonObject withMatch(const std::optional<Match>& match) {
    return match ? QJsonObject{{"match", encodeMatchAsObject(*match)}} : QJsonObject();
}

QByteArray compact(const QJsonObject& fields) {
    return QJsonDocument(fields).toJson(QJsonDocument::Compact);
}

// Each message that has fields overloads `fieldsOf` and specialises `messageOf`. These two templates serve
// the messages that have none.
template <typename Message>
QJsonObject fieldsOf(const Message& /*message*/) {
    static_assert(std::is_empty_v<Message>);
    return {};
}
template <typename Message>
Message messageOf(const QJsonObject& /*fields*/) {
    static_assert(std::is_empty_v<Message>);
    return {};
}

QJsonObject fieldsOf(const Hello& hello) {
    QJsonObject fields{{"key", hello.key},
                       {"visit", hello.instanceId},
                       {"name", hello.name.textForFiles()},
                       {"watch", hello.role == Participation::Spectator}};
    if (hello.colour)
        fields["colour"] = hello.colour->id;
    return fields;
}
template <>
Hello messageOf(const QJsonObject& fields) {
    return {{},
            json::id(fields, "key"),
            json::id(fields, "visit"),
            nameIn(fields),
            json::has(fields, "colour") ? findColour(shortText(fields, "colour")) : std::nullopt,
            fields["watch"].toBool() ? Participation::Spectator : Participation::Player};
}

QJsonObject fieldsOf(const Play& play) {
    return {{"game", play.game}, {"ply", play.ply}, {"move", play.move}};
}
template <>
Play messageOf(const QJsonObject& fields) {
    return {json::id(fields, "game"), json::integer(fields, "ply", anyCount), shortText(fields, "move")};
}

QJsonObject fieldsOf(const Resign& resign) {
    return {{"game", resign.game}, {"seat", resign.seat}};
}
template <>
Resign messageOf(const QJsonObject& fields) {
    return {json::id(fields, "game"), json::integer(fields, "seat", anySeat)};
}

QJsonObject fieldsOf(const Consent& consent) {
    return {{"game", consent.game},
            {"ply", consent.ply},
            {"wish", wordOf(consent.action, consentActionWords)},
            {"says", wordOf(consent.stance, stanceWords)}};
}
template <>
Consent messageOf(const QJsonObject& fields) {
    return {json::id(fields, "game"), json::integer(fields, "ply", anyCount),
            enumIn<ConsentAction>(fields, "wish", consentActionWords),
            enumIn<Consent::Stance>(fields, "says", stanceWords)};
}

QJsonObject fieldsOf(const SeatPupils& sit) {
    return {{"pupils", QJsonArray::fromStringList(sit.pupils)}, {"serial", sit.serial}};
}
template <>
SeatPupils messageOf(const QJsonObject& fields) {
    return {pupilsIn(fields), json::integer(fields, "serial", anyCount)};
}

QJsonObject fieldsOf(const HandIn& message) {
    QJsonObject fields{{"results", QJsonDocument::fromJson(message.results).object()},
                       {"serial", message.serial}};
    if (!message.pupil.isEmpty())
        fields["pupil"] = message.pupil;
    if (!message.offered.isEmpty())
        fields["offered"] = QJsonArray::fromStringList(message.offered);
    return fields;
}
template <>
HandIn messageOf(const QJsonObject& fields) {
    return {compact(fields["results"].toObject()), json::integer(fields, "serial", anyCount),
            json::has(fields, "pupil") ? json::id(fields, "pupil") : QString(),
            json::textsIfAny(fields, "offered")};
}

QJsonObject fieldsOf(const BoardOnShow& onShow) {
    QJsonObject fields = withMatch(onShow.match);
    if (!onShow.unit.isEmpty())
        fields["unit"] = onShow.unit;
    if (onShow.isGame)
        fields["playing"] = true;
    return fields;
}
template <>
BoardOnShow messageOf(const QJsonObject& fields) {
    return {matchIn(fields), json::has(fields, "unit") ? shortText(fields, "unit") : QString(),
            fields["playing"].toBool()};
}

QJsonObject fieldsOf(const Vote& vote) {
    return {{"poll", vote.poll}, {"move", vote.move}};
}
template <>
Vote messageOf(const QJsonObject& fields) {
    return {json::id(fields, "poll"), shortText(fields, "move")};
}

QJsonObject fieldsOf(const Farewell& farewell) {
    return {{"cause", wordOf(farewell.cause, failureWords)}};
}
template <>
Farewell messageOf(const QJsonObject& fields) {
    return {enumIn<Failure>(fields, "cause", failureWords)};
}

QJsonObject fieldsOf(const RoomStatus& status) {
    QJsonArray seats;
    for (const auto& [name, colour, presence] : status.seats)
        seats << QJsonObject{{"name", name.textForFiles()},
                             {"colour", colour.id},
                             {"presence", wordOf(presence, presenceWords)}};
    QJsonObject fields{{"room", status.room},
                       {"title", status.title},
                       {"number", status.number},
                       {"class", status.isClass},
                       {"paused", status.isPaused},
                       {"seats", seats},
                       {"pupils", QJsonArray::fromStringList(status.pupils)},
                       {"serial", status.serial}};
    if (const auto& pendingConsent = status.pendingConsent)
        fields["offer"] = QJsonObject{{"wish", wordOf(pendingConsent->action, consentActionWords)},
                                      {"stage", wordOf(pendingConsent->stage, stageWords)},
                                      {"by", pendingConsent->by}};
    return fields;
}
template <>
RoomStatus messageOf(const QJsonObject& fields) {
    RoomStatus status{.room = shortText(fields, "room"),
                      .title = printable(shortText(fields, "title")),
                      .number = json::integer(fields, "number", anyCount),
                      .isClass = fields["class"].toBool(),
                      .isPaused = fields["paused"].toBool(),
                      .pupils = pupilsIn(fields),
                      .serial = json::integer(fields, "serial", anyCount)};
    for (const QJsonValue value : json::list(fields, "seats")) {
        const QJsonObject seat = value.toObject();
        requireWellFormed(status.seats.size() <= anySeat.max);
        status.seats << SeatStatus{nameIn(seat), readColour(shortText(seat, "colour")),
                                   enumIn<SeatStatus::Presence>(seat, "presence", presenceWords)};
    }
    if (const QJsonObject asked = fields["offer"].toObject(); !asked.isEmpty())
        status.pendingConsent = {enumIn<ConsentAction>(asked, "wish", consentActionWords),
                                 enumIn<PendingConsent::Stage>(asked, "stage", stageWords),
                                 json::integer(asked, "by", {0, static_cast<int>(status.seats.size()) - 1})};
    return status;
}

QJsonObject fieldsOf(const GameSnapshot& snapshot) {
    return withMatch(snapshot.match);
}
template <>
GameSnapshot messageOf(const QJsonObject& fields) {
    const Match match = decodeMatch(fields["match"].toObject());
    requireWellFormed(match.isGame() && json::isId(match.header.id) && !match.setup.clock);
    return {match};
}

QJsonObject fieldsOf(const ClassFileNotice& list) {
    return {{"class", QJsonDocument::fromJson(list.copy.file).object()}};
}
template <>
ClassFileNotice messageOf(const QJsonObject& fields) {
    return {decodeClass(compact(fields["class"].toObject()))};
}

QJsonObject fieldsOf(const HandInReply& reply) {
    QJsonObject fields{{"serial", reply.serial}};
    if (!reply.known.isEmpty())
        fields["known"] = QJsonArray::fromStringList(reply.known);
    if (reply.refusal != HandInReply::Refusal::None)
        fields["refusal"] = wordOf(reply.refusal, refusalWords);
    return fields;
}
template <>
HandInReply messageOf(const QJsonObject& fields) {
    return {json::integer(fields, "serial", anyCount), json::textsIfAny(fields, "known"),
            json::has(fields, "refusal") ? enumIn<HandInReply::Refusal>(fields, "refusal", refusalWords)
                                         : HandInReply::Refusal::None};
}

QJsonObject fieldsOf(const Poll& poll) {
    return withMatch(poll.match);
}
template <>
Poll messageOf(const QJsonObject& fields) {
    const auto match = matchIn(fields);
    requireWellFormed(!match || (json::isId(match->header.id) && !match->position().isOver()));
    return {match};
}

QJsonObject fieldsOf(const TasksDone& done) {
    return {{"pupils", QJsonArray::fromStringList(done.pupils)},
            {"tasks", QJsonArray::fromStringList(done.tasks)}};
}
template <>
TasksDone messageOf(const QJsonObject& fields) {
    const TasksDone done{pupilsIn(fields), json::texts(fields, "tasks")};
    requireWellFormed(done.tasks.size() <= qsizetype{2} * SchoolClass::maxTasks);
    return done;
}

QJsonObject fieldsOf(const TeacherProof& proof) {
    return {{"key", proof.key.text()}, {"signature", QString(proof.signature.toBase64())}};
}

template <>
TeacherProof messageOf(const QJsonObject& fields) {
    return {json::publicKey(fields, "key"), json::bytes(fields, "signature")};
}

QJsonObject fieldsOf(const ResumeGame& resume) {
    return withMatch(resume.match);
}

template <>
ResumeGame messageOf(const QJsonObject& fields) {
    const Match match = messageOf<GameSnapshot>(fields).match;
    requireWellFormed(rivalIn(match.setup) && !match.position().isOver());
    return {match};
}

QJsonObject fieldsOf(const PendingTables& tables) {
    QJsonArray list;
    for (const Pairing& pairing : tables.pairings)
        list << QJsonObject{{"table", pairing.table}, {"first", pairing.first}, {"second", pairing.second}};
    return {{"tables", list}, {"resting", QJsonArray::fromStringList(tables.resting)}};
}

template <>
PendingTables messageOf(const QJsonObject& fields) {
    PendingTables tables{{}, json::texts(fields, "resting")};
    for (const QJsonValue value : json::list(fields, "tables")) {
        const QJsonObject table = value.toObject();
        requireWellFormed(tables.pairings.size() < Tournament::entrantCounts.max);
        tables.pairings << Pairing{json::integer(table, "table", anyCount), json::id(table, "first"),
                                   json::id(table, "second")};
    }
    return tables;
}

template <typename Variant, std::size_t count>
QByteArray encodeAny(const Variant& message, const std::array<const char*, count>& words) {
    static_assert(count == std::variant_size_v<Variant>);
    QJsonObject fields = std::visit([](const auto& each) { return fieldsOf(each); }, message);
    fields["type"] = words.at(message.index());
    return compact(fields);
}

template <typename Variant, std::size_t index = 0, std::size_t count>
std::optional<Variant> decodeAny(const QJsonObject& fields, const std::array<const char*, count>& words) {
    if (json::text(fields, "type") == words[index])
        return messageOf<std::variant_alternative_t<index, Variant>>(fields);
    if constexpr (index + 1 < count)
        return decodeAny<Variant, index + 1>(fields, words);
    return std::nullopt;
}

} // namespace

QString Hello::keyInClassOf(const crypto::PublicKey& teachersKey) const {
    return crypto::hmac((account.isEmpty() ? key : account).toUtf8(), teachersKey.text().toUtf8())
        .toHex()
        .first(32);
}

QByteArray encodeRequest(const Request& request) {
    return encodeAny(request, requestWords);
}

QByteArray encodeNotice(const Notice& notice) {
    return encodeAny(notice, noticeWords);
}

std::optional<Request> decodeRequest(const QByteArray& line) {
    const QJsonObject fields = QJsonDocument::fromJson(line).object();
    requireWellFormed(line.size() <= maxMessageBytes || fields["type"] == "results");
    return decodeAny<Request>(fields, requestWords);
}

std::optional<Notice> decodeNotice(const QByteArray& line) {
    const QJsonObject fields = QJsonDocument::fromJson(line).object();
    requireWellFormed(line.size() <= maxResultsMessageBytes || fields["type"] == "class");
    return decodeAny<Notice>(fields, noticeWords);
}

Hello decodeHello(const QJsonObject& fields) {
    return messageOf<Hello>(fields);
}

Match anonymousCopy(const Match& match) {
    Match plain(match.setup, GameRecord(match.record.table()));
    for (const Ply& ply :
         std::span(match.record.plies()).first(match.record.ply()).subspan(plain.record.ply()))
        plain.record.play(ply.move);
    if (const auto loser = match.position().forfeiter(); loser && !plain.position().isOver())
        plain.record.forfeit(*loser, match.position().forfeit());
    for (Player& player : plain.setup.players)
        player.person.clear();
    return plain;
}

std::optional<Move> legalMove(const Position& position, const QString& text) {
    const MoveOrRefusal reading = position.parseMove(text.toStdString());
    const auto* move = std::get_if<Move>(&reading);
    return move && !position.isOver() && !position.refusal(*move) ? std::optional(*move) : std::nullopt;
}

} // namespace puntigato::net
