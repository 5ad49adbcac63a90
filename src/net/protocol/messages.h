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
/// After a kill, a window goes back to its room by itself for so long.
inline constexpr std::chrono::seconds longestAbsence = std::chrono::hours(6);

/// Why a guest is not, or no longer, in a room.
enum class Failure {
    // The host says these.
    Full,
    Locked,
    Removed,
    Replaced,
    Closed,
    // The handshake ends with these.
    WrongCode,
    OtherVersion,
    NotNearby,
    // The guest works these out.
    NoRoom,
    NoAnswer,
    Unreachable,
    Garbled,
    Excessive,     ///< The host has gone past a limit.
    NotTheTeacher, ///< The room names a class that is here, and lacks its key.
};

/// What needs the consent of everyone at a table.
enum class Wish { Undo, Again };

enum class Role { Player, Spectator };

// From a guest. The first is Hello.

struct Hello {
    QString code{};  ///< The handshake uses it. It is never sent.
    QString key{};   ///< The same whenever this account enters with this code.
    QString visit{}; ///< Tells apart the running copies of one account.
    Name name{Name::Default::Person};
    std::optional<Colour> colour{};
    Role role = Role::Player;
    // These are never sent either.
    QString account{}; ///< A secret of this account on this computer, from which its keys are made.
    /// For a computer that has the class, and whose `code` is that class's pass: the key that the host must
    /// have.
    std::optional<crypto::PublicKey> teacher{};

    /// The key by which that teacher's room knows this computer, from one lesson to the next.
    QString keyInClassOf(const crypto::PublicKey& teachersKey) const;
};
/// The guest goes on purpose, and has saved what it was told.
struct Leave {};
/// Also from the host, once it has saved the move.
struct Play {
    QString game;
    int ply; ///< How many stand on the board before it.
    QString move;
};
struct Resign {
    QString game;
    Seat seat;
};
struct Consent {
    enum class Says { Ask, Yes, No };

    QString game;
    int ply;
    Wish wish;
    Says says;
};
struct Sit {
    QStringList pupils;
    int serial; ///< The status repeats it.
};
struct HandIn {
    /// As `encodeResults` gives them. Replaying their games is slow, so the host decodes them in the
    /// background.
    QByteArray results;
    int serial;
    QString pupil{}; ///< Whose they are.
    /// The keys of more games of that pupil, which the guest will send unless the host has them.
    QStringList offered{};
};
struct Screen {
    std::optional<Match> match;
    QString unit{};      ///< The id of the lesson or the puzzles that it is from.
    bool isGame = false; ///< It is a game that the pupils are playing there, with its id, its help and a lone
                         ///< pupil's id.

    /// Null for none.
    const Match* board() const { return match ? &*match : nullptr; }
};
struct Vote {
    QString poll;
    QString move;
};

using Request = std::variant<Hello, Leave, Play, Resign, Consent, Sit, HandIn, Screen, Vote>;

// From a host.

/// It then hangs up.
struct Farewell {
    Failure cause;
};

/// In a class's room, the first: the host has the secret half of this key.
struct TeacherProof {
    crypto::PublicKey key;
    QByteArray signature; ///< Of the link's fingerprint.
};

struct SeatStatus {
    enum class Presence { Free, Away, Here, Yours, Machine, AtAnotherTable };

    Name name;
    Colour colour;
    Presence presence;

    bool operator==(const SeatStatus&) const = default;
};

struct Offer {
    enum class Stage { Yours, Others, Declined };

    Wish wish;
    Stage stage; ///< Whose answer is missing.
    Seat by;     ///< Who asked, or who declined.

    bool operator==(const Offer&) const = default;
};

/// The room as one guest may see it. It comes again whenever it changes.
struct Status {
    QString room{}; ///< The id of its sign.
    QString title{};
    int number = 0; ///< Of this guest.
    bool isClass = false;
    bool isPaused = false;
    QList<SeatStatus> seats{}; ///< Of its table, if it has one.
    std::optional<Offer> offer{};
    QStringList pupils{};
    int serial = 0;

    bool hasFreeSeat() const {
        return std::ranges::count(seats, SeatStatus::Presence::Free, &SeatStatus::presence) > 0;
    }
    bool operator==(const Status&) const = default;
};

/// The whole game. Only the guest's own players have ids.
struct Deal {
    Match match;
};
/// The guest's move was not played.
struct Declined {};
struct ClassList {
    ClassCopy copy;
};
/// That report is on the disk.
struct Stored {
    /// Why it was not kept after all.
    enum class Refusal {
        None,
        Full,      ///< This guest has sent all that the room takes from one.
        NotSeated, ///< Too much waits for that pupil already. It will be taken once they sit at this guest.
    };

    int serial;
    QStringList known{}; ///< Those of the games that it offered which the host has.
    Refusal refusal = Refusal::None;
};
/// Without a position, the vote is over.
struct Poll {
    std::optional<Match> match;
};

/// Those of today's tasks that all the pupils at this guest have finished, at whichever computer.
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
    QStringList resting{};
};

using Notice = std::variant<Farewell, Status, Deal, Play, Declined, ClassList, Stored, Poll, Done,
                            TeacherProof, Resume, Tables>;

QByteArray encodeRequest(const Request& request);
QByteArray encodeNotice(const Notice& notice);
// These throw a Problem. They are empty for a type that a later version has added.
std::optional<Request> decodeRequest(const QByteArray& line);
std::optional<Notice> decodeNotice(const QByteArray& line);

/// From the fields of that message, whatever their type says. Throws a Problem.
Hello decodeHello(const QJsonObject& fields);

/// The game as it stands, without variations, notes or anybody's id.
Match plainCopy(const Match& match);
/// Empty unless the text names a legal one.
std::optional<Move> legalMove(const Position& position, const QString& text);

template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace puntigato::net
