#include "rules/grid/grid_position.h"
#include "support/suite.h"
#include "support/window_driver.h"
#include "ui/board/board_picture.h"
#include "ui/sheets/sheets_dialog.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QLineEdit>
#include <QPainter>

using namespace puntigato;
using namespace puntigato::test;

namespace {

QImage pictureOf(const Sheet& sheet) {
    QImage page(sheet.size().toSize() * 2, QImage::Format_Grayscale8);
    page.fill(Qt::white);
    QPainter painter(&page);
    painter.scale(2, 2);
    paintSheet(painter, sheet);
    return page;
}

int darkPixels(const QImage& page, const QRect& area) {
    int dark = 0;
    for (int y = area.top(); y <= area.bottom(); ++y)
        dark += static_cast<int>(std::count_if(page.scanLine(y) + area.left(),
                                               page.scanLine(y) + area.right() + 1,
                                               [](uchar grey) { return grey < 200; }));
    return dark;
}

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

public slots:
    void view(const QUrl& url) { m_viewed = url; }

private slots:
    void everySheetStaysInsideThePrintersMargins() {
        const QStringList six{"A:rojo", "B:azul", "C:oro", "D:gris", "E:verde", "F:negro"};
        for (const Setup& setup :
             {twoPeople(Game::Gato), twoPeople(Game::Puntito, {{2, 20}}),
              setupOf(Game::Puntito, six, {{20, 2}}), setupOf(Game::Puntito, six, {{20, 20}})}) {
            for (const int boards : {1, 4, 12}) {
                for (const auto paper : {QPageSize::A4, QPageSize::Letter}) {
                    const QImage page = pictureOf({setup, nullptr, boards, true, QPageSize(paper)});
                    const int ink = darkPixels(page, page.rect());
                    QVERIFY(ink > 5000);
                    QCOMPARE(darkPixels(page, page.rect().adjusted(70, 70, -70, -70)), ink);
                }
            }
        }
    }

    void aPositionSaysWhoseTurnItIs() {
        const Setup setup = twoPeople(Game::Gato);
        const PositionPtr forAna = std::make_shared<GridPosition>(0);
        const PositionPtr forBeto = std::make_shared<GridPosition>(1);
        QCOMPARE(captionOf(setup, *forBeto), "Turno de Beto (C)");
        QCOMPARE(captionOf(setup, *gatoAfter("1 4 2 5 3")), "¡Ganó Ana!");
        QVERIFY(pictureOf({setup, forAna}) != pictureOf({setup, forBeto}));
        const auto pictureOf = [&](const PositionPtr& position) {
            return imageOf({Match(setup, GameRecord({setup.game, setup.board, 2, 0, position}))}, {});
        };
        QVERIFY(pictureOf(forAna) != pictureOf(forBeto));
    }

    void dotsTooCloseToDrawOnAreNoticed() {
        QVERIFY(isLargeEnoughForPencil({twoPeople(Game::Puntito, {{20, 20}}), nullptr, 1}));
        QVERIFY(!isLargeEnoughForPencil({twoPeople(Game::Puntito, {{20, 20}}), nullptr, 12}));
    }

    void thePdfIsOneVectorPageOfTheRightSize() {
        const QByteArray a4 = pdfOf({twoPeople(Game::Puntito), nullptr, 4, true});
        QVERIFY(a4.startsWith("%PDF") && a4.contains("/MediaBox [0 0 595") && a4.contains("/Count 1"));
        QVERIFY(a4.contains("/FontFile") && !a4.contains("/Subtype /Image"));
        QVERIFY(pdfOf({twoPeople(Game::Gato), nullptr, 1, false, QPageSize(QPageSize::Letter)})
                    .contains("/MediaBox [0 0 612"));
    }

    void theDialogPrintsThePresentPositionAndOpensTheViewer() {
        const Sandbox home;
        WindowDriver app(home);
        QDesktopServices::setUrlHandler("file", this, "view");
        app.window.play(twoPeople(Game::Puntito));
        app.clickMoves("1,1h");
        app.trigger("printSheets");
        auto& dialog = dynamic_cast<SheetsDialog&>(app.dialog());
        QVERIFY(!dialog.sheet().position);
        app.find<QComboBox>("content").setCurrentText("La posición actual");
        QCOMPARE(dialog.sheet().position, app.referee().position());
        dialog.accept();
        app.find<QLineEdit>("fileNameEdit", &app.dialog()).setText(home.path("hoja"));
        app.dialog().accept();
        QTRY_COMPARE(m_viewed.toLocalFile(), home.path("hoja.pdf"));
        QVERIFY(contentsOf(home.path("hoja.pdf")).startsWith("%PDF"));
        QDesktopServices::unsetUrlHandler("file");
    }

private:
    QUrl m_viewed;
};

TEST_SUITE(SheetsTest)
#include "sheets_test.moc"
