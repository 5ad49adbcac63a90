// Benchmarks that start the built program on an X display, and measure it from outside.
#include "bench/benchmarks.h"
#include "bench/measures.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QThread>

namespace puntigato::test {
namespace {

constexpr auto ours = PROGRAM_DIR "/puntigato";

/// A program that runs while this object lives.
class Running {
public:
    explicit Running(const QStringList& command) {
        m_process.setStandardErrorFile(QProcess::nullDevice());
        m_process.start(command.first(), command.mid(1));
        if (!m_process.waitForStarted())
            throw std::runtime_error("cannot start " + command.first().toStdString());
    }

    ~Running() {
        m_process.kill();
        m_process.waitForFinished();
    }

    qint64 id() const { return m_process.processId(); }

    void waitUntilItSays(const QByteArray& word) {
        while (!m_process.readLine().contains(word))
            if (!m_process.canReadLine() && !m_process.waitForReadyRead())
                throw std::runtime_error("never happened: " + word.toStdString());
    }

private:
    QProcess m_process;
};

/// What all the threads of a process have used so far.
struct Usage {
    double milliseconds = 0;
    double switches = 0;

    explicit Usage(const Running& program) {
        for (const QFileInfo& thread : QDir(QString("/proc/%1/task").arg(program.id()))
                                           .entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
            milliseconds += contentsOf(thread.filePath() + "/schedstat").split(' ').first().toDouble() / 1e6;
            for (const char* kind : {"voluntary_ctxt_switches", "nonvoluntary_ctxt_switches"})
                switches += procField(thread.filePath() + "/status", kind);
        }
    }
};

/// A program, and the measurements of each of its starts.
struct Starts {
    QString name;
    QStringList command;
    std::vector<double> mapped{};
    std::vector<double> processor{};
    std::vector<double> resident{};
};

void measure(Starts& starts) {
    Running watcher({"stdbuf", "-oL", "xev", "-root", "-event", "substructure"});
    QThread::msleep(200);
    QElapsedTimer clock;
    clock.start();
    const Running program(starts.command);
    // This event comes when the window manager shows the frame around the program's window.
    watcher.waitUntilItSays("MapNotify");
    starts.mapped.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    QThread::msleep(700);
    starts.processor.push_back(Usage(program).milliseconds);
    starts.resident.push_back(residentMebibytes(program.id()));
}

} // namespace

// The programs are measured in turn, so that changes in the computer's load affect them equally.
void benchmarkStart(QTextStream& out) {
    constexpr int rounds = 11;
    const QString peer = QFileInfo::exists("/usr/games/ksquares") ? "/usr/games/ksquares" : "ksquares";
    std::array programs{Starts{"KSquares", {peer}}, Starts{"Puntigato, home page", {ours}},
                        Starts{"Puntigato, 9x9 game", {ours, "--play", "puntito"}}};
    for (Starts cachesWarmer : programs)
        measure(cachesWarmer);
    for (int round = 0; round < rounds; ++round)
        for (Starts& starts : programs)
            measure(starts);

    out << "Start: median of " << rounds << " runs, and the ratio to KSquares\n"
        << "program | ms to a mapped window | ms of processor until idle | MiB resident\n";
    for (const Starts& starts : programs) {
        out << starts.name;
        for (const auto series : {&Starts::mapped, &Starts::processor, &Starts::resident})
            out << QString(" | %1 (%2)")
                       .arg(median(starts.*series), 0, 'f', 1)
                       .arg(median(starts.*series) / median(programs.front().*series), 0, 'f', 2);
        out << Qt::endl;
    }
}

void benchmarkIdle(QTextStream& out) {
    struct Scene {
        const char* name;
        QStringList arguments;
        QStringList keys;
    };
    const QStringList againstMaster{"--play",   "puntito",  "--board",  "4x4",
                                    "--player", "Ana:rojo", "--player", "Beto:azul:master"};
    const QStringList move{"1", "comma", "1", "h", "Return"};
    out << "Idle for 10 s, all threads\nwhere | ms of processor | context switches\n";
    for (const Scene& scene : {Scene{"home page", {}, {"shift"}},
                               Scene{"a game, after a move and master's reply", againstMaster, move}}) {
        const Running program(QStringList{ours} + scene.arguments);
        QThread::sleep(2);
        QProcess::execute("xdotool", QStringList{"key"} + scene.keys);
        QThread::sleep(5);
        const Usage before(program);
        QThread::sleep(10);
        const Usage after(program);
        out << scene.name << " | " << after.milliseconds - before.milliseconds << " | "
            << after.switches - before.switches << Qt::endl;
    }
}

} // namespace puntigato::test
