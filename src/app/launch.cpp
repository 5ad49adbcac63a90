#include "app/launch.h"

#include "model/text/phrases.h"
#include "model/text/problem.h"
#include "model/text/tr.h"
#include "model/text/typed_text.h"

namespace puntigato {
namespace {

QList<Setup> setupsThatFit(const Options& options) {
    QList<Setup> setups;
    for (const Game game : allGames) {
        try {
            setups << options.setup(game);
        } catch (const Problem&) {
            if (game == allGames.back() && setups.isEmpty())
                throw;
        }
    }
    return setups;
}

} // namespace

QList<QCommandLineOption> Launch::ownOptions() {
    // All but the first are Qt's, which it reads for itself.
    QList<QCommandLineOption> options{{"play", {}, "game"}};
    for (const char* name : {"platform", "session"}) {
        options << QCommandLineOption(name, {}, "value");
        options.last().setFlags(QCommandLineOption::HiddenFromHelp);
    }
    return options;
}

Launch Launch::from(const Options& options) {
    Launch launch{options.random()};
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
    QStringList titles;
    QStringList ids;
    for (const Game game : allGames) {
        titles << titleOf(game);
        ids << idOf(game);
    }
    return listOfAll(titles) + ".\n\n" +
           Text::tr("Uso:\n"
                    "  puntigato [OPCIONES]                              abre la ventana\n"
                    "  puntigato ARCHIVO [OPCIONES]                      abre una partida guardada\n"
                    "  puntigato --play %1 [OPCIONES]  empieza una partida\n"
                    "\n")
               .arg(ids.join('|')) +
           Options::help();
}

} // namespace puntigato
