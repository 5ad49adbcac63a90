#include "gallery/legibility.h"
#include "gallery/tour.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QGuiApplication>
#include <QLabel>
#include <QRegularExpression>
#include <QScreen>

using namespace puntigato;
using namespace puntigato::test;

/// Checks that every text on every screen can be read. QT_QPA_PLATFORM sets the size of the display.
class LegibilityTest : public QObject {
    Q_OBJECT

private slots:
    void eachKindOfFaultIsSeen() {
        const auto faultsWith = [](const std::function<void(QLabel&)>& spoil) {
            QWidget window;
            window.resize(300, 100);
            QLabel label("Gato y Puntito", &window);
            spoil(label);
            window.show();
            return illegibleIn(window).join('\n');
        };
        QCOMPARE(faultsWith([](QLabel&) {}), "");
        VERIFY_CONTAINS(
            faultsWith([](QLabel& label) { label.setStyleSheet("color: #ccc; background: white"); }),
            "contrast of 1.6");
        VERIFY_CONTAINS(faultsWith([](QLabel& label) { label.resize(label.sizeHint() - QSize(5, 0)); }),
                        "cut off");
        VERIFY_CONTAINS(faultsWith([](QLabel& label) { label.move(0, 90); }), "cut off");
        VERIFY_CONTAINS(faultsWith([](QLabel& label) { label.move(0, 200); }), "not all drawn");
        VERIFY_CONTAINS(faultsWith([](QLabel& label) { label.setStyleSheet("font-size: 6px"); }),
                        "too small");
        VERIFY_CONTAINS(faultsWith([](const QLabel& label) {
                            auto* cover = new QWidget(label.parentWidget());
                            cover->setStyleSheet("background: palette(window); border-radius: 1px");
                            cover->setGeometry(20, 0, 12, 40);
                        }),
                        "covered");
    }

    void everyTextCanBeRead_data() {
        QTest::addColumn<ThemeChoice>("theme");
        QTest::addColumn<Language>("language");
        if (!qEnvironmentVariableIsSet("ALL_TOURS")) {
            // By default, each size of display is tested with only one theme and one language.
            const bool isSmall = QGuiApplication::primaryScreen()->size().width() < 1000;
            const ThemeChoice theme = isSmall ? allThemes.front() : allThemes.back();
            const Language language = isSmall ? allLanguages.front() : allLanguages.back();
            QTest::newRow(qPrintable(nameOf(theme, language))) << theme << language;
            return;
        }
        for (const ThemeChoice theme : allThemes)
            for (const Language language : allLanguages)
                QTest::newRow(qPrintable(nameOf(theme, language))) << theme << language;
    }

    void everyTextCanBeRead() {
        QFETCH(const ThemeChoice, theme);
        QFETCH(const Language, language);
        int faults = 0;
        QSet<QString> seen;
        Tour tour(theme, language, [&](const Sight& sight) {
            for (const QString& fault : illegibleIn(sight.widget)) {
                qInfo().noquote() << sight.name + ": " + fault;
                ++faults;
            }
            for (const QWidget* widget : QWidgetList{&sight.widget} + sight.widget.findChildren<QWidget*>())
                if (widget->isVisible())
                    seen << widget->objectName();
        });
        for (const Screen& screen : screens())
            tour.visit(screen);
        QCOMPARE(faults, 0);
        // If this fails, add a screen that shows the widgets that it names.
        QCOMPARE((widgetsInForms() - seen).values().join(' '), "");
    }

private:
    static QSet<QString> widgetsInForms() {
        const QRegularExpression widget("<widget class=\"[^\"]+\" name=\"(\\w+)\"");
        QSet<QString> names;
        for (QDirIterator forms(SOURCE_DIR "/forms", {"*.ui"}, QDir::Files, QDirIterator::Subdirectories);
             forms.hasNext();)
            for (const auto& match : widget.globalMatch(QString::fromUtf8(contentsOf(forms.next()))))
                names << match.captured(1);
        return names;
    }
};

TEST_SUITE(LegibilityTest)
#include "legibility_test.moc"
