#include "ui/people/person_dialog.h"

#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_person_dialog.h"

namespace puntigato {

PersonDialog::PersonDialog(People& people, Person person, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::PersonDialog>()),
      m_people(people),
      m_person(std::move(person)) {
    m_ui->setupUi(this);
    for (const auto& [field, text] :
         {std::pair(m_ui->name, m_person.name), {m_ui->colour, m_person.colour.name()}}) {
        field->setMaxLength(maxTypedTextLength);
        field->setText(text);
    }
    m_ui->inherit->setChecked(m_person.inheritsUntil.isValid());
    m_ui->inherit->setVisible(m_person.inheritsUntil.isValid() || people.hasUnclaimedNamelessPlay());
    for (const Person& other : people.roster().people) {
        if (other.id == m_person.id)
            continue;
        m_mergeTargetIds << other.id;
        m_ui->into->addItem(other.name);
    }
    m_ui->into->setCurrentIndex(-1);
    m_ui->merging->setVisible(!m_mergeTargetIds.isEmpty());

    connect(m_ui->name, &QLineEdit::textChanged, this, [this](const QString& name) {
        const Person* namesake = m_people.roster().named(name);
        m_ui->into->setCurrentIndex(namesake ? static_cast<int>(m_mergeTargetIds.indexOf(namesake->id)) : -1);
        validate();
    });
    connect(m_ui->colour, &QLineEdit::textChanged, this, &PersonDialog::validate);
    connect(m_ui->into, &QComboBox::currentIndexChanged, this, &PersonDialog::validate);
    connect(m_ui->swatches, &SwatchBar::picked, this,
            [this](const Colour& colour) { m_ui->colour->setText(colour.name()); });
    connect(m_ui->cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        applyAndClose(
            tr("Borraste a %1. Tienes 30 días para recuperar su nombre y sus estrellas.").arg(m_person.name),
            [this] { m_people.remove(m_person.id); });
    });
    connect(m_ui->merge, &QPushButton::clicked, this, [this] {
        applyAndClose(tr("Todo lo de %1 es ahora de %2.").arg(m_person.name, m_ui->into->currentText()),
                      [this] { m_people.merge(m_person.id, m_mergeTargetIds[m_ui->into->currentIndex()]); });
    });
    connect(m_ui->save, &QPushButton::clicked, this, [this] {
        applyAndClose({}, [this] {
            m_people.edit(m_person.id, m_ui->name->text(), readColour(m_ui->colour->text()),
                          m_ui->inherit->isChecked() ? People::NamelessPlay::Inherited
                                                     : People::NamelessPlay::NotInherited);
        });
    });
    setTabOrderOf(QWidgetList{m_ui->name} + m_ui->swatches->findChildren<QWidget*>() +
                  QWidgetList{m_ui->colour, m_ui->inherit, m_ui->into, m_ui->merge, m_ui->remove,
                              m_ui->cancel, m_ui->save});
    validate();
    m_ui->name->setFocus(Qt::TabFocusReason);
    resizeInProportionToFont(*this, {560, 0});
}

PersonDialog::~PersonDialog() = default;

void PersonDialog::applyAndClose(const QString& statusMessage, const std::function<void()>& change) {
    if (!runOrWarn(this, tr("No se pudo hacer el cambio."), change))
        return;
    accept();
    emit changed(statusMessage);
}

void PersonDialog::validate() {
    const auto colour = findColour(m_ui->colour->text());
    auto fault = m_people.roster().nameFault(m_ui->name->text().trimmed(), m_person.id);
    if (const Person* namesake = m_people.roster().named(m_ui->name->text()); fault && namesake)
        fault = tr("«%1» ya está en la lista. Si es la misma persona, pulsa Unir.").arg(namesake->name);
    if (!fault && !colour)
        fault = explainAndSuggestColours(m_ui->colour->text());
    if (fault && fault != m_ui->fault->text())
        announce(*this, *fault);
    m_ui->fault->setText(fault.value_or(QString()));
    m_ui->swatches->setCurrent(colour ? std::optional(colour->rgb) : std::nullopt);
    const bool merges = m_ui->into->currentIndex() >= 0;
    m_ui->save->setEnabled(!fault && !merges);
    m_ui->merge->setEnabled(merges);
    (merges ? m_ui->merge : m_ui->save)->setDefault(true);
}

} // namespace puntigato
