#include "ui/classroom/list/add_pupils_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui_add_pupils_dialog.h"

namespace puntigato {

AddPupilsDialog::AddPupilsDialog(Classes& classes, Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::AddPupilsDialog>()), m_classes(classes) {
    m_ui->setupUi(this);
    m_ui->editor->reset(settings, classes.current()->wholeNames());
    m_ui->editor->setFocus();
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &AddPupilsDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    resizeInProportionToFont(*this, {760, 520});
}

AddPupilsDialog::~AddPupilsDialog() = default;

void AddPupilsDialog::accept() {
    const QList<WholeName> names = m_ui->editor->validatedNames();
    if (!names.isEmpty() && runOrWarn(this, tr("No se pudo cambiar la clase."), [&] {
            m_classes.change([&](SchoolClass& group) { group.addPupils(names); });
        }))
        QDialog::accept();
}

} // namespace puntigato
