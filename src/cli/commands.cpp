#include "cli/commands.h"

#include "cli/analysis.h"
#include "cli/coaching.h"
#include "cli/games/game_runner.h"
#include "cli/games/terminal_game.h"
#include "cli/imports.h"
#include "cli/protocol/session.h"
#include "cli/questions.h"
#include "cli/rooms/room_commands.h"
#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "storage/formats/match_file.h"
#include "study/analysis/analyst.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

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
               "  puntigato-cli hint ARCHIVO [--stage N] [--json]\n"
               "                                                 da una pista, y dice por qué\n"
               "  puntigato-cli review ARCHIVO [--stage N] [--json]\n"
               "                                                 repasa la partida y señala sus errores\n"
               "  puntigato-cli analyse ARCHIVO [--seconds N] [--json]\n"
               "                                                 da el valor de cada jugada\n"
               "  puntigato-cli host JUEGO [OPCIONES] [--guests N] [--listen DIRECCIÓN:PUERTO] [--new]\n"
               "                                                 abre una sala, para jugar en red\n"
               "  puntigato-cli join [DIRECCIÓN:PUERTO] --code CÓDIGO [--player JUGADOR | --watch]\n"
               "                                                 entra en una sala\n"
               "  puntigato-cli engine                           el motor de Puntito, por el protocolo UGI\n"
               "\n"
               "ARCHIVO puede ser también una posición, un diagrama o, con --board, una lista de jugadas.\n"
               "--stage dice cuánto sabe quien escucha: de 1, cuadrados y líneas seguras, a 4, todo.\n"
               "\n")
               .arg(joinWithAnd(textForEachGame(titleOf)), textForEachGame(idOf).join('|')) +
           Options::help();
}

ExitStatus playNew(Console& console, const Options& options, Game game) {
    Setup setup = options.setup(game);
    if (terminalGame(game).asksForPlayers && !options.hasPlayers())
        setup.players = askForPlayers(console, game);
    else
        for (Seat seat = 1; seat < setup.seats(); ++seat)
            if (const auto warning = colourWarning(setup.players[seat].colour, setup.players.first(seat)))
                console.printError(setup.players[seat].name.text() + ": " + *warning);
    Store store{DataFolder()};
    GameRunner runner(console, store, options);
    runner.referee.start(setup);
    return runner.play();
}

/// Thrown when --board or --player is given with a file that turns out to be a saved game.
struct SetupWithSavedGame {};

ExitStatus resume(Console& console, const Options& options, const QString& path) {
    Store store{DataFolder()};
    GameRunner runner(console, store, options);
    const auto content = runner.saved.read(path, &console.interruption());
    if (const auto* text = std::get_if<QString>(&content)) {
        runner.referee.start(importMatch(console, options, *text));
        return runner.play();
    }
    if (options.describesSetup())
        throw SetupWithSavedGame();
    runner.autosaver.resume(std::get<OpenedGame>(content));
    if (!runner.referee.match().isGame())
        runner.referee.startCopyUpTo(runner.referee.record().ply());
    return runner.play();
}

Match loadMatch(Console& console, const Options& options, const QString& path) {
    const auto content = readMatchOrText(path, &console.interruption());
    if (const auto* text = std::get_if<QString>(&content))
        return importMatch(console, options, *text);
    if (options.describesSetup())
        throw SetupWithSavedGame();
    return std::get<Match>(content);
}

OutputFormat formatOf(const Options& options) {
    return options.isSet("json") ? OutputFormat::Json : OutputFormat::Words;
}

coach::Stage stageOf(const Options& options) {
    const QString text = options.value("stage").value_or("4");
    if (const int number = text.toInt(); number >= 1 && number <= static_cast<int>(coach::Stage::Counting))
        return static_cast<coach::Stage>(number);
    throw Problem(Text::tr("La etapa «%1» no sirve: usa un número del 1 al 4.").arg(excerpt(text)));
}

// This keeps `std::chrono::` out of the next function's return type. Qt 6.4's lupdate, which extracts the
// texts to translate, would mistake it for the function's class.
using std::chrono::milliseconds;

milliseconds analysisTimeOf(const Options& options) {
    constexpr int maxSeconds = 1'000'000;
    const auto text = options.value("seconds");
    if (!text)
        return Analyst::defaultThinkingTime;
    const double seconds = QString(*text).replace(',', '.').toDouble();
    if (seconds > 0 && seconds <= maxSeconds)
        return std::chrono::ceil<milliseconds>(std::chrono::duration<double>(seconds));
    throw Problem(Text::tr("El tiempo «%1» no sirve: usa un número de segundos mayor que 0, hasta %2.")
                      .arg(excerpt(*text), QString::number(maxSeconds)));
}

ExitStatus analyse(Console& console, const Options& options, const QString& path) {
    printAnalysis(console, loadMatch(console, options, path), analysisTimeOf(options), formatOf(options));
    return ExitStatus::Success;
}

ExitStatus show(Console& console, const Options& options, const QString& path) {
    const Match match = loadMatch(console, options, path);
    terminalGame(match.setup.game).draw(console, match);
    showScores(console, match);
    console.printLine(describeState(match.setup, match.position()));
    return ExitStatus::Success;
}

template <auto print>
ExitStatus runCoachCommand(Console& console, const Options& options, const QString& path) {
    const coach::Stage stage = stageOf(options);
    print(console, loadMatch(console, options, path), stage, formatOf(options));
    return ExitStatus::Success;
}

struct FileCommand {
    const char* name;
    ExitStatus (*run)(Console&, const Options&, const QString& path);
};

constexpr std::array fileCommands{
    FileCommand{"resume", resume}, FileCommand{"show", show}, FileCommand{"hint", runCoachCommand<printHint>},
    FileCommand{"review", runCoachCommand<printReview>}, FileCommand{"analyse", analyse}};

ExitStatus runOnFile(Console& console, const Options& options, const FileCommand& command) {
    const QStringList operands = options.operands();
    if (operands.size() != 2)
        throw Problem(Text::tr("%1 necesita un archivo, y solo uno.").arg(command.name));
    // Validate the options first, so that a usage error is reported as such and not as a fault in the file.
    analysisTimeOf(options);
    stageOf(options);
    if (operands[1].endsWith(gameSuffix))
        options.refuseSetupWithFile();
    if (const auto board = options.value("board"))
        readBoard(mainGame, *board);
    try {
        return command.run(console, options, operands[1]);
    } catch (const SetupWithSavedGame&) {
        options.refuseSetupWithFile();
    } catch (const Problem& problem) {
        console.printError(QString("puntigato-cli: %1: %2").arg(operands[1], problem.message()));
    } catch (const Hangup& hangup) {
        reportHangup(console, hangup, false);
    }
    return ExitStatus::Failure;
}

/// An option that only some commands take.
struct CommandOption {
    QCommandLineOption option;
    QStringList commands;
};

QList<CommandOption> commandOptions() {
    return {{QCommandLineOption("json"), {"hint", "review", "analyse"}},
            {{"seconds", {}, "value"}, {"analyse"}},
            {{"stage", {}, "value"}, {"hint", "review"}},
            {{"guests", {}, "value"}, {"host"}},
            {QCommandLineOption("new"), {"host"}},
            {{"listen", {}, "value"}, {"host", "join"}},
            {{"code", {}, "value"}, {"join"}},
            {QCommandLineOption("watch"), {"join"}}};
}

/// Throws a Problem if an option was given that belongs to another command.
void refuseMisplacedOptions(const Options& options) {
    for (const auto& [option, commands] : commandOptions())
        if (const QString name = option.names().constFirst();
            options.isSet(name) && !commands.contains(options.operands().value(0)))
            throw Problem(Text::tr("La opción --%1 solo sirve con %2.").arg(name, joinWithAnd(commands)));
}

/// Runs the command that the options name. A Problem that escapes from here is reported as a usage error.
ExitStatus dispatch(Console& console, const Options& options) {
    const QStringList operands = options.operands();
    if (options.wantsVersion()) {
        console.printLine("puntigato-cli " + QCoreApplication::applicationVersion());
        return ExitStatus::Success;
    }
    if (options.wantsHelp() || (operands.isEmpty() && !console.isInteractive())) {
        console.write(help());
        return ExitStatus::Success;
    }
    refuseMisplacedOptions(options);
    if (operands.isEmpty())
        return playNew(console, options, askForGame(console));

    const auto isCommandWithoutOperands = [&](const QString& command) {
        if (operands.first() == command && operands.size() > 1)
            throw Problem(Text::tr("Sobra «%1».").arg(excerpt(operands[1])));
        return operands.first() == command;
    };
    for (const Game game : allGames)
        if (isCommandWithoutOperands(idOf(game)))
            return playNew(console, options, game);
    QStringList commands = textForEachGame(idOf);
    for (const FileCommand& command : fileCommands) {
        if (operands.first() == command.name)
            return runOnFile(console, options, command);
        commands << command.name;
    }
    if (operands.first() == "host")
        return hostRoom(console, options);
    if (operands.first() == "join")
        return joinRoom(console, options);
    if (isCommandWithoutOperands("engine")) {
        if (options.describesSetup())
            throw Problem(Text::tr("El motor no usa --board ni --player: se configura con setoption."));
        ugi::runEngineProtocol(console, options.random());
        return ExitStatus::Success;
    }
    commands << "host" << "join" << "engine";
    throw Problem(
        Text::tr("No hay una orden «%1». Usa %2.").arg(excerpt(operands.first()), joinWithOr(commands)));
}

} // namespace

ExitStatus runCommandLine(const QStringList& arguments, Streams& streams) {
    Console console(streams);
    try {
        QList<QCommandLineOption> own;
        for (const CommandOption& each : commandOptions())
            own << each.option;
        return dispatch(console, Options(arguments, own));
    } catch (const Problem& problem) {
        console.printError("puntigato-cli: " + problem.message());
        return ExitStatus::UsageError;
    } catch (const Hangup& hangup) {
        return reportHangup(console, hangup, true);
    }
}

} // namespace puntigato
