#pragma once

#include "crypto/keys.h"
#include "school/records/class_format.h"
#include "school/records/results.h"
#include "school/tournament/tournament.h"

#include <QJsonObject>

/// What guests and hosts say to each other, which docs/reference/rooms.md describes.
namespace puntigato::net {

inline constexpr int codeLength = 6;
inline constexpr int maxTitleLength = 60;
/// After the program is killed, a window goes back to its room by itself if it restarts within this time.
inline constexpr std::chrono::seconds timeToResumeRoom = std::chrono::hours(6);

/// Why a guest is not, or no longer, in a room.
enum class Failure {
    // The host sends the causes from `Full` to `Closed` in a `Farewell` message.
    Full,
    Locked,
    Removed,
    Replaced, ///< The same member has connected again from another window.
    Closed,
    // The causes from `WrongCode` to `NotNearby` make the handshake fail.
    WrongCode,
    OtherVersion,
    NotNearby,
    // The guest detects the remaining causes by itself.
    NoRoom,
    NoAnswer,
    Unreachable,
    Garbled,           ///< What arrived is not what a room sends.
    HostExceededLimit, ///< The host sent more data, games or pupils than limits.h allows.
    NotTheTeacher,     ///< The host could not prove that it has the key of the class.
};

/// What a player can ask for that everyone at the table must agree to: undoing a move, or a rematch.
enum class ConsentAction { Undo, Rematch };

/// Whether a guest wants to play in a game room, or only to watch.
enum class Participation { Player, Spectator };

// The messages from a guest. The first that it sends is `Hello`.

/// Tells the host who the guest is.
struct Hello {
    QString code{}; ///< The room's code. The handshake uses it, and it is never sent.
    /// The member key, which identifies the guest. It is the same whenever this user account enters with this
    /// code.
    QString key{};
    /// A random id that tells apart the copies of the program that one account is running.
    QString instanceId{};
    Name name{Name::Default::Person};
    std::optional<Colour> colour{};
    Participation role = Participation::Player;
    // The remaining fields, like `code`, are never sent to the host.
    QString account{}; ///< A secret of this user account, from which member keys are derived.
    /// The teacher's public key. It is set when this computer has the class, and the host must then prove
    /// that it holds the secret half. In that case `code` holds the class's pass.
    std::optional<crypto::PublicKey> teacher{};

    /// Derives the member key that identifies this computer in that teacher's room. It stays the same from
    /// one day to the next, although the room's code changes.
    QString keyInClassOf(const crypto::PublicKey& teachersKey) const;
};
/// Tells the host that the guest is leaving on purpose, and has saved its copy of the game.
struct Leave {};
/// A move. A guest sends it to propose the move, and the host sends it once the move is saved.
struct Play {
    QString game; ///< The game's id.
    int ply;      ///< How many moves were played before this one.
    QString move;
};
struct Resign {
    QString game;
    Seat seat;
};
/// Asks the other players to agree to an undo or a rematch, or answers such a request.
struct Consent {
    enum class Stance { Ask, Yes, No };

    QString game;
    int ply;
    ConsentAction action;
    Stance stance;
};
/// Tells the host which pupils are at this computer.
struct SeatPupils {
    QStringList pupils;
    /// The request's sequence number. `RoomStatus::serial` repeats it once the host has handled the request.
    int serial;
};
/// Sends part of a pupil's results to the host, which answers with a `HandInReply`.
struct HandIn {
    /// The bytes from `encodeResults`. Decoding replays their games, which is slow, so the host does it in
    /// the background.
    QByteArray results;
    int serial;      ///< The message's sequence number, which `HandInReply::serial` repeats.
    QString pupil{}; ///< The id of the pupil whose results these are.
    /// The keys of further games of that pupil. The reply says which of them the host already has, and the
    /// guest then sends only the rest.
    QStringList offered{};
};
/// The board that a pupils' computer shows, for the teacher's wall of boards.
struct BoardOnShow {
    std::optional<Match> match;
    QString unit{}; ///< The id of the lesson or the set of puzzles that the board is from.
    /// Whether the board is a game that the pupils are playing. `match` then includes the game's id, the help
    /// that was used and, if only one pupil plays, that pupil's id.
    bool isGame = false;

    /// The match that the computer shows. Null if no board is on show.
    const Match* board() const { return match ? &*match : nullptr; }
};
struct Vote {
    QString poll; ///< The id of the match in the `Poll`.
    QString move;
};

/// Any message from a guest to its host.
using Request = std::variant<Hello, Leave, Play, Resign, Consent, SeatPupils, HandIn, BoardOnShow, Vote>;

// The messages from a host.

/// Says why the guest must go. The host hangs up after sending it.
struct Farewell {
    Failure cause;
};

/// The first message in a class's room. It proves that the host has the secret half of `key`.
struct TeacherProof {
    crypto::PublicKey key;
    QByteArray signature; ///< The host's signature of this link's `Link::fingerprint`.
};

/// What a guest is told about one seat at its table.
struct SeatStatus {
    /// `Free` is a seat that nobody has taken, and `Away` one whose player is not connected. `AtAnotherTable`
    /// means that the player's computer has to finish another game first.
    enum class Presence { Free, Away, Here, Yours, Machine, AtAnotherTable };

    Name name;
    Colour colour;
    Presence presence;

    bool operator==(const SeatStatus&) const = default;
};

/// A player's request for an undo or a rematch, while it waits for answers or after it has been declined.
struct PendingConsent {
    enum class Stage { Yours, Others, Declined };

    ConsentAction action;
    Stage stage; ///< Whether this guest has to answer, others have to, or someone has declined.
    Seat by;     ///< Who asked, or who declined.

    bool operator==(const PendingConsent&) const = default;
};

/// The room as one guest may see it. The host sends it again whenever it changes.
struct RoomStatus {
    QString room{}; ///< The room's `PublicRoomInfo::id`.
    QString title{};
    int number = 0; ///< This guest's member number.
    bool isClass = false;
    bool isPaused = false;
    QList<SeatStatus> seats{}; ///< The seats of the guest's table. Empty if it has no table.
    std::optional<PendingConsent> pendingConsent{};
    /// The ids of the pupils who, according to the host, sit at this guest's computer.
    QStringList pupils{};
    /// The sequence number of the last `SeatPupils` message that the host has handled.
    int serial = 0;

    bool hasFreeSeat() const {
        return std::ranges::count(seats, SeatStatus::Presence::Free, &SeatStatus::presence) > 0;
    }
    bool operator==(const RoomStatus&) const = default;
};

/// The whole game at the guest's table. Person ids are removed from all players except the guest's own.
struct GameSnapshot {
    Match match;
};
/// Tells the guest that the host did not play the move that it proposed.
struct MoveDeclined {};
/// The class's signed file, with its pupils and tasks.
struct ClassFileNotice {
    ClassCopy copy;
};
/// The answer to a `HandIn`. Unless there is a refusal, the results are on the host's disk.
struct HandInReply {
    /// Why the results were not stored.
    enum class Refusal {
        None,
        Full, ///< This guest has sent as much as the room accepts from one guest.
        /// Too many deliveries of that pupil are waiting for the teacher. The results will be accepted once
        /// the pupil sits at this guest's computer.
        NotSeated,
    };

    int serial;
    QStringList known{}; ///< The keys from `HandIn::offered` whose games the host already has.
    Refusal refusal = Refusal::None;
};
/// Opens a vote on the best move in that position. Without a match, it closes the vote.
struct Poll {
    std::optional<Match> match;
};

/// Tells a guest which of today's tasks have been finished by every pupil who sits there. Work that they did
/// at other computers counts too.
struct TasksDone {
    QStringList pupils;
    QStringList tasks;

    bool operator==(const TasksDone&) const = default;
};

/// An unfinished game against a cat, for pupils who have come to this guest from another computer.
struct ResumeGame {
    Match match;
};

/// The tables of a tournament's round that have no result yet.
struct PendingTables {
    QList<Pairing> pairings;
    QStringList resting{}; ///< The ids of the pupils who have no table in this round.
};

/// Any message from a host to a guest.
using Notice = std::variant<Farewell, RoomStatus, GameSnapshot, Play, MoveDeclined, ClassFileNotice,
                            HandInReply, Poll, TasksDone, TeacherProof, ResumeGame, PendingTables>;

QByteArray encodeRequest(const Request& request);
QByteArray encodeNotice(const Notice& notice);
// Decodes a message from a guest. Like `decodeNotice`, it throws a Problem if the message is malformed. It
// returns nothing for an unknown type of message, which a later version may have added.
std::optional<Request> decodeRequest(const QByteArray& line);
std::optional<Notice> decodeNotice(const QByteArray& line);

/// Decodes the fields of a `Hello`, without checking their "type". Throws a Problem.
Hello decodeHello(const QJsonObject& fields);

/// Copies the game's set-up and the moves played so far, without variations, notes or the players' person
/// ids.
Match anonymousCopy(const Match& match);
/// The move that the text names. Empty unless that move is legal in the position.
std::optional<Move> legalMove(const Position& position, const QString& text);

/// Combines lambdas into one visitor for std::visit.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace puntigato::net
