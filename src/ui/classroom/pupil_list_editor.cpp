#include "ui/classroom/pupil_list_editor.h"

#include "text/lists.h"
#include "text/problem.h"
#include "ui/access/announce.h"
#include "ui/theme/theme.h"
#include "ui_pupil_list_editor.h"

namespace puntigato {

PupilListEditor::PupilListEditor(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PupilListEditor>()) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->list);
    connect(m_ui->list, &QPlainTextEdit::textChanged, this, &PupilListEditor::refresh);
    connect(m_ui->order, &QComboBox::activated, this, [this](int index) {
        m_chosenOrder = static_cast<PupilList::Order>(index);
        refresh();
    });
    refresh();
}

PupilListEditor::~PupilListEditor() = default;

void PupilListEditor::reset(const QStringList& taken) {
    m_taken = taken;
    m_ui->list->clear();
}

QStringList PupilListEditor::takeNames() {
    if (m_list.pupils.isEmpty()) {
        if (m_ui->listNote->property("role") != "fault")
            m_ui->listNote->setText(tr("Todavía no hay nombres: pega o escribe la lista."));
        setRole(*m_ui->listNote, "fault");
        announce(*this, m_ui->listNote->text());
        setFocus();
    }
    return m_list.names();
}

void PupilListEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

void PupilListEditor::refresh() {
    constexpr qsizetype mostQuoted = 3;
    if (m_ui->list->document()->isEmpty())
        m_chosenOrder.reset();
    try {
        m_list = PupilList::read(m_ui->list->toPlainText(), m_taken, m_chosenOrder);
        QStringList quoted;
        for (const QString& line : m_list.skipped.mid(0, mostQuoted))
            quoted << tr("«%1»").arg(line);
        if (m_list.skipped.size() > mostQuoted)
            quoted << tr("%1 más").arg(m_list.skipped.size() - mostQuoted);
        m_ui->listNote->setText(
            quoted.isEmpty() ? QString()
                             : tr("Quedan fuera, porque no parecen alumnos: %1.").arg(listOfAll(quoted)));
        setRole(*m_ui->listNote, "muted");
    } catch (const Problem& problem) {
        m_list = {};
        m_ui->listNote->setText(problem.message());
        setRole(*m_ui->listNote, "fault");
    }
    showPreview();
}

void PupilListEditor::showPreview() {
    m_ui->counted->setText(m_list.pupils.isEmpty() ? tr("Así quedará")
                                                   : tr("Así quedará: %n alumno(s)", nullptr,
                                                        static_cast<int>(m_list.pupils.size())));
    m_ui->list->setAccessibleDescription(m_ui->counted->text());
    m_ui->preview->clear();
    for (const PupilList::Entry& entry : std::as_const(m_list.pupils)) {
        const QString ifNoNamesake = entry.wasShortened ? tr("%1 · acortado, para que quepa") : "%1";
        m_ui->preview->addItem(
            (entry.hadNamesake ? tr("%1 · repetido: añade un apellido, si quieres") : ifNoNamesake)
                .arg(entry.name));
    }
    m_ui->order->clear();
    m_ui->order->addItems(
        {tr("Primero viene el nombre"), tr("Primero viene el apellido"), tr("Cada columna es otro alumno")});
    m_ui->order->setCurrentIndex(static_cast<int>(m_list.order.value_or(PupilList::Order{})));
    m_ui->order->setVisible(m_list.order.has_value());
}

} // namespace puntigato
