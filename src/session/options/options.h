#pragma once

#include "play/players/setup.h"
#include "rules/random.h"

#include <QCommandLineParser>

namespace puntigato {

enum class ExitStatus { Success = 0, Failure = 1, UsageError = 2 };

/// An unpredictable seed, for when --seed is not given.
quint64 unpredictableSeed();
/// Parses the value of --seed. If it is not a valid seed, throws a Problem that says what is allowed.
quint64 readSeed(const QString& text);

/// The command-line options that both programs share. Any error in them is thrown as a Problem.
class Options {
public:
    /// Parses the arguments. `own` lists the options that only this program takes. It also sets the language,
    /// so that even an error about the arguments is in the right language.
    Options(const QStringList& arguments, const QList<QCommandLineOption>& own);

    bool wantsHelp() const { return m_parser.isSet("help"); }
    bool wantsVersion() const { return m_parser.isSet("version"); }
    QStringList operands() const { return m_parser.positionalArguments(); }
    /// The value of one of the program's own options. If the option is repeated, the last value counts.
    std::optional<QString> value(const QString& name) const;
    bool isSet(const QString& name) const { return m_parser.isSet(name); }

    /// Seeded by --seed, and otherwise different each time.
    Random random() const;
    bool hasPlayers() const { return m_parser.isSet("player"); }
    bool describesSetup() const { return hasPlayers() || m_parser.isSet("board"); }
    /// The players given with --player. Their number is not checked.
    QList<Player> players(Game game) const;
    /// The game's defaults, changed by --board and --player.
    Setup setup(Game game) const;
    /// Throws if --board or --player was given. Call it when opening a saved game, which has its own board
    /// and players.
    void refuseSetupWithFile() const;

    /// The part of --help that lists these options.
    static QString help();

private:
    void chooseLanguage() const;

    QCommandLineParser m_parser;
    quint64 m_seed = 0;
};

/// Call this before the application object is made. It sets the application's name, from which the user's
/// folders follow, and applies the process-wide workarounds.
void prepareApplication();

} // namespace puntigato
