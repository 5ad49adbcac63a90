#include "app/launch.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

/// The set-up that the options give for each game that they fit. If they fit no game, throws the main game's
/// Problem.
QList<Setup> setupsThatFit(const Options& options) {
    QList<Setup> setups;
    for (const Game game : allGames) {
        try {
            setups << options.setup(game);
        } catch (const Problem&) {
            continue; // The options may be meant for another game.
        }
    }
    return setups.isEmpty() ? QList{options.setup(mainGame)} : setups;
}

} // namespace

QList<QCommandLineOption> Launch::ownOptions() {
    QList<QCommandLineOption> options{{"play", {}, "game"}, {"listen", {}, "address"}};
    // Qt handles these options itself. They are listed only so that the parser accepts them.
    for (const char* name : {"platform", "session"}) {
        options << QCommandLineOption(name, {}, "value");
        options.last().setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return options;
}

Launch Launch::from(const Options& options) {
    Launch launch{options.random()};
    if (const auto address = options.value("listen"))
        launch.listen = net::readEndpoint(*address);
    const QStringList files = options.operands();
    const auto game = options.value("play");
    if (files.size() > (game ? 0 : 1))
        throw Problem(Text::tr("Sobra «%1»: indica un solo archivo, o un juego con --play.")
                          .arg(excerpt(files.last())));
    if (!files.isEmpty()) {
        options.refuseSetupWithFile();
        launch.file = files.first();
    } else if (game) {
        launch.play = options.setup(readGame(*game));
    } else if (options.describesSetup()) {
        launch.proposals = setupsThatFit(options);
    }
    return launch;
}

QString Launch::help() {
    return joinWithAnd(textForEachGame(titleOf)) + ".\n\n" +
           Text::tr("Uso:\n"
                    "  puntigato [OPCIONES]                              abre la ventana\n"
                    "  puntigato ARCHIVO [OPCIONES]                      abre una partida guardada\n"
                    "  puntigato --play %1 [OPCIONES]  empieza una partida\n"
                    "  puntigato --listen DIRECCIÓN:PUERTO [OPCIONES]    en red, usa solo esa dirección\n"
                    "\n")
               .arg(textForEachGame(idOf).join('|')) +
           Options::help();
}

} // namespace puntigato
