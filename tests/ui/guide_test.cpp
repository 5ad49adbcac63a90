#include "play/players/game_profile.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/board/game_presentation.h"
#include "ui/help/guide_dialog.h"

#include <QListWidget>
#include <QTextBrowser>

using namespace puntigato;
using namespace puntigato::test;

namespace {

QTextBrowser& guideOnShow(const WindowDriver& app) {
    return app.find<QTextBrowser>("guideText", &app.dialog());
}

/// Turns to each section of the guide that the action opens, and returns the widths of its pictures.
QList<QList<int>> picturesBySection(const WindowDriver& app, const char* action) {
    app.trigger(action);
    auto& sections = app.find<QListWidget>("sections", &app.dialog());
    QList<QList<int>> widths(sections.count());
    for (int row = 0; row < sections.count(); ++row) {
        sections.setCurrentRow(row);
        const QTextDocument& document = *guideOnShow(app).document();
        for (const QTextFormat& format : document.allFormats())
            if (format.isImageFormat())
                widths[row] << document.resource(QTextDocument::ImageResource, format.toImageFormat().name())
                                   .value<QImage>()
                                   .width();
    }
    app.dialog().reject();
    return widths;
}

} // namespace

class GuideTest : public QObject {
    Q_OBJECT

private slots:
    void helpOpensAtTheRulesThatTheSheetsPrint() {
        for (const Language language : allLanguages) {
            const Sandbox home;
            WindowDriver app(home, Random(1), {}, language);
            for (const Game game : allGames) {
                app.resume(matchOf(setupOf(game, {"Ana:rojo", "Beto:azul"}), ""));
                app.trigger("rules");
                const QString shown = guideOnShow(app).toPlainText();
                QVERIFY(shown.startsWith(titleOf(game)));
                for (const QString& rule : presentationOf(game).rules)
                    VERIFY_CONTAINS(shown, rule);
                app.dialog().reject();
            }
        }
    }

    void everySectionThatAPageCanNameIsInItsGuide() {
        for (const Language language : allLanguages) {
            const Sandbox home;
            WindowDriver app(home, Random(1), {}, language);
            QStringList headings;
            const int sections = static_cast<int>(GuideSection::Tournament) + 1;
            for (int section = 0; section < sections; ++section) {
                const GuideDialog guide(static_cast<GuideSection>(section), app.settings, &app.window);
                headings << guide.findChild<QListWidget*>()->currentItem()->text();
            }
            QCOMPARE(headings.removeDuplicates(), 0); // A heading that is missing opens the introduction.
        }
    }

    void theWindowCanBeUsedWhileTheHelpIsOpen() {
        const Sandbox home;
        const WindowDriver app(home);
        app.trigger("keys");
        app.trigger("myGames");
        app.trigger("rules");
        QVERIFY(!QApplication::activeModalWidget());
        QVERIFY(guideOnShow(app).toPlainText().startsWith("Tus partidas"));
        QTRY_COMPARE(app.window.findChildren<GuideDialog*>().size(), 1);
        setLanguage(Language::English);
        QTRY_VERIFY(guideOnShow(app).toPlainText().startsWith("Your games"));
    }

    void helpOnTheAnalysisBoardOpensAtAnalysing() {
        for (const auto& [language, heading] :
             {std::pair(Language::Spanish, "Analizar"), std::pair(Language::English, "Analysing")}) {
            const Sandbox home;
            const WindowDriver app(home, Random(1), {}, language);
            app.trigger("analyse");
            app.trigger("rules");
            QVERIFY(guideOnShow(app).toPlainText().startsWith(heading));
        }
    }

    void theKeyboardSectionListsEveryShortcut() {
        for (const Language language : allLanguages) {
            const Sandbox home;
            const WindowDriver app(home, Random(1), {}, language);
            app.trigger("keys");
            QString listed = guideOnShow(app).toPlainText();
            for (const auto& [arrow, key] : {std::pair(u'←', Qt::Key_Left), std::pair(u'→', Qt::Key_Right),
                                             std::pair(u'↑', Qt::Key_Up), std::pair(u'↓', Qt::Key_Down)})
                listed.replace(arrow, QKeySequence(key).toString(QKeySequence::NativeText));
            for (const QAction* action : app.window.findChildren<QAction*>())
                VERIFY_CONTAINS(listed, action->shortcut().toString(QKeySequence::NativeText));
        }
    }

    void bothLanguagesHaveTheSameSectionsAndPictures() {
        for (const char* action : {"rules", "teachersGuide"}) {
            QList<QList<QList<int>>> guides;
            for (const Language language : allLanguages) {
                const Sandbox home;
                guides << picturesBySection(WindowDriver(home, Random(1), {}, language), action);
            }
            QCOMPARE(guides.front(), guides.back());
            QList<int> widths;
            for (const QList<int>& section : guides.front())
                widths << section;
            QVERIFY(widths.size() >= 5);
            QVERIFY(std::ranges::min(widths) > 300);
        }
    }
};

TEST_SUITE(GuideTest)
#include "guide_test.moc"
