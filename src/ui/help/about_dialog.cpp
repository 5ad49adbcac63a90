#include "ui/help/about_dialog.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "text/lists.h"
#include "text/tr.h"
#include "ui/widgets/dialogs.h"
#include "ui_about_dialog.h"

namespace puntigato {

void openAbout(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::AboutDialog form;
    form.setupUi(dialog);
    form.icon->setPixmap(QApplication::windowIcon().pixmap(QSize(96, 96), dialog->devicePixelRatio()));
    form.purpose->setText(Text::tr("%1: los juegos de lápiz y papel de la escuela.")
                              .arg(joinWithAnd(textForEachGame(titleOf))));
    form.version->setText(
        Text::tr("Versión %1, con Qt %2").arg(QApplication::applicationVersion(), qVersion()));
    scaleDialogToFont(*dialog);
    dialog->open();
}

} // namespace puntigato
