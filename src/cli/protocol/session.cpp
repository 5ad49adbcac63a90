#include "cli/protocol/session.h"

#include "cli/protocol/inbox.h"
#include "cli/protocol/requests.h"
#include "engine/coach/coach.h"
#include "engine/engine.h"
#include "session/options/options.h"
#include "text/language.h"
#include "text/problem.h"
#include "text/typed_text.h"

#include <QCoreApplication>

#include <future>
#include <mutex>

namespace puntigato::ugi {
namespace {

constexpr int maxThreads = 64;
constexpr int maxMebibytes = 1024;
constexpr int maxMultiPv = 760; // The number of possible moves on the largest board.

QString scoreOf(std::optional<int> value, bool exact) {
    return value ? QString(" score boxes %1%2").arg(*value).arg(exact ? " exact" : "") : QString();
}

/// The state of one UGI conversation. Commands are handled on the main thread, and a search runs on another.
class Session {
public:
    Session(Console& console, Random random)
        : m_console(console), m_inbox(console), m_random(std::move(random)) {
        newGame();
    }
    ~Session() { joinSearch(); }

    /// Reads and handles one line. Returns false after "quit".
    bool handleNextLine();
    /// Waits until any running search has given its move. The search is stopped early if it is infinite, or
    /// after "stop" or Ctrl+C.
    void waitForSearch();

private:
    bool handleCommand(QStringList words);
    void printLine(const QString& line);
    void printIdAndOptions();
    void setOption(const QStringList& words);
    void newGame() { m_position = readPosition(m_board, {"startpos"}); }
    void setPosition(const QStringList& words);
    void go(const GoRequest& request);
    QString search(Budget budget, const std::atomic<bool>& stop);
    /// Searches when the option MultiPV asks for several best moves. Prints an "info" line for each of those
    /// moves, and returns the best one.
    QString searchMultiPv(Budget budget);
    QString query(const QString& question) const;
    /// Stops any search, and makes sure that its "bestmove" has been printed.
    void stop();
    void joinSearch();

    Console& m_console;
    Inbox m_inbox;
    std::mutex m_outputMutex;
    Random m_random;
    Engine m_engine;
    Level m_level = Level::Master;
    BoardSize m_board = rulesOf(Game::Puntito).defaultBoard;
    PositionPtr m_position; ///< Null after an invalid "position" command, if the option Strict is set.
    bool m_strict = false;
    std::size_t m_multiPv = 1; ///< The option MultiPV: how many of the best moves to report.
    coach::Coach m_coach;
    std::future<void> m_search;
    std::atomic<bool> m_stop = false;
    bool m_infinite = false;
    /// The result of a "go infinite" that had to run on the main thread, because no thread could be created.
    /// The move is held back until "stop" arrives.
    QString m_pendingBestMove;
};

bool Session::handleNextLine() {
    try {
        const Inbox::Line line = m_inbox.take();
        if (!line)
            throw Problem("the line is too long");
        return line->isEmpty() || handleCommand(*line);
    } catch (const Problem& problem) {
        printLine("info string " + problem.message());
        return true;
    }
}

bool Session::handleCommand(QStringList words) {
    const QString command = words.takeFirst();
    if (command == "quit")
        return false;
    if (command == "ugi") {
        printIdAndOptions();
    } else if (command == "isready") {
        printLine("readyok");
    } else if (command == "stop") {
        stop();
    } else if (command == "query") {
        printLine("response " + query(words.join(' ')));
    } else if (command == "setoption") {
        setOption(words);
    } else if (command == "uginewgame") {
        waitForSearch();
        newGame();
        m_engine.clearCaches();
    } else if (command == "position") {
        setPosition(words);
    } else if (command == "go") {
        go(m_position ? readGo(words, *m_position) : GoRequest());
    } else {
        throw Problem(QString("unknown command '%1'").arg(excerpt(command)));
    }
    return true;
}

void Session::waitForSearch() {
    constexpr std::chrono::milliseconds pollInterval(5);
    while (m_search.valid() && !m_infinite && !m_console.interruption() && !m_inbox.hasCommand("stop") &&
           m_search.wait_for(pollInterval) == std::future_status::timeout) {
        m_inbox.readAhead();
        if (m_inbox.removeCommand("isready"))
            printLine("readyok");
    }
    stop();
}

void Session::printLine(const QString& line) {
    const std::scoped_lock lock(m_outputMutex);
    m_console.printLine(line);
}

void Session::printIdAndOptions() {
    printLine("id name Puntigato " + QCoreApplication::applicationVersion());
    printLine("id author The Puntigato authors");
    printLine("option name Board type string default 9x9");
    printLine("option name Level type combo default master var " +
              levelKeywords(Game::Puntito).join(" var "));
    printLine(QString("option name Threads type spin default 1 min 1 max %1").arg(maxThreads));
    printLine(QString("option name Hash type spin default %1 min 1 max %2")
                  .arg(Engine::defaultMebibytes)
                  .arg(maxMebibytes));
    printLine("option name Seed type string default random");
    printLine(QString("option name MultiPV type spin default 1 min 1 max %1").arg(maxMultiPv));
    printLine("option name Strict type check default false");
    printLine("ugiok");
}

void Session::setOption(const QStringList& words) {
    if (words.size() < 4 || words[0] != "name" || words[2] != "value")
        throw Problem("expected: setoption name N value V");
    const QString name = words[1].toLower();
    const QString value = words.mid(3).join(' ');
    // The value is parsed first and applied afterwards, so that an invalid line does not stop or wait for a
    // search.
    std::function<void()> change;
    if (name == "board")
        change = [this, board = readBoard(Game::Puntito, value)] {
            m_board = board;
            newGame();
        };
    else if (name == "level")
        change = [this, level = readLevel(Game::Puntito, value)] { m_level = level; };
    else if (name == "threads")
        change = [this, count = readNumber(value, 1, maxThreads)] {
            m_engine.setThreads(static_cast<int>(count));
        };
    else if (name == "hash")
        change = [this, size = readNumber(value, 1, maxMebibytes)] {
            m_engine.setMemory(static_cast<int>(size));
        };
    else if (name == "seed")
        change = [this, seed = value.toLower() == "random" ? unpredictableSeed() : readSeed(value)] {
            m_random = Random(seed);
        };
    else if (name == "multipv")
        change = [this, lines = readNumber(value, 1, maxMultiPv)] { m_multiPv = lines; };
    else if (name == "strict")
        change = [this, strict = readBool(value)] { m_strict = strict; };
    else
        throw Problem(QString("unknown option '%1'").arg(excerpt(words[1])));
    waitForSearch();
    change();
}

void Session::setPosition(const QStringList& words) {
    try {
        PositionPtr position = readPosition(m_board, words);
        waitForSearch();
        m_position = std::move(position);
    } catch (const Problem&) {
        if (m_strict) {
            waitForSearch();
            m_position = nullptr;
        }
        throw;
    }
}

void Session::go(const GoRequest& request) {
    waitForSearch();
    if (!m_position || m_position->isOver()) {
        printLine("bestmove none");
        return;
    }
    m_stop = false;
    m_infinite = request.infinite;
    try {
        m_search = std::async(std::launch::async, [this, request] {
            try {
                const QString move = search(request.budget, m_stop);
                if (request.infinite)
                    m_stop.wait(false);
                printLine("bestmove " + move);
            } catch (const Hangup&) {
                m_stop = true; // The output is closed. The main thread notices when it next prints.
            }
        });
    } catch (const std::system_error&) {
        // No thread could be created, so "stop" cannot be read during the search. An infinite search
        // therefore gets the level's normal budget instead.
        const QString move = search(request.infinite ? Budget{.capturesAtOnce = false} : request.budget,
                                    m_console.interruption());
        if (!request.infinite) {
            printLine("bestmove " + move);
            return;
        }
        m_pendingBestMove = move;
    }
}

// Prints the search's "info" lines, and returns the best move. The main thread changes no state while this
// runs.
QString Session::search(Budget budget, const std::atomic<bool>& stop) {
    budget.stop = &stop;
    if (m_multiPv > 1)
        return searchMultiPv(budget);
    const auto start = std::chrono::steady_clock::now();
    const Analysis analysis = m_engine.think(*m_position, m_level, m_random, budget);
    const auto elapsed =
        std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - start);
    const QString move = QString::fromStdString(m_position->notation(analysis.move));
    printLine(QString("info nodes %1 time %2%3 pv %4")
                  .arg(analysis.nodes)
                  .arg(elapsed.count())
                  .arg(scoreOf(analysis.margin, analysis.exact), move));
    return move;
}

QString Session::searchMultiPv(Budget budget) {
    if (!budget.nodes && !budget.time)
        budget.time = Engine::masterTime;
    SearchLimits limits(budget);
    const std::vector<coach::RankedMove> ranking =
        m_coach.rank(*m_position, {.lines = m_multiPv}, limits).moves;
    const auto written = [this](Move move) { return QString::fromStdString(m_position->notation(move)); };
    for (std::size_t place = 0; place < std::min(m_multiPv, ranking.size()); ++place) {
        const coach::RankedMove& ranked = ranking[place];
        const auto lead = ranked.outlook.lead();
        QString info = QString("info multipv %1 nodes %2%3 pv")
                           .arg(place + 1)
                           .arg(limits.nodes())
                           .arg(scoreOf(lead ? std::optional(*lead - m_position->moversLead()) : std::nullopt,
                                        ranked.outlook.isExact()));
        for (const Move move : ranked.line)
            info += ' ' + written(move);
        printLine(info);
    }
    return written(ranking.front().move);
}

QString Session::query(const QString& question) const {
    const auto outcome = m_position ? m_position->outcome() : std::nullopt;
    if (question == "p1turn")
        return !m_position || m_position->turn() == 0 ? "true" : "false";
    if (question == "gameover")
        return !m_position || outcome ? "true" : "false";
    if (question != "result")
        throw Problem("expected: query p1turn, gameover or result");
    if (!outcome)
        return "none";
    return outcome->isDraw() ? "draw" : QString("p%1win").arg(outcome->leaders.front() + 1);
}

void Session::stop() {
    joinSearch();
    if (!m_pendingBestMove.isEmpty())
        printLine("bestmove " + std::exchange(m_pendingBestMove, {}));
}

void Session::joinSearch() {
    m_stop = true;
    m_stop.notify_all();
    m_infinite = false;
    if (m_search.valid())
        m_search.get();
}

} // namespace

void runEngineProtocol(Console& console, Random random) {
    setLanguage(Language::English);
    Session session(console, std::move(random));
    try {
        while (session.handleNextLine()) {
        }
    } catch (const Hangup& hangup) {
        if (hangup.cause == Hangup::Cause::EndOfInput)
            session.waitForSearch();
    }
}

} // namespace puntigato::ugi
