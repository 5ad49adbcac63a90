#include "ui/help/guide_dialog.h"

#include "play/players/game_profile.h"
#include "ui/widgets/dialogs.h"
#include "ui_guide_dialog.h"

#include <QFile>
#include <QRegularExpression>
#include <QTextBlock>

namespace puntigato {
namespace {

constexpr QLatin1StringView guidesFolder(":/guides/");

/// The Markdown of each section, which begins with its heading. The first is the guide's introduction.
QStringList sectionsOf(Guide guide) {
    //: The names of the player's guide and the teacher's, in docs/guides/.
    QFile file(guidesFolder +
               (guide == Guide::Player ? GuideDialog::tr("guia.md") : GuideDialog::tr("docentes.md")));
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return text.split(QRegularExpression("\n(?=## )"));
}

QString headingOf(const QString& section) {
    return section.section('\n', 0, 0).section(' ', 1);
}

} // namespace

GuideDialog::GuideDialog(Guide guide, Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::GuideDialog>()) {
    m_ui->setupUi(this);
    ensurePolished(); // The sections and the pictures are measured with the text size that they will have.
    const QStringList sections = sectionsOf(guide);
    setWindowTitle(headingOf(sections.front()));
    for (const QString& section : sections)
        (new QListWidgetItem(headingOf(section), m_ui->sections))
            ->setSizeHint({0, fontMetrics().height() * 3 / 2});
    m_ui->sections->setFixedWidth(fontMetrics().averageCharWidth() * 26);
    connect(m_ui->sections, &QListWidget::currentRowChanged, this,
            [this, sections](int row) { showSection(sections.value(row)); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->sections->setCurrentRow(0);
    rememberSize(*this, settings, "help/size", {780, 540});
}

GuideDialog::~GuideDialog() = default;

void GuideDialog::showRules(Game game) {
    goToSection(titleOf(game));
}

void GuideDialog::showAnalysing() {
    //: A heading of the player's guide.
    goToSection(tr("Analizar"));
}

void GuideDialog::showKeyboardShortcuts() {
    //: A heading of the player's guide.
    goToSection(tr("El teclado"));
}

void GuideDialog::goToSection(const QString& heading) {
    m_ui->sections->setCurrentItem(m_ui->sections->findItems(heading, Qt::MatchExactly).value(0));
}

void GuideDialog::showSection(const QString& markdown) {
    QTextDocument& document = *m_ui->guideText->document();
    document.setMarkdown(markdown);
    // Replace each picture with a copy that is scaled to fit the page. Qt would draw it at its full size.
    const qreal width = fontMetrics().averageCharWidth() * 56 * devicePixelRatio();
    for (const auto& picture : QRegularExpression(R"(\]\((.+\.png)\))").globalMatch(markdown)) {
        QImage image =
            QImage(guidesFolder + picture.captured(1)).scaledToWidth(qRound(width), Qt::SmoothTransformation);
        image.setDevicePixelRatio(devicePixelRatio());
        document.addResource(QTextDocument::ImageResource, picture.captured(1), image);
    }
    // Qt leaves almost no space between paragraphs, which makes them hard for a child to read.
    QTextBlockFormat spaced;
    spaced.setBottomMargin(fontMetrics().height() / 2.0);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next())
        if (QTextCursor cursor(block); !cursor.currentTable())
            cursor.mergeBlockFormat(spaced);
    document.markContentsDirty(0, document.characterCount());
    m_ui->guideText->moveCursor(QTextCursor::Start);
}

} // namespace puntigato
