#pragma once

#include "play/players/setup.h"
#include "rules/random.h"

#include <QCommandLineParser>

namespace puntigato {

enum class ExitStatus { Success = 0, Failure = 1, WrongCall = 2 };

quint64 anySeed();
/// Throws a Problem that says what is allowed.
quint64 readSeed(const QString& text);

/// The command line that both programs share. What is wrong with it is thrown as a Problem.
class Options {
public:
    /// `own` are the options that only this program takes. Sets the language, so that even a
    /// complaint about the arguments is in the right one.
    Options(const QStringList& arguments, const QList<QCommandLineOption>& own);

    bool wantsHelp() const { return m_parser.isSet("help"); }
    bool wantsVersion() const { return m_parser.isSet("version"); }
    QStringList operands() const { return m_parser.positionalArguments(); }
    /// Of one of the program's own options.
    std::optional<QString> value(const QString& name) const;
    bool isSet(const QString& name) const { return m_parser.isSet(name); }

    /// Seeded by --seed, and otherwise different each time.
    Random random() const;
    bool hasPlayers() const { return m_parser.isSet("player"); }
    bool describesSetup() const { return hasPlayers() || m_parser.isSet("board"); }
    /// Those of --player, however many.
    QList<Player> players(Game game) const;
    /// The game's defaults, changed by --board and --player.
    Setup setup(Game game) const;
    /// A saved game has its own board and players.
    void refuseSetupWithFile() const;

    /// The part of --help that lists these options.
    static QString help();

private:
    void chooseLanguage() const;

    QCommandLineParser m_parser;
    quint64 m_seed = 0;
};

/// Before the application object is made: names it, since the user's folders follow from that.
void prepareApplication();

} // namespace puntigato
