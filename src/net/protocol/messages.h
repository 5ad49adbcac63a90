#pragma once

#include "crypto/keys.h"
#include "school/records/class_format.h"
#include "school/records/results.h"
#include "school/tournament/tournament.h"

#include <QJsonObject>

/// What guests and hosts say to each other, which docs/reference/rooms.md describes.
namespace puntigato::net {

inline constexpr int codeLength = 6;
inline constexpr int longestTitle = 60;
/// After the program is killed, a window goes back to its room by itself if it restarts within this time.
inline constexpr std::chrono::seconds longestAbsence = std::chrono::hours(6);

/// Why a guest is not, or no longer, in a room.
enum class Failure {
    // The host sends these in a `Farewell`.
    Full,
    Locked,
    Removed,
    Replaced, ///< The same member has connected again from another window.
    Closed,
    // The handshake ends with these.
    WrongCode,
    OtherVersion,
    NotNearby,
    // The guest works these out.
    NoRoom,
    NoAnswer,
    Unreachable,
    Garbled,       ///< What arrived is not what a room sends.
    Excessive,     ///< The host has gone past a limit.
    NotTheTeacher, ///< The host could not prove that it has the key of the class.
};

/// A request that everyone at a table must agree to: undoing a move, or playing again.
enum class Wish { Undo, Again };

enum class Role { Player, Spectator };

// The messages from a guest. The first that it sends is `Hello`.

/// Tells the host who the guest is.
struct Hello {
    QString code{};  ///< The room's code. The handshake uses it, and it is never sent.
    QString key{};   ///< Identifies the guest. It is the same whenever this account enters with this code.
    QString visit{}; ///< Tells apart the copies of the program that one account is running.
    Name name{Name::Default::Person};
    std::optional<Colour> colour{};
    Role role = Role::Player;
    // The remaining fields are never sent either.
    QString account{}; ///< A secret of this account on this computer, from which its keys are made.
    /// The key that the host must prove to have. It is set when this computer has the class, and `code` is
    /// then the class's pass.
    std::optional<crypto::PublicKey> teacher{};

    /// The key by which that teacher's room knows this computer, from one lesson to the next.
    QString keyInClassOf(const crypto::PublicKey& teachersKey) const;
};
/// The guest goes on purpose, and has saved what it was told.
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
/// Asks for a wish, or answers another player's request for it.
struct Consent {
    enum class Says { Ask, Yes, No };

    QString game;
    int ply;
    Wish wish;
    Says says;
};
/// Tells the host which pupils are at this computer.
struct Sit {
    QStringList pupils;
    int serial; ///< Numbers the request. `Status::serial` repeats it once the host has handled the request.
};
/// Part of a pupil's results. The host answers with `Stored`.
struct HandIn {
    /// The bytes from `encodeResults`. Decoding replays their games, which is slow, so the host does it in
    /// the background.
    QByteArray results;
    int serial;      ///< `Stored::serial` repeats it.
    QString pupil{}; ///< The id of the pupil whose results these are.
    /// The keys of more games of that pupil, which the guest will send unless the host has them.
    QStringList offered{};
};
/// The board that a pupils' computer shows, for the teacher's wall of boards.
struct Screen {
    std::optional<Match> match;
    QString unit{}; ///< The id of the lesson or the set of puzzles that the board is from.
    /// Whether the board is a game that the pupils are playing. `match` then includes the game's id, the help
    /// that was used and, if only one pupil plays, that pupil's id.
    bool isGame = false;

    /// Null if no board is on show.
    const Match* board() const { return match ? &*match : nullptr; }
};
struct Vote {
    QString poll; ///< The id of the match in the `Poll`.
    QString move;
};

using Request = std::variant<Hello, Leave, Play, Resign, Consent, Sit, HandIn, Screen, Vote>;

// The messages from a host.

/// Says why the guest must go. The host hangs up after sending it.
struct Farewell {
    Failure cause;
};

/// The first message in a class's room. It proves that the host has the secret half of `key`.
struct TeacherProof {
    crypto::PublicKey key;
    QByteArray signature; ///< The signature of `Link::fingerprint`.
};

/// One seat at a table, as a guest is told of it.
struct SeatStatus {
    /// `Free` is a seat that nobody has taken, and `Away` one whose player is not connected. `AtAnotherTable`
    /// means that the player's computer has to finish another game first.
    enum class Presence { Free, Away, Here, Yours, Machine, AtAnotherTable };

    Name name;
    Colour colour;
    Presence presence;

    bool operator==(const SeatStatus&) const = default;
};

/// A wish that is waiting for answers, or that has been declined.
struct Offer {
    enum class Stage { Yours, Others, Declined };

    Wish wish;
    Stage stage; ///< Whether this guest has to answer, others have to, or someone has declined.
    Seat by;     ///< Who asked, or who declined.

    bool operator==(const Offer&) const = default;
};

/// The room as one guest may see it. The host sends it again whenever it changes.
struct Status {
    QString room{}; ///< The room's `RoomSign::id`.
    QString title{};
    int number = 0; ///< This guest's member number.
    bool isClass = false;
    bool isPaused = false;
    QList<SeatStatus> seats{}; ///< The seats of the guest's table. Empty if it has no table.
    std::optional<Offer> offer{};
    QStringList pupils{}; ///< The ids of the pupils whom the host has at this guest.
    int serial = 0;       ///< The serial of the last `Sit` that the host has handled.

    bool hasFreeSeat() const {
        return std::ranges::count(seats, SeatStatus::Presence::Free, &SeatStatus::presence) > 0;
    }
    bool operator==(const Status&) const = default;
};

/// The whole game at the guest's table. Only the guest's own players have ids in it.
struct Deal {
    Match match;
};
/// The guest's move was not played.
struct Declined {};
/// The class's signed file, with its pupils and tasks.
struct ClassList {
    ClassCopy copy;
};
/// The answer to a `HandIn`. Unless there is a refusal, the results are on the host's disk.
struct Stored {
    /// Why the results were not stored.
    enum class Refusal {
        None,
        Full, ///< This guest has sent as much as the room accepts from one guest.
        /// Too many deliveries of that pupil are waiting. The results will be accepted once the pupil sits at
        /// this guest.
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

/// Tells which of today's tasks all the pupils at this guest have finished, at any computer.
struct Done {
    QStringList pupils;
    QStringList tasks;

    bool operator==(const Done&) const = default;
};

/// An unfinished game against a cat, for pupils who have come to this guest from another computer.
struct Resume {
    Match match;
};

/// The tables of a tournament's round that have no result yet.
struct Tables {
    QList<Pairing> pairings;
    QStringList resting{}; ///< The ids of the pupils who have no table in this round.
};

using Notice = std::variant<Farewell, Status, Deal, Play, Declined, ClassList, Stored, Poll, Done,
                            TeacherProof, Resume, Tables>;

QByteArray encodeRequest(const Request& request);
QByteArray encodeNotice(const Notice& notice);
// These two throw a Problem for a malformed message. They return nothing for a type of message that a later
// version has added.
std::optional<Request> decodeRequest(const QByteArray& line);
std::optional<Notice> decodeNotice(const QByteArray& line);

/// Decodes the fields of a `Hello`, without checking their "type". Throws a Problem.
Hello decodeHello(const QJsonObject& fields);

/// The game as it stands, without variations, notes or anybody's id.
Match plainCopy(const Match& match);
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
