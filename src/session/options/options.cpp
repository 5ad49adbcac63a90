#include "session/options/options.h"

#include "play/entropy.h"
#include "play/referee/phrases.h"
#include "storage/settings/settings.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <csignal>
#include <limits>

namespace puntigato {
namespace {

QStringList languageCodes() {
    QStringList codes;
    for (const Language language : allLanguages)
        codes << codeOf(language);
    return codes;
}

QtMessageHandler previousMessageHandler = nullptr;

/// Drops Qt's warnings, which are in English, about two things that Qt has already put right: a locale that
/// is not UTF-8 (from 6.5 on), and a lock file that is dated in the future.
void dropHarmlessWarnings(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    if (!message.startsWith("Detected locale") && !message.endsWith("has a modification time in the future"))
        previousMessageHandler(type, context, message);
}

} // namespace

quint64 unpredictableSeed() {
    return unpredictableBits();
}

quint64 readSeed(const QString& text) {
    bool isNumber = false;
    const quint64 seed = text.toULongLong(&isNumber);
    if (!isNumber)
        throw Problem(Text::tr("La semilla «%1» no sirve: usa un número entero de 0 a %2.")
                          .arg(excerpt(text), QString::number(std::numeric_limits<quint64>::max())));
    return seed;
}

Options::Options(const QStringList& arguments, const QList<QCommandLineOption>& own) {
    QList<QCommandLineOption> known = own;
    for (const char* name : {"lang", "seed", "board", "player"})
        known << QCommandLineOption(name, {}, "value");
    known << QCommandLineOption(QStringList{"h", "help"}) << QCommandLineOption("version");
    m_parser.addOptions(known);
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    const bool parsed = m_parser.parse(arguments);
    chooseLanguage();

    if (const QStringList unknown = m_parser.unknownOptionNames(); !unknown.isEmpty()) {
        QStringList names;
        for (const QCommandLineOption& option : known)
            if (!(option.flags() & QCommandLineOption::HiddenFromHelp))
                names << "--" + option.names().last();
        throw Problem(Text::tr("No hay una opción «%1». Usa %2.")
                          .arg("--" + excerpt(unknown.first()), joinWithOr(names)));
    }
    if (!parsed) {
        for (const QCommandLineOption& option : known)
            if (!option.valueName().isEmpty() && arguments.last() == "--" + option.names().last())
                throw Problem(Text::tr("A la opción %1 le falta su valor.").arg(arguments.last()));
        throw Problem(Text::tr("Sobra un «=»: esa opción no lleva valor."));
    }
    const auto seed = value("seed");
    m_seed = seed ? readSeed(*seed) : unpredictableSeed();
}

std::optional<QString> Options::value(const QString& name) const {
    const QStringList values = m_parser.values(name);
    return values.isEmpty() ? std::nullopt : std::optional(values.last());
}

Random Options::random() const {
    return Random(m_seed);
}

QList<Player> Options::players(Game game) const {
    QList<Player> players;
    for (const QString& text : m_parser.values("player")) {
        try {
            addPlayer(players, readPlayer(game, text, players));
        } catch (const Problem& problem) {
            throw Problem(QString("--player %1: %2").arg(excerpt(text), problem.message()));
        }
    }
    return players;
}

Setup Options::setup(Game game) const {
    Setup setup = defaultSetup(game);
    if (const auto board = value("board"))
        setup.board = readBoard(game, *board);
    if (hasPlayers())
        setup.players = players(game);
    checkSeatCount(game, setup.players.size());
    return setup;
}

void Options::refuseSetupWithFile() const {
    if (describesSetup())
        throw Problem(
            Text::tr("Una partida guardada ya tiene tablero y jugadores: quita --board y --player."));
}

QString Options::help() {
    constexpr qsizetype levelsPerLine = 5;
    QString text = Text::tr("Opciones:\n"
                            "  --lang %1idioma\n"
                            "  --seed N            repite los mismos dados y jugadas al azar\n"
                            "  --board ANCHOxALTO  tablero de Puntito, de 2 a 20 puntos por lado (9x9)\n"
                            "  --player NOMBRE:COLOR[:NIVEL]\n"
                            "                      una vez por jugador; con un nivel, juega la máquina\n"
                            "  --help              esta ayuda\n"
                            "  --version           la versión\n"
                            "\n"
                            "Niveles:\n")
                       .arg(languageCodes().join('|').leftJustified(13));
    for (const Game game : allGames)
        for (qsizetype first = 0; first < levelKeywords(game).size(); first += levelsPerLine)
            text += QString("  %1%2\n")
                        .arg((first == 0 ? idOf(game) : QString()).leftJustified(20),
                             levelKeywords(game).mid(first, levelsPerLine).join(", "));
    return text;
}

void Options::chooseLanguage() const {
    const auto code = value("lang");
    const auto asked = code ? languageWithCode(*code) : std::nullopt;
    setLanguage(asked ? *asked : Settings::readOnly(Settings::defaultPath()).language());
    if (code && !asked)
        throw Problem(
            Text::tr("No hay un idioma «%1». Usa %2.").arg(excerpt(*code), joinWithOr(languageCodes())));
}

void prepareApplication() {
#ifdef SIGXFSZ
    // Exceeding a limit on file size then fails like a full disk, instead of ending the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
#ifdef __MINGW32__
    // Qt keeps the stack for JIT-compiled regular expressions in a thread_local, whose memory MinGW frees
    // before it runs the destructor. A thread that has matched a pattern would then crash as it ends.
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
#endif
    previousMessageHandler = qInstallMessageHandler(dropHarmlessWarnings);
    QCoreApplication::setApplicationName("puntigato");
    QCoreApplication::setApplicationVersion(PUNTIGATO_VERSION);
}

} // namespace puntigato
