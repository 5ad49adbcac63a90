#include "ui/help/help_dialog.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "ui/board/game_faces.h"
#include "ui/widgets/dialogs.h"
#include "ui_about_dialog.h"
#include "ui_guide_dialog.h"
#include "ui_help_dialog.h"
#include "ui_rules_page.h"

#include <QAction>
#include <QFile>

namespace puntigato {
namespace {

QString gamesTyped(Typing typing) {
    QStringList titles;
    for (const Game game : allGames)
        if (faceOf(game).typing == typing)
            titles << titleOf(game);
    return listOfAll(titles);
}

} // namespace

HelpDialog::HelpDialog(const QList<QAction*>& actions, Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::HelpDialog>()) {
    m_ui->setupUi(this);
    ensurePolished(); // The list of keys is measured with the text that it will have.
    for (const Game game : allGames)
        addRules(game);
    listKeys(actions);
    rememberSize(*this, settings, "help/size", {760, 500});
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::showRules(Game game) {
    m_ui->tabs->setCurrentWidget(findChild<QWidget*>(idOf(game)));
}

void HelpDialog::showKeys() {
    m_ui->tabs->setCurrentWidget(m_ui->keysTab);
}

void HelpDialog::addRules(Game game) {
    auto* page = new QWidget;
    Ui::RulesPage form;
    form.setupUi(page);
    page->setObjectName(idOf(game));
    const GameFace face = faceOf(game);
    form.picture->setGame(game, true);
    form.title->setText(titleOf(game));
    form.otherNames->setText(face.otherNames);
    form.rules->setText(face.rules.join("\n\n"));
    m_ui->tabs->insertTab(0, page, titleOf(game));
}

void HelpDialog::listKeys(const QList<QAction*>& actions) {
    QList<QStringList> rows{
        {tr("Flechas"), tr("Mover el cursor por el tablero")},
        {tr("Espacio o Intro"), tr("Jugar donde está el cursor")},
        {tr("1 a 9"), tr("Marcar esa casilla en %1").arg(gamesTyped(Typing::OneKey))},
        {tr("3,4 h e Intro"), tr("Trazar esa línea en %1").arg(gamesTyped(Typing::WholeLine))},
        {tr("Tab"), tr("Pasar al siguiente control")},
        {tr("Esc"), tr("Volver a la página anterior")}};
    for (const QAction* action : actions) {
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts().mid(0, 2))
            keys << key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            rows << QStringList{listOfAny(keys), action->text().remove('&').remove(u'…')};
    }
    m_ui->keys->setHeaderLabels({tr("Teclas"), tr("Qué hacen")});
    for (const QStringList& row : std::as_const(rows))
        (new QTreeWidgetItem(m_ui->keys, row))->setSizeHint(1, {0, fontMetrics().height() * 4 / 3});
    m_ui->keys->resizeColumnToContents(0);
    m_ui->keys->setColumnWidth(0, m_ui->keys->columnWidth(0) + 3 * fontMetrics().height());
}

void openGuide(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::GuideDialog form;
    form.setupUi(dialog);
    //: The name of the teacher's guide in docs/.
    if (QFile guide(":/guides/" + HelpDialog::tr("docentes.md")); guide.open(QIODevice::ReadOnly))
        form.guideText->setMarkdown(QString::fromUtf8(guide.readAll()));
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    magnify(*dialog);
    resizeWithText(*dialog, {760, 540});
    dialog->open();
}

void openAbout(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::AboutDialog form;
    form.setupUi(dialog);
    form.icon->setPixmap(QApplication::windowIcon().pixmap(QSize(96, 96), dialog->devicePixelRatio()));
    form.purpose->setText(
        HelpDialog::tr("%1: los juegos de lápiz y papel de la escuela.").arg(listOfAll(ofEachGame(titleOf))));
    form.version->setText(
        HelpDialog::tr("Versión %1, con Qt %2").arg(QApplication::applicationVersion(), qVersion()));
    magnify(*dialog);
    dialog->open();
}

} // namespace puntigato
