#pragma once

#include "people/ladder/ladder.h"
#include "study/course/knowledge.h"

#include <QJsonObject>
#include <QMap>
#include <QSet>

namespace puntigato {

/// A finished game in a pupil's record, seen from that pupil's seat.
struct PlayedGame {
    QJsonObject saved; ///< The game's main line, in the format of a saved game.
    int player;        ///< The pupil's position in the order of play: 0 if they moved first.
    // `game`, `rival` and `won` repeat facts of the saved game, so that the report does not have to replay
    // it.
    Game game;
    std::optional<Level> rival; ///< The machine's level, if the game was a duel against a cat.
    bool won; ///< Whether the pupil won. A draw against a cat that cannot lose also counts as a win.

    /// Returns the game as the pupil in `seat` played it, with the key that identifies it in a record. The
    /// key is a hash of the game's id, moves and result, so a game that is undone and ends differently gets
    /// another key. Empty if the match is not a finished game.
    static std::optional<std::pair<QString, PlayedGame>> of(const Match& match, Seat seat);

    bool operator==(const PlayedGame&) const = default;
};

/// The ids of the exercises that a pupil has tried, and the log of what the pupil did and when.
struct Attempts {
    QSet<QString> solved{};
    /// The exercises that the pupil got wrong, or asked a hint for, before first solving them.
    QSet<QString> missed{};
    QSet<QString> log{}; ///< The entries of the log, each as the text that `LogEntry::line` returns.

    bool hasTried(const QString& id) const { return solved.contains(id) || missed.contains(id); }
    Attempts& operator+=(const Attempts& other);
    Attempts& operator-=(const Attempts& other);
    bool operator==(const Attempts&) const = default;
};

/// One pupil's attempts at exercises, and how many games they have played and won. It omits the games' moves,
/// which the teacher's report does not need.
struct PupilScores {
    struct GameCount {
        int played = 0;
        int won = 0;

        bool operator==(const GameCount&) const = default;
    };
    /// A kind of game, and the level of the cat that it was played against. The level is empty for games that
    /// were not duels.
    using GameAndRival = std::pair<Game, std::optional<Level>>;

    Attempts attempts{};
    std::map<GameAndRival, GameCount> games{};

    /// Adds up the games against all rivals.
    GameCount total() const;
    /// What these scores show the pupil to know, which decides their place on the learning path.
    Knowledge knowledge() const;
    /// Merges the attempts. Game counts are not added: for each rival the higher count is kept, so a count
    /// never falls when a file of games is lost.
    PupilScores& operator+=(const PupilScores& other);
    bool operator==(const PupilScores&) const = default;
};

/// Lists some of a pupil's results. It is like a `PupilRecord`, but holds only the keys of the games, and not
/// their moves.
struct ResultsInventory {
    Attempts attempts{};
    QSet<QString> games{}; ///< The games' keys, as `PlayedGame::of` returns them.

    bool isEmpty() const { return *this == ResultsInventory(); }
    ResultsInventory& operator+=(const ResultsInventory& other);
    ResultsInventory& operator-=(const ResultsInventory& other);
    bool operator==(const ResultsInventory&) const = default;
};

/// All that one pupil has done. Merging records gives the same result in any order, and depends on no clock.
struct PupilRecord {
    Attempts attempts{};
    /// The finished games, by the keys that `PlayedGame::of` returns.
    QMap<QString, PlayedGame> games{};

    /// What a game that has just ended adds to the record of the pupil in `seat`: the game, and a log entry.
    /// Empty if the match is not a finished game.
    static std::optional<PupilRecord> ofEndedGame(const Match& match, Seat seat);

    PupilScores scores() const;
    ResultsInventory inventory() const;
    PupilRecord without(const ResultsInventory& items) const;
    PupilRecord& operator+=(const PupilRecord& other);
    bool operator==(const PupilRecord&) const = default;
};

/// The results that one computer hands in to the teacher.
struct Results {
    QString classId;
    /// The class's name, for the error message if the results are imported into another class.
    QString className;
    QMap<QString, PupilRecord> records{}; ///< Each pupil's record, by the pupil's id.
    // The sending computer fills in the remaining fields, and nothing verifies them. They are empty in
    // results from release 2.
    QString computer{}; ///< The id that the sending computer always uses for this class.
    QString computerName{};
    /// The sender's copy of the class file, from which the teacher can recover lost pupils and tasks. It may
    /// be empty.
    QByteArray classFile{};
};

} // namespace puntigato
