#include "ui/rooms/curtain.h"

#include "ui_curtain.h"

#include <QEvent>

namespace puntigato {

Curtain::Curtain(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::Curtain>()) {
    m_ui->setupUi(this);
    m_ui->cat->setCat(Level::Novice, Mood::Calm);
    m_ui->cat->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // The curtain takes the focus, so that no key press reaches the buttons of the `RoomBar`, which stays
    // visible above it.
    setFocusPolicy(Qt::StrongFocus);
}

Curtain::~Curtain() = default;

void Curtain::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        m_ui->retranslateUi(this);
    QWidget::changeEvent(event);
}

} // namespace puntigato
