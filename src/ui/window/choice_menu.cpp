#include "ui/window/choice_menu.h"

#include <QActionGroup>

namespace puntigato {

void fillChoiceMenu(QMenu& menu, const QStringList& labels, int current,
                    const std::function<void(int)>& chosen) {
    if (menu.isEmpty()) {
        auto* group = new QActionGroup(&menu);
        for (int index = 0; index < labels.size(); ++index) {
            QAction* action = group->addAction(menu.addAction(QString()));
            action->setCheckable(true);
            QObject::connect(action, &QAction::triggered, &menu, [=] { chosen(index); });
        }
    }
    const QList<QAction*> actions = menu.actions();
    for (int index = 0; index < labels.size(); ++index)
        actions[index]->setText(labels[index]);
    actions[current]->setChecked(true);
}

} // namespace puntigato
