#include "cli/commands.h"

#include "cli/analysis.h"
#include "cli/coaching.h"
#include "cli/games/terminal_game.h"
#include "cli/imports.h"
#include "cli/protocol/session.h"
#include "cli/questions.h"
#include "model/analysis/analyst.h"
#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "model/storage/autosaver.h"
#include "model/storage/match_format.h"
#include "model/text/lists.h"
#include "model/text/problem.h"
#include "model/text/tr.h"
#include "model/text/typed_text.h"

#include <QDir>
#include <QRegularExpression>

namespace puntigato {
namespace {

QString help() {
    return Text::tr(
               "%1 en la terminal.\n"
               "\n"
               "Uso:\n"
               "  puntigato-cli %2 [OPCIONES]  juega una partida\n"
               "  puntigato-cli resume ARCHIVO                   continúa una partida guardada\n"
               "  puntigato-cli show ARCHIVO                     muestra una partida guardada\n"
               "  puntigato-cli hint ARCHIVO [--json]            da una pista, y dice por qué\n"
               "  puntigato-cli review ARCHIVO [--json]          repasa la partida y señala sus errores\n"
               "  puntigato-cli analyse ARCHIVO [--seconds N] [--json]\n"
               "                                                 da el valor de cada jugada\n"
               "  puntigato-cli engine                           el motor de Puntito, por el protocolo UGI\n"
               "\n"
               "ARCHIVO puede ser también una posición, un diagrama o, con --board, una lista de jugadas.\n"
               "\n")
               .arg(listOfAll(ofEachGame(titleOf)), ofEachGame(idOf).join('|')) +
           Options::help();
}

/// Reports a Hangup. It is a failure only if it cut a game short.
ExitStatus leave(Console& console, const Hangup& hangup, bool inMidGame) {
    if (hangup.cause == Hangup::Cause::OutputClosed)
        return ExitStatus::Failure;
    console.complain({});
    if (!inMidGame)
        return ExitStatus::Success;
    console.complain(hangup.cause == Hangup::Cause::Interrupted
                         ? Text::tr("Partida interrumpida.")
                         : Text::tr("La entrada terminó antes que la partida."));
    return ExitStatus::Failure;
}

/// Fit to be pasted into a command. A POSIX shell would expand some characters between double quotes.
QString quotedForShell(QString path) {
    if (QDir::separator() == '/' && path.contains(QRegularExpression(R"(["$`\\!])")))
        return '\'' + path.replace('\'', R"('\'')") + '\'';
    return '"' + path + '"';
}

/// A referee whose games are kept on disk and played on the console.
class Host : public QObject {
public:
    Host(Console& console, const Options& options)
        : referee(options.random()), autosaver(referee, GameFolder()), m_console(console) {
        connect(&autosaver, &Autosaver::savingFailed, this, [this](WriteFault fault, const QString& path) {
            if (!std::exchange(m_failing, true))
                m_console.complain(savingNotice(autosaver, fault, path));
        });
        connect(&autosaver, &Autosaver::savingResumed, this, [this] {
            m_failing = false;
            m_console.complain(Text::tr("La partida vuelve a guardarse."));
        });
    }

    ExitStatus play() {
        ExitStatus status = ExitStatus::Success;
        try {
            TerminalSession session(m_console, referee);
            terminalGame(referee.setup().game).play(session);
        } catch (const Hangup& hangup) {
            status = leave(m_console, hangup, !referee.match().position().isOver());
        }
        const Referee::Pause pause(referee);
        autosaver.waitForDisk();
        QCoreApplication::processEvents(); // The last write's notice, if it failed.
        sayWhereTheGameIs();
        return status;
    }

    Referee referee;
    Autosaver autosaver;

private:
    void sayWhereTheGameIs() {
        const QString path = QDir::toNativeSeparators(autosaver.path());
        if (!autosaver.atRisk().isEmpty())
            rescue();
        else if (!path.isEmpty() && !referee.match().position().isOver())
            m_console.complain(
                Text::tr("Para continuarla: puntigato-cli resume %1").arg(quotedForShell(path)));
        else if (!path.isEmpty() && !autosaver.original().isEmpty())
            m_console.complain(Text::tr("La partida terminada está en \"%1\".").arg(path));
    }

    /// Nothing can be asked after Ctrl+C, so the temporary folder gets the games that people played.
    void rescue() {
        m_console.complain(Text::tr("Las últimas jugadas no se pudieron guardar."));
        for (const SaveQueue::Job& game : autosaver.atRisk()) {
            const QString copy = QDir::temp().filePath(QFileInfo(game.claim->path()).fileName());
            const QString path = QFile::exists(copy) ? numberedPath(copy) : copy;
            if (game.match.personHasMoved() && !writeAtomically(path, encodeMatch(game.match)))
                m_console.complain(Text::tr("Dejé una copia en la carpeta temporal: %1")
                                       .arg(quotedForShell(QDir::toNativeSeparators(path))));
        }
    }

    Console& m_console;
    bool m_failing = false;
};

ExitStatus playNew(Console& console, const Options& options, Game game) {
    Setup setup = options.setup(game);
    if (terminalGame(game).asksForPlayers && !options.hasPlayers())
        setup.players = askForPlayers(console, game);
    else
        for (Seat seat = 1; seat < setup.seats(); ++seat)
            if (const auto warning = colourWarning(setup.players[seat].colour, setup.players.first(seat)))
                console.complain(setup.players[seat].name.text() + ": " + *warning);
    Host host(console, options);
    host.referee.start(setup);
    return host.play();
}

/// Thrown for --board or --player with a file that turns out to be a saved game.
struct NeedlessSetup {};

ExitStatus resume(Console& console, const Options& options, const QString& path) {
    Host host(console, options);
    if (const auto text = host.autosaver.open(path, &console.interruption()))
        host.referee.start(importMatch(console, options, *text));
    else if (options.describesSetup())
        throw NeedlessSetup();
    else if (!host.referee.match().isGame())
        host.referee.branch(host.referee.record().ply());
    return host.play();
}

Match load(Console& console, const Options& options, const QString& path) {
    const auto content = readMatchOrText(path, &console.interruption());
    if (const auto* text = std::get_if<QString>(&content))
        return importMatch(console, options, *text);
    if (options.describesSetup())
        throw NeedlessSetup();
    return std::get<Match>(content);
}

Form formOf(const Options& options) {
    return options.isSet("json") ? Form::Json : Form::Words;
}

std::chrono::milliseconds timeOf(const Options& options) {
    constexpr int longest = 1'000'000;
    const auto text = options.value("seconds");
    if (!text)
        return Analyst::usualTime;
    const double seconds = QString(*text).replace(',', '.').toDouble();
    if (seconds > 0 && seconds <= longest)
        return std::chrono::ceil<std::chrono::milliseconds>(std::chrono::duration<double>(seconds));
    throw Problem(Text::tr("El tiempo «%1» no sirve: usa un número de segundos mayor que 0, hasta %2.")
                      .arg(excerpt(*text), QString::number(longest)));
}

ExitStatus analyse(Console& console, const Options& options, const QString& path) {
    printAnalysis(console, load(console, options, path), timeOf(options), formOf(options));
    return ExitStatus::Success;
}

ExitStatus show(Console& console, const Options& options, const QString& path) {
    const Match match = load(console, options, path);
    terminalGame(match.setup.game).draw(console, match);
    showScores(console, match);
    console.say(describeState(match.setup, match.position()));
    return ExitStatus::Success;
}

template <auto print>
ExitStatus coachOn(Console& console, const Options& options, const QString& path) {
    print(console, load(console, options, path), formOf(options));
    return ExitStatus::Success;
}

struct FileCommand {
    const char* name;
    ExitStatus (*run)(Console&, const Options&, const QString& path);
};

constexpr std::array fileCommands{
    FileCommand{"resume", resume}, FileCommand{"show", show}, FileCommand{"hint", coachOn<printHint>},
    FileCommand{"review", coachOn<printReview>}, FileCommand{"analyse", analyse}};

ExitStatus runOnFile(Console& console, const Options& options, const FileCommand& command) {
    const QStringList operands = options.operands();
    if (operands.size() != 2)
        throw Problem(Text::tr("%1 necesita un archivo, y solo uno.").arg(command.name));
    // A wrong call is told as one, before the file is blamed.
    timeOf(options);
    if (operands[1].endsWith(gameSuffix))
        options.refuseSetupWithFile();
    if (const auto board = options.value("board"))
        readBoard(mainGame, *board);
    try {
        return command.run(console, options, operands[1]);
    } catch (const NeedlessSetup&) {
        options.refuseSetupWithFile();
    } catch (const Problem& problem) {
        console.complain(QString("puntigato-cli: %1: %2").arg(operands[1], problem.message()));
    } catch (const Hangup& hangup) {
        leave(console, hangup, false);
    }
    return ExitStatus::Failure;
}

/// A Problem that comes out of here is a wrong call.
ExitStatus dispatch(Console& console, const Options& options) {
    const QStringList operands = options.operands();
    if (options.wantsVersion()) {
        console.say("puntigato-cli " + QCoreApplication::applicationVersion());
        return ExitStatus::Success;
    }
    if (options.wantsHelp() || (operands.isEmpty() && !console.isInteractive())) {
        console.write(help());
        return ExitStatus::Success;
    }
    if (options.isSet("json") && !QStringList{"hint", "review", "analyse"}.contains(operands.value(0)))
        throw Problem(Text::tr("La opción --json solo sirve con hint, review y analyse."));
    if (options.isSet("seconds") && operands.value(0) != "analyse")
        throw Problem(Text::tr("La opción --seconds solo sirve con analyse."));
    if (operands.isEmpty())
        return playNew(console, options, askForGame(console));

    const auto standsAlone = [&](const QString& command) {
        if (operands.first() == command && operands.size() > 1)
            throw Problem(Text::tr("Sobra «%1».").arg(excerpt(operands[1])));
        return operands.first() == command;
    };
    for (const Game game : allGames)
        if (standsAlone(idOf(game)))
            return playNew(console, options, game);
    QStringList commands = ofEachGame(idOf);
    for (const FileCommand& command : fileCommands) {
        if (operands.first() == command.name)
            return runOnFile(console, options, command);
        commands << command.name;
    }
    if (standsAlone("engine")) {
        if (options.describesSetup())
            throw Problem(Text::tr("El motor no usa --board ni --player: se configura con setoption."));
        ugi::serve(console, options.random());
        return ExitStatus::Success;
    }
    commands << "engine";
    throw Problem(
        Text::tr("No hay una orden «%1». Usa %2.").arg(excerpt(operands.first()), listOfAny(commands)));
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, Streams& streams) {
    Console console(streams);
    try {
        return dispatch(console, Options(arguments, {QCommandLineOption("json"),
                                                     QCommandLineOption("seconds", {}, "value")}));
    } catch (const Problem& problem) {
        console.complain("puntigato-cli: " + problem.message());
        return ExitStatus::WrongCall;
    } catch (const Hangup& hangup) {
        return leave(console, hangup, true);
    }
}

} // namespace puntigato
