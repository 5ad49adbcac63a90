#pragma once

#include "play/referee/referee.h"
#include "storage/formats/match_file.h"
#include "storage/games/game_index.h"
#include "support/games.h"
#include "text/language.h"
#include "text/problem.h"

#include <QDir>
#include <QTemporaryDir>
#include <QTest>

namespace puntigato::test {

inline QString fixture(const QString& name) {
    return SOURCE_DIR "/tests/fixtures/" + name;
}

inline QByteArray contentsOf(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw std::runtime_error("cannot read " + path.toStdString());
    return file.readAll();
}

/// Sets the file's modification time to `days` days ago.
inline void setAge(const QString& path, int days) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::currentDateTime().addDays(-days), QFile::FileModificationTime));
}

/// A temporary home folder, so that no test touches the user's files.
class Sandbox {
public:
    QString path(const QString& name = {}) const { return m_dir.filePath(name); }
    DataFolder folder() const { return DataFolder(path("data/puntigato")); }
    QString settingsPath() const { return path("config/puntigato/settings.ini"); }

    /// A store in this home, made on first use, for a test that does not make a store itself.
    Store& store() const { return m_store ? *m_store : m_store.emplace(folder()); }
    /// The files of the saved games, with the most recently played first.
    QFileInfoList games() const {
        QFileInfoList files;
        for (const auto& game : GameIndex(store()).list(nullptr))
            files << QFileInfo(game->path);
        return files;
    }

    QString write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("cannot write " + name.toStdString());
        return file.fileName();
    }

    QString writeGame(const QString& name, const QByteArray& bytes) const {
        return write("data/puntigato/games/" + name + ".puntigato", bytes);
    }

private:
    QTemporaryDir m_dir{QDir::tempPath() + "/puntigato año XXXXXX"};
    mutable std::optional<Store> m_store;
};

/// A set-up whose players are given as "NAME:COLOUR[:LEVEL]".
inline Setup setupOf(Game game, const QStringList& players, std::optional<BoardSize> board = {}) {
    Setup setup{game, board.value_or(rulesOf(game).defaultBoard), {}};
    for (const QString& player : players)
        addPlayer(setup.players, readPlayer(game, player));
    return setup;
}

inline Setup twoPeople(Game game, std::optional<BoardSize> board = {}) {
    return setupOf(game, {"Ana:rojo", "Beto:azul"}, board);
}

inline Match matchOf(const Setup& setup, const std::string& moves) {
    Match match(setup, 0);
    playAll(match.record, moves);
    return match;
}

/// Returns once it is a person's turn, or the game is over.
inline void letMachinePlay(const Referee& referee) {
    const QDeadlineTimer deadline(30'000);
    while (!referee.awaitsPerson() && !referee.position()->isOver()) {
        if (deadline.hasExpired())
            throw std::runtime_error("the machine does not move");
        QTest::qWait(1);
    }
}

/// Submits moves that are separated by spaces, and throws if one is refused.
inline void submitAll(Referee& referee, const QString& moves) {
    for (const QString& move : moves.split(' '))
        if (!referee.submitText(move))
            throw std::invalid_argument("refused: " + move.toStdString());
}

/// The message of the Problem that the action throws, or nothing.
template <typename Action>
QString problemOf(const Action& action) {
    try {
        action();
    } catch (const Problem& problem) {
        return problem.message();
    }
    return {};
}

/// Repeats the action until it throws no Problem. A change to a shared file is refused while another copy of
/// the program holds the file and is waiting for a slow disk.
template <typename Action>
void insistOn(Action action) {
    while (!problemOf(action).isEmpty())
        continue;
}

} // namespace puntigato::test

/// Verifies that `text` contains `part`, and shows the whole text if it does not.
#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString wholeText = QString() + (text);                                                        \
        QVERIFY2(wholeText.contains(part), qPrintable(wholeText));                                           \
    } while (false)
