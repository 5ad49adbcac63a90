#include "ui/window/notice_bar.h"

#include "ui/access/announce.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace puntigato {

NoticeBar::NoticeBar(QWidget* parent)
    : QFrame(parent), m_text(new QLabel(this)), m_dismiss(new QPushButton(this)) {
    setRole(*m_text, "bar");
    m_text->setObjectName("savingNotice");
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_dismiss->setObjectName("dismissNotices");
    m_dismiss->setFocusPolicy(Qt::TabFocus);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 4, 12, 4);
    row->addWidget(m_text, 1);
    row->addWidget(m_dismiss);
    hide();
}

void NoticeBar::follow(const SavedGames& saved) {
    m_saved = &saved;
    connect(&saved, &SavedGames::troubleChanged, this, &NoticeBar::refresh);
    connect(&saved.store(), &Store::noticesChanged, this, &NoticeBar::refresh, Qt::QueuedConnection);
    connect(m_dismiss, &QPushButton::clicked, this, [this] { m_saved->store().dismiss(m_firstNotice); });
}

void NoticeBar::setPathOnShow(const QString& path) {
    m_pathOnShow = path;
    refresh();
}

void NoticeBar::refresh() {
    const Store& store = m_saved->store();
    const QStringList notices = store.notices();
    const QString unsaved = m_saved->trouble(m_pathOnShow);
    m_firstNotice = notices.value(0);
    QStringList lines{unsaved.isEmpty() ? store.trouble() : unsaved, m_firstNotice};
    lines.removeAll(QString());
    const QString before = m_text->text();
    const auto more = static_cast<int>(notices.size()) - 1;
    m_text->setText(lines.join('\n'));
    m_dismiss->setText(more > 0 ? tr("Entendido (quedan %1)").arg(more) : tr("Entendido"));
    m_dismiss->setVisible(!notices.isEmpty());
    setVisible(!lines.isEmpty());
    if (m_text->text() != before && !lines.isEmpty())
        announce(*window(), m_text->text());
}

} // namespace puntigato
