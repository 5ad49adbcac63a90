#include "people/history/history.h"
#include "session/open_games.h"
#include "storage/settings/settings.h"
#include "study/course/progress.h"
#include "support/recorded.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// The printed lines, without `master`'s moves, estimates and node counts, which change as it gets stronger.
/// The format of its lines and its proved scores must not change.
QStringList proofsIn(QString printed) {
    return printed
        .replace(QRegularExpression(R"((?m)^info nodes \d+( score boxes -?\d+ exact)?( score boxes -?\d+)? )"
                                    R"(pv (\d+,\d+[hv])\nbestmove \3$)"),
                 "a move\\1")
        .split('\n');
}

/// Removes from `now` the proved scores that `before` lacks, since the engine may prove more than it once
/// could.
QStringList withoutNewProofs(QStringList now, const QStringList& before) {
    for (qsizetype line = 0; line < std::min(now.size(), before.size()); ++line)
        if (before[line] == "a move" && now[line].startsWith("a move score"))
            now[line] = before[line];
    return now;
}

} // namespace

/// Checks today's program against what release 1 printed and stored. The fixtures were recorded from that
/// release, and must never be edited.
class Release1Test : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QVERIFY(QDir::setCurrent(fixture("release1"))); }

    void aSessionPrintsTheSame_data() { addRecordedSessions(); }

    void aSessionPrintsTheSame() {
        QFETCH(const QString, path);
        const RecordedSession session(path);
        const QString printed = session.replay();
        if (session.arguments.first() == "hint" || session.arguments.first() == "review")
            QCOMPARE(factsIn(printed), factsIn(session.printed));
        else if (session.input.contains("Level value master"))
            QCOMPARE(withoutNewProofs(proofsIn(printed), proofsIn(session.printed)),
                     proofsIn(session.printed));
        else
            QCOMPARE(printed.split('\n'), session.printed.split('\n'));
    }

    void aWholeHomeFolderOpensAndIsLeftAsItWas() {
        const RecordedHome home("home");
        setLanguage(Language::Spanish);
        {
            SavedGames saved(home.store());
            const History history(saved);
            QTRY_VERIFY(!history.isLoading());
            QStringList rows;
            for (const GameEntry& entry : history.entries())
                rows << headingOf(entry) + " · " + resultOf(entry);
            QCOMPARE(rows, (QStringList{"Puntito · Sofia contra la máquina · Sin terminar · 4 jugadas",
                                        "Puntito · Los Pumas, A&B y <b>Luz · ¡Ganó <b>Luz! 6–2–0",
                                        "Puntito · Begoña contra 李 · ¡Ganó 李! 5–4",
                                        "Gato · Humano contra Computador · ¡Ganó Humano!",
                                        "Tres en raya · Jugador contra la máquina · ¡Ganó Jugador!"}));
            OpenGames games(saved, Random(1));
            const Referee& referee =
                std::get<GamePtr>(games.open(gameToContinue(saved).value().path))->referee();
            QVERIFY(referee.canRedo());

            const Settings settings(home.store(), home.settingsPath());
            QCOMPARE(settings.setup(Game::Puntito), withDefaultNames(referee.setup()));
            QCOMPARE(settings.text("view/theme"), "chalkboard");
            QCOMPARE(Progress(home.store()).solvedIn(lessons().front()), 1);
        }
        QCOMPARE(home.changedFiles(), QStringList());
    }
};

TEST_SUITE(Release1Test)
#include "release1_test.moc"
