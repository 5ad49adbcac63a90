#include "ui/classroom/list/pupil_list_editor.h"

#include "school/records/school_class.h"
#include "storage/disk/files.h"
#include "text/problem.h"
#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"
#include "ui_pupil_list_editor.h"

namespace puntigato {

PupilListEditor::PupilListEditor(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PupilListEditor>()) {
    m_ui->setupUi(this);
    m_ui->list->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_ui->preview->setWordWrap(true);
    m_ui->preview->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusProxy(m_ui->list);
    connect(m_ui->list, &QPlainTextEdit::textChanged, this, &PupilListEditor::parseText);
    connect(m_ui->openList, &QPushButton::clicked, this, &PupilListEditor::openFile);
    // The refresh is queued, because it refills the combo box that is still emitting the signal.
    connect(m_ui->columns, &ListGrid::roleChosen, this, [this](int column, ColumnRole role) {
        m_list.chooseRole(column, role);
        QMetaObject::invokeMethod(this, &PupilListEditor::refresh, Qt::QueuedConnection);
    });
    connect(m_ui->columns, &ListGrid::rowTickToggled, this, [this](int row, bool ticked) {
        m_list.chooseTick(row, ticked);
        refresh();
        if (const auto fault = ticked ? m_list.errorInRow(row) : std::nullopt) {
            m_ui->listNote->setText(*fault);
            announce(*this, *fault);
        }
    });
    refresh();
}

PupilListEditor::~PupilListEditor() = default;

void PupilListEditor::reset(Settings& settings, const QList<WholeName>& namesAlreadyInClass) {
    m_settings = &settings;
    m_list = PupilList(namesAlreadyInClass);
    m_ui->list->clear();
    parseText();
}

QList<WholeName> PupilListEditor::validatedNames() {
    const QList<WholeName> names = m_list.names();
    if (names.isEmpty()) {
        if (m_ui->listNote->text().isEmpty())
            m_ui->listNote->setText(tr("Todavía no hay nombres: pega o escribe la lista."));
        setStyleRole(*m_ui->listNote, "fault");
        announce(*this, m_ui->listNote->text());
        setFocus();
    }
    return names;
}

void PupilListEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        parseText();
    }
    QWidget::changeEvent(event);
}

void PupilListEditor::parseText() {
    try {
        m_parseError.clear();
        m_list.setText(m_ui->list->toPlainText());
    } catch (const Problem& problem) {
        m_parseError = problem.message();
    }
    refresh();
}

void PupilListEditor::openFile() {
    askForFileToOpen(
        *this, *m_settings, {tr("Abrir una lista"), tr("Listas en CSV o en texto"), ".csv *.tsv *.txt"},
        [this](const QString& path) {
            runOrWarn(this, tr("No se pudo abrir la lista."), [&] {
                const QString text = decodeText(readFileUpTo(path, 1));
                if (text.contains(QChar::Null))
                    throw Problem(tr(
                        "No es un archivo de texto. Ábrelo en tu hoja de cálculo, copia las filas y pégalas aquí."));
                // This call is only a check: it throws if the list in the file is too long. What the user has
                // typed in the editor is then left as it is.
                ListTable::read(text);
                m_ui->list->setPlainText(text);
            });
        });
}

void PupilListEditor::refresh() {
    const QList<WholeName> names = m_list.names();
    m_ui->columns->setList(m_list);
    m_ui->columns->setVisible(!m_list.table().rows.isEmpty());
    m_ui->counted->setText(names.isEmpty()
                               ? tr("Así quedará")
                               : tr("Así quedará: %n alumno(s)", nullptr, static_cast<int>(names.size())));
    m_ui->list->setAccessibleDescription(m_ui->counted->text());
    m_ui->preview->clear();
    for (const WholeName& name : names)
        m_ui->preview->addItem(name.text());
    const QString fault = names.size() > SchoolClass::maxPupils
                              ? tr("En una clase caben %1 alumnos.").arg(SchoolClass::maxPupils)
                              : m_parseError;
    m_ui->listNote->setText(fault.isEmpty() ? skippedRowsNote() : fault);
    setStyleRole(*m_ui->listNote, fault.isEmpty() ? "muted" : "fault");
}

QString PupilListEditor::skippedRowsNote() const {
    int unticked = 0;
    int inClass = 0;
    QString firstFault;
    for (int row = 0; row < m_list.table().rows.size(); ++row) {
        if (m_list.isTicked(row))
            continue;
        if (m_list.isInClass(row))
            ++inClass;
        else
            ++unticked;
        if (firstFault.isEmpty() && m_list.hasNameIn(row) && m_list.errorInRow(row))
            firstFault =
                tr("Fila %1: %2").arg(QString::number(row + 1), m_list.errorInRow(row).value_or(QString()));
    }
    QStringList sentences{firstFault};
    if (unticked > 0)
        sentences << tr("Queda(n) fuera %n fila(s), tachada(s) en la tabla: marca las que sean alumnos.",
                        nullptr, unticked);
    if (inClass > 0)
        sentences << tr("%n ya está(n) en la clase.", nullptr, inClass);
    return sentences.join(' ').trimmed();
}

} // namespace puntigato
