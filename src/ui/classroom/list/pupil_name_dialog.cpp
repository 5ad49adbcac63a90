#include "ui/classroom/list/pupil_name_dialog.h"

#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui_pupil_name_dialog.h"

namespace puntigato {

PupilNameDialog::PupilNameDialog(Classes& classes, const Pupil& pupil, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::PupilNameDialog>()),
      m_classes(classes),
      m_pupilId(pupil.id),
      m_classWithoutPupil(*classes.current()) {
    m_ui->setupUi(this);
    m_classWithoutPupil.remove(pupil.id);
    for (const auto& [field, text] : {std::pair(m_ui->given, pupil.wholeName.given),
                                      {m_ui->surnames, pupil.wholeName.surnames},
                                      {m_ui->shortName, pupil.name}}) {
        field->setMaxLength(maxTypedTextLength);
        field->setText(text);
    }
    const bool hasCustomShortName =
        pupil.name !=
        shortNamesFor({pupil.wholeName}, m_classWithoutPupil.wholeNames(), m_classWithoutPupil.names())
            .first();
    m_ui->shortName->setModified(hasCustomShortName);
    for (const QLineEdit* field : {m_ui->given, m_ui->surnames})
        connect(field, &QLineEdit::textChanged, this, &PupilNameDialog::proposeShortName);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &PupilNameDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->given->selectAll();
    resizeInProportionToFont(*this, {440, 320});
}

PupilNameDialog::~PupilNameDialog() = default;

void PupilNameDialog::accept() {
    try {
        m_classes.change([this](SchoolClass& group) {
            group.renamePupil(m_pupilId, typedName(), m_ui->shortName->text().trimmed());
        });
        QDialog::accept();
    } catch (const Problem& problem) {
        m_ui->nameFault->setText(problem.message());
        announce(*this, problem.message());
    }
}

WholeName PupilNameDialog::typedName() const {
    return {m_ui->given->text().simplified(), m_ui->surnames->text().simplified()};
}

void PupilNameDialog::proposeShortName() {
    if (!m_ui->shortName->isModified() && !typedName().fault())
        m_ui->shortName->setText(
            shortNamesFor({typedName()}, m_classWithoutPupil.wholeNames(), m_classWithoutPupil.names())
                .first());
}

} // namespace puntigato
