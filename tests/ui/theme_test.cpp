#include "play/colours/catalogue.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "ui/theme/drawing.h"

#include <cmath>

using namespace puntigato;

namespace {

const std::array themes{&Theme::squaredPaper(), &Theme::chalkboard(), &Theme::highContrast(),
                        &Theme::print()};

double contrastOf(const QColor& one, const QColor& other) {
    return contrastRatio(rgbOf(one), rgbOf(other));
}

/// A matrix that simulates one kind of colour blindness on linear RGB. The values are from Machado, Oliveira
/// and Fernandes (2009), at full severity.
using Matrix = std::array<std::array<double, 3>, 3>;
constexpr Matrix protanopia{
    {{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}};
constexpr Matrix deuteranopia{
    {{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}};
constexpr Matrix tritanopia{
    {{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}};

Rgb seenWith(const Matrix& vision, const QColor& colour) {
    const std::array linear{std::pow(colour.redF(), 2.2), std::pow(colour.greenF(), 2.2),
                            std::pow(colour.blueF(), 2.2)};
    Rgb seen = 0;
    for (const auto& row : vision)
        seen = seen << 8 |
               qRound(255 * std::pow(std::clamp(row[0] * linear[0] + row[1] * linear[1] + row[2] * linear[2],
                                                0.0, 1.0),
                                     1 / 2.2));
    return seen;
}

} // namespace

class ThemeTest : public QObject {
    Q_OBJECT

private slots:
    void contrastIsWcags() {
        QCOMPARE(contrastRatio(0, 0xffffff), 21.0);
        QCOMPARE(qRound(100 * contrastRatio(0x767676, 0xffffff)), 454);
    }

    void textStandsOutOnEveryTheme() {
        for (const Theme* theme : themes) {
            for (const QColor& ground : {theme->window, theme->card, theme->paper})
                for (const QColor& text :
                     {theme->ink, theme->muted, theme->accent, theme->alert, theme->warning})
                    QVERIFY2(contrastOf(text, ground) >= 4.5, qPrintable(text.name() + ground.name()));
            QVERIFY(contrastOf(theme->onAccent, theme->accent) >= 4.5);
            QVERIFY(contrastOf(theme->onAlert, theme->alert) >= 4.5);
            QVERIFY(contrastOf(theme->ink, theme->highlighter) >= 3);
        }
    }

    void everyNamedColourStandsOutOnEveryTheme() {
        for (const Theme* theme : themes) {
            for (const ColourCatalogue::Entry& entry : ColourCatalogue::instance().entries()) {
                const PlayerPen pen = theme->pen(entry.colour.rgb);
                QVERIFY2(contrastOf(pen.text, pen.fill) >= 4.5, qPrintable(entry.colour.id));
                for (const QColor& ground : {theme->window, theme->card, theme->paper})
                    QVERIFY2(contrastOf(pen.outline.value_or(pen.fill), ground) >= 3,
                             qPrintable(entry.colour.id));
            }
        }
    }

    void noLineIsOfTheHueOfTheMarkUnderIt() {
        for (const Theme* theme : themes) {
            QVERIFY(contrastOf(theme->ink, theme->otherHighlighter) >= 3);
            QCOMPARE(theme->highlighterUnder(theme->pen(0xff0000)), theme->highlighter);
            for (const ColourCatalogue::Entry& entry : ColourCatalogue::instance().entries()) {
                const PlayerPen pen = theme->pen(entry.colour.rgb);
                const int apart = std::abs(pen.fill.hsvHue() - theme->highlighterUnder(pen).hsvHue());
                QVERIFY2(pen.fill.hsvSaturationF() < 0.25 || std::min(apart, 360 - apart) >= 20,
                         qPrintable(entry.colour.id));
            }
        }
    }

    void onlyHardColoursGetAnOutline() {
        QVERIFY(Theme::squaredPaper().pen(0xffffff).outline && !Theme::squaredPaper().pen(0).outline);
        QVERIFY(Theme::chalkboard().pen(0).outline && !Theme::chalkboard().pen(0x0000ff).outline);
    }

    void defaultColoursStayDistinctWithoutOneKindOfCone() {
        for (const Theme* theme : themes) {
            for (const Matrix& vision : {protanopia, deuteranopia, tritanopia}) {
                const auto seen = [&](Seat seat) {
                    return seenWith(vision, theme->pen(swatches()[seat].rgb).fill);
                };
                for (Seat one = 0; one < rulesOf(Game::Puntito).seats.max; ++one)
                    for (Seat other = 0; other < one; ++other)
                        QVERIFY2(colourDistance(seen(one), seen(other)) >= 0.1,
                                 qPrintable(swatches()[one].id + " and " + swatches()[other].id));
            }
        }
    }

    void eachSeatHasItsOwnStroke() {
        QList<QImage> strokes;
        for (Seat seat = 0; seat < rulesOf(Game::Puntito).seats.max; ++seat) {
            QImage image(40, 12, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            drawPatternedLine(painter, {0, 6, 40, 6}, {Qt::black, {}, {}}, 4, seat);
            painter.end();
            QVERIFY(!strokes.contains(image));
            strokes << image;
        }
    }
};

TEST_SUITE(ThemeTest)
#include "theme_test.moc"
