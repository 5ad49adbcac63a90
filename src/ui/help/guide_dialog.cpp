#include "ui/help/guide_dialog.h"

#include "play/players/game_profile.h"
#include "ui/widgets/dialogs.h"
#include "ui_guide_dialog.h"

#include <QFile>
#include <QPainter>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

namespace puntigato {
namespace {

constexpr QLatin1StringView guidesFolder(":/guides/");

/// The Markdown of each section, which begins with its heading. The first is the guide's introduction.
QStringList sectionsOfGuideWith(const GuidePlace& place) {
    const auto* section = std::get_if<GuideSection>(&place);
    const bool isForTeachers = section && *section >= GuideSection::TeachersIntroduction;
    //: The names of the teacher's guide and the player's, in docs/guides/.
    QFile file(guidesFolder + (isForTeachers ? GuideDialog::tr("docentes.md") : GuideDialog::tr("guia.md")));
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return text.split(QRegularExpression("\n(?=## )"));
}

QString headingOf(const QString& section) {
    return section.section('\n', 0, 0).section(' ', 1);
}

/// The heading that the place has in its guide. It is empty for an introduction.
QString headingAt(const GuidePlace& place) {
    if (const Game* game = std::get_if<Game>(&place))
        return titleOf(*game);
    switch (std::get<GuideSection>(place)) {
    case GuideSection::Path: return GuideDialog::tr("Tu camino");
    case GuideSection::Learning: return GuideDialog::tr("Aprender a ganar");
    case GuideSection::Analysing: return GuideDialog::tr("Analizar");
    case GuideSection::NetworkPlay: return GuideDialog::tr("Jugar en red");
    case GuideSection::YourGames: return GuideDialog::tr("Tus partidas");
    case GuideSection::Keyboard: return GuideDialog::tr("El teclado");
    case GuideSection::FirstTime: return GuideDialog::tr("La primera vez");
    case GuideSection::EveryWeek: return GuideDialog::tr("Cada semana");
    case GuideSection::Tournament: return GuideDialog::tr("El torneo");
    default: return {};
    }
}

/// The picture at this width, with a frame that sets it apart from the text around it.
QImage framedPicture(const QString& path, int width) {
    QImage image =
        QImage(path).convertedTo(QImage::Format_RGB32).scaledToWidth(width, Qt::SmoothTransformation);
    QPainter painter(&image);
    painter.setPen(QPen(Qt::gray, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.drawRect(image.rect());
    return image;
}

} // namespace

GuideDialog::GuideDialog(const GuidePlace& place, Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::GuideDialog>()), m_openedAt(place) {
    m_ui->setupUi(this);
    // Apply the style now, so that the sections and pictures are measured with their final text size.
    ensurePolished();
    m_ui->sections->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    connect(m_ui->sections, &QListWidget::currentRowChanged, this,
            [this](int row) { showSection(m_markdownOfSections.value(row)); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    loadGuide();
    m_ui->sections->setCurrentItem(
        m_ui->sections->findItems(headingAt(place), Qt::MatchExactly).value(0, m_ui->sections->item(0)));
    rememberSize(*this, settings, "help/size", {780, 540});
}

GuideDialog::~GuideDialog() = default;

void GuideDialog::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        const int row = m_ui->sections->currentRow(); // Every language has the same sections.
        loadGuide();
        m_ui->sections->setCurrentRow(row);
    }
    QDialog::changeEvent(event);
}

void GuideDialog::loadGuide() {
    m_markdownOfSections = sectionsOfGuideWith(m_openedAt);
    setWindowTitle(headingOf(m_markdownOfSections.front()));
    m_ui->sections->clear();
    for (const QString& section : std::as_const(m_markdownOfSections))
        (new QListWidgetItem(headingOf(section), m_ui->sections))
            ->setSizeHint({0, fontMetrics().height() * 3 / 2});
}

void GuideDialog::showSection(const QString& markdown) {
    QTextDocument& document = *m_ui->guideText->document();
    document.setMarkdown(markdown);
    // Replace each picture with a copy that is scaled to fit the page. Qt would draw it at its full size.
    const qreal width = fontMetrics().averageCharWidth() * 56 * devicePixelRatio();
    for (const auto& picture : QRegularExpression(R"(\]\((.+\.png)\))").globalMatch(markdown)) {
        QImage image = framedPicture(guidesFolder + picture.captured(1), qRound(width));
        image.setDevicePixelRatio(devicePixelRatio());
        document.addResource(QTextDocument::ImageResource, picture.captured(1), image);
    }
    // Qt leaves almost no space between paragraphs, which makes them hard for a child to read.
    QTextBlockFormat spaced;
    spaced.setBottomMargin(fontMetrics().height() / 2.0);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (QTextCursor cursor(block); !cursor.currentTable())
            cursor.mergeBlockFormat(spaced);
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat padded = table->format();
            padded.setCellPadding(fontMetrics().height() / 5.0);
            padded.setBorderCollapse(true);
            table->setFormat(padded);
        }
    }
    document.markContentsDirty(0, document.characterCount());
    m_ui->guideText->moveCursor(QTextCursor::Start);
}

} // namespace puntigato
