#include "ui/page/page.h"

#include <QEvent>

namespace puntigato {

void Page::setCurrent(bool current) {
    m_isCurrent = current;
    for (const Service& service : m_services)
        service.action->setEnabled(current && (!service.allowed || service.allowed()));
}

void Page::serve(QAction* action, std::function<void()> run, std::function<bool()> allowed) {
    m_services.push_back({action, std::move(allowed)});
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        if (m_isCurrent && run)
            run();
    });
}

void Page::enableActions() {
    if (m_isCurrent)
        setCurrent(true);
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace puntigato
