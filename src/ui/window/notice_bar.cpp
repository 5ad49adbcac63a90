#include "ui/window/notice_bar.h"

#include "ui/access/announce.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace puntigato {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_label(new QLabel(this)), m_dismissButton(new QPushButton(this)) {
    setStyleRole(*m_label, "bar");
    m_label->setObjectName("savingNotice");
    m_label->setTextFormat(Qt::PlainText);
    m_label->setWordWrap(true);
    m_dismissButton->setObjectName("dismissNotices");
    m_dismissButton->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 12, 4);
    row->addWidget(m_label, 1);
    row->addWidget(m_dismissButton);
    hide();
}

void NoticeBar::connectTo(const SavedGames& saved) {
    m_savedGames = &saved;
    connect(&saved, &SavedGames::writeErrorChanged, this, &NoticeBar::refresh);
    connect(&saved.store(), &Store::noticesChanged, this, &NoticeBar::refresh, Qt::QueuedConnection);
    connect(m_dismissButton, &QPushButton::clicked, this,
            [this] { m_savedGames->store().dismiss(m_shownNotice); });
}

void NoticeBar::setCurrentGamePath(const QString& path) {
    m_currentGamePath = path;
    refresh();
}

void NoticeBar::refresh() {
    const Store& store = m_savedGames->store();
    const QStringList notices = store.notices();
    const QString unsaved = m_savedGames->writeError(m_currentGamePath);
    m_shownNotice = notices.value(0);
    QStringList lines{unsaved.isEmpty() ? store.writeError() : unsaved, m_shownNotice};
    lines.removeAll(QString());
    const QString before = m_label->text();
    const auto more = static_cast<int>(notices.size()) - 1;
    m_label->setText(lines.join('\n'));
    m_dismissButton->setText(more > 0 ? tr("Entendido (quedan %1)").arg(more) : tr("Entendido"));
    m_dismissButton->setVisible(!notices.isEmpty());
    setVisible(!lines.isEmpty());
    if (m_label->text() != before && !lines.isEmpty())
        announce(*window(), m_label->text());
}

} // namespace puntigato
