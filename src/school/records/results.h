#pragma once

#include "people/ladder/ladder.h"
#include "study/course/knowledge.h"

#include <QJsonObject>
#include <QMap>
#include <QSet>

namespace puntigato {

/// A finished game, as one of its pupils played it.
struct PlayedGame {
    QJsonObject saved; ///< Its main line, as a saved game.
    int player;        ///< The pupil's place in the order of play, from 0.
    // What the report needs of it.
    Game game;
    std::optional<Level> rival; ///< If it was a Duel.
    bool won;                   ///< Or drawn with a cat that cannot lose.

    /// With its key. One that is undone and ends another way is another game. Empty if it has not ended.
    static std::optional<std::pair<QString, PlayedGame>> of(const Match& match, Seat seat);

    bool operator==(const PlayedGame&) const = default;
};

/// The exercises that a pupil has met, by their ids, and the log of when they did what.
struct Attempts {
    QSet<QString> solved{};
    QSet<QString> missed{}; ///< Before they were solved, or helped with a hint.
    QSet<QString> log{};    ///< The lines of `LogEntry`.

    bool hasTried(const QString& id) const { return solved.contains(id) || missed.contains(id); }
    Attempts& operator+=(const Attempts& other);
    Attempts& operator-=(const Attempts& other);
    bool operator==(const Attempts&) const = default;
};

/// What the report needs of one pupil: all but the moves of their games.
struct PupilScores {
    struct Count {
        int played = 0;
        int won = 0;

        bool operator==(const Count&) const = default;
    };
    /// With no level, all but the duels.
    using Rivalry = std::pair<Game, std::optional<Level>>;

    Attempts attempts{};
    std::map<Rivalry, Count> games{};

    Count total() const;
    Knowledge knowledge() const;
    /// Of two counts of the same games it keeps the higher, so a count never falls when games are lost.
    PupilScores& operator+=(const PupilScores& other);
    bool operator==(const PupilScores&) const = default;
};

/// Names part of what a pupil has done, without holding the games.
struct Inventory {
    Attempts attempts{};
    QSet<QString> games{}; ///< Their keys.

    bool isEmpty() const { return *this == Inventory(); }
    Inventory& operator+=(const Inventory& other);
    Inventory& operator-=(const Inventory& other);
    bool operator==(const Inventory&) const = default;
};

/// All that one pupil has done. Copies merge alike in any order, and no clock is asked.
struct PupilRecord {
    Attempts attempts{};
    QMap<QString, PlayedGame> games{};

    PupilScores scores() const;
    Inventory inventory() const;
    PupilRecord without(const Inventory& items) const;
    PupilRecord& operator+=(const PupilRecord& other);
    bool operator==(const PupilRecord&) const = default;
};

/// What one computer hands in.
struct Results {
    QString classId;
    QString className; ///< For a message, should it reach another class.
    QMap<QString, PupilRecord> records{};
    // These are that computer's own word. Release 2 left them empty.
    QString computer{}; ///< An id that it keeps for this class.
    QString computerName{};
    QByteArray
        classFile{}; ///< As that computer has it, should the teacher's have lost part of it. May be empty.
};

} // namespace puntigato
