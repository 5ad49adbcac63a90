#include "ui/people/people_dialog.h"

#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/people/person_button.h"
#include "ui/people/person_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_people_dialog.h"

namespace puntigato {

namespace {

constexpr int personButtonsPerRow = 4;

} // namespace

PeopleDialog::PeopleDialog(People& people, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PeopleDialog>()), m_people(people) {
    people.reload();
    m_newPersonColour = people.roster().rarestColour();
    m_ui->setupUi(this);
    const int width = qRound(740 * scaleDialogToFont(*this));
    setWindowTitle(tr("Elige tu nombre"));
    m_ui->heading->setText(windowTitle());
    m_ui->name->setMaxLength(maxTypedTextLength);
    m_ui->add->setText(tr("Añadir a alguien"));
    // The button keeps at least this width, so that the colour swatches do not move when its text changes.
    m_ui->add->setMinimumWidth(m_ui->add->sizeHint().width());
    m_ui->swatches->setCurrent(m_newPersonColour.rgb);
    m_ui->inherit->setVisible(people.roster().people.isEmpty() && people.hasUnclaimedNamelessPlay());
    for (int column = 0; column < personButtonsPerRow; ++column)
        m_ui->grid->setColumnStretch(column, 1);

    connect(&people, &People::changed, this, &PeopleDialog::showPeople);
    connect(m_ui->name, &QLineEdit::textChanged, this, &PeopleDialog::showPeople);
    connect(m_ui->edit, &QPushButton::toggled, this, &PeopleDialog::showPeople);
    connect(m_ui->add, &QPushButton::clicked, this, &PeopleDialog::addTypedPerson);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    m_ui->fromClass->hide();
    connect(m_ui->fromClass, &QPushButton::clicked, this, [this] {
        reject();
        emit classRequested();
    });
    connect(m_ui->swatches, &SwatchBar::picked, this, [this](const Colour& colour) {
        m_newPersonColour = colour;
        m_ui->swatches->setCurrent(colour.rgb);
    });
    connect(m_ui->undo, &QPushButton::clicked, this, [this] {
        runOrWarn(this, tr("No se pudo deshacer el cambio."), [this] { m_people.undo(); });
        m_lastChangeMessage.clear();
        showPeople();
    });
    m_doubleClickGuard.blockDoubleClicks(*m_ui->undo);
    showPeople();
    m_ui->name->setFocus();
    const auto rows = static_cast<int>(m_personIds.size()) / personButtonsPerRow + 2;
    resizeWithinScreen(*this, {width, minimumSizeHint().height() +
                                          rows * (m_buttons.first()->height() + m_ui->grid->spacing())});
}

PeopleDialog::~PeopleDialog() = default;

void PeopleDialog::showClassButton() {
    m_ui->fromClass->show();
}

void PeopleDialog::addTypedPerson() {
    const QString name = m_ui->name->text().trimmed();
    const Person* known = m_people.roster().named(name);
    if (known && m_personIds.contains(known->id)) {
        pick(QString(known->id));
        return;
    }
    m_ui->name->setFocus();
    if (name.isEmpty()) {
        m_ui->note->setText(tr("Primero escribe el nombre."));
        m_ui->note->show();
        announce(*this, m_ui->note->text());
        return;
    }
    if (m_people.roster().nameFault(name))
        return;
    const auto past = !m_ui->inherit->isHidden() && m_ui->inherit->isChecked()
                          ? People::NamelessPlay::Inherited
                          : People::NamelessPlay::NotInherited;
    runOrWarn(this, tr("No se pudo añadir a esa persona."),
              [&] { pick(m_people.add(name, m_newPersonColour, past)); });
}

void PeopleDialog::pickOrEdit(const QString& personId) {
    if (!m_ui->edit->isChecked()) {
        pick(personId);
        return;
    }
    connect(openDialog<PersonDialog>(m_people, *m_people.roster().withId(personId), this),
            &PersonDialog::changed, this, [this](const QString& statusMessage) {
                m_lastChangeMessage = statusMessage;
                showPeople();
            });
}

void PeopleDialog::pick(const QString& personId) {
    accept();
    emit picked(personId);
}

QStringList PeopleDialog::matchingPersonIds() const {
    const QString typed = looseMatchKey(m_ui->name->text());
    const bool edits = m_ui->edit->isChecked();
    QStringList ids;
    if (typed.isEmpty() && !edits)
        ids << QString();
    for (const Person& person : m_people.roster().people)
        if (looseMatchKey(person.name).contains(typed))
            ids << person.id;
    return ids;
}

void PeopleDialog::showPeople() {
    m_ui->edit->setEnabled(!m_people.roster().people.isEmpty());
    if (!m_ui->edit->isEnabled())
        m_ui->edit->setChecked(false);
    m_personIds = matchingPersonIds();
    while (m_buttons.size() < m_personIds.size()) {
        const auto index = static_cast<int>(m_buttons.size());
        auto* button = new PersonButton(m_ui->people);
        button->setObjectName("person");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFixedHeight(m_ui->name->sizeHint().height() - 2);
        m_ui->grid->addWidget(button, index / personButtonsPerRow, index % personButtonsPerRow);
        m_buttonGroup.addButton(button);
        m_doubleClickGuard.blockDoubleClicks(*button);
        connect(button, &QPushButton::clicked, this,
                [this, index] { pickOrEdit(QString(m_personIds[index])); });
        m_buttons << button;
    }
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < m_personIds.size());
        if (index >= m_personIds.size())
            continue;
        m_buttons[index]->setPerson(m_people.roster().withId(m_personIds[index]), tr("Sin nombre"));
        setStyleRole(*m_buttons[index], m_personIds[index] == m_people.currentId() ? "current" : "");
    }
    setTabOrderOf(QWidgetList{m_ui->name, m_ui->add} + m_ui->swatches->findChildren<QWidget*>() +
                  QWidgetList{m_ui->inherit} + m_ui->people->findChildren<QWidget*>() +
                  QWidgetList{m_ui->fromClass, m_ui->edit, m_ui->undo, m_ui->close});
    const Person* gone = m_people.restoredByUndo();
    m_ui->undo->setText(gone ? tr("Recuperar a %1").arg(QString(gone->name).replace('&', "&&"))
                             : tr("Deshacer el último cambio"));
    m_ui->undo->setVisible(m_people.canUndo());
    showNameFeedback();
}

void PeopleDialog::showNameFeedback() {
    const QString name = m_ui->name->text().trimmed();
    const Person* known = name.isEmpty() ? nullptr : m_people.roster().named(name);
    const bool offers = known && m_personIds.contains(known->id);
    const auto fault = name.isEmpty() || offers ? std::nullopt : m_people.roster().nameFault(name);
    QString note = fault.value_or(QString());
    setStyleRole(*m_ui->note, note.isEmpty() ? "strong" : "fault");
    if (offers)
        note = tr("«%1» ya está en la lista. Si es otra persona, añade un apellido.").arg(known->name);
    else if (note.isEmpty() && m_ui->edit->isChecked())
        note = m_lastChangeMessage.isEmpty() ? tr("Elige a quién quieres cambiar, unir o borrar.")
                                             : m_lastChangeMessage;
    if (note != m_ui->note->text())
        announce(*this, note);
    m_ui->note->setText(note);
    m_ui->note->setVisible(!note.isEmpty());
    const QString adds = name.isEmpty() ? tr("Añadir a alguien") : tr("¡Listo!");
    m_ui->add->setText(offers ? tr("¡Soy yo!") : adds);
    m_ui->close->setText(name.isEmpty() ? tr("Cerrar") : tr("Cancelar"));
    m_ui->add->setEnabled(!fault);
}

} // namespace puntigato
