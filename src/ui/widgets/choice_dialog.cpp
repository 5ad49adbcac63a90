#include "ui/widgets/choice_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui_choice_dialog.h"

#include <QPushButton>

namespace puntigato {

ChoiceDialog::ChoiceDialog(const QString& heading, const QString& explanation, const QList<Choice>& choices,
                           QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ChoiceDialog>()) {
    m_ui->setupUi(this);
    setWindowTitle(heading);
    setAccessibleDescription(explanation);
    m_ui->heading->setText(heading);
    m_ui->explanation->setText(explanation);
    for (const Choice& choice : choices) {
        auto* button = new QPushButton(choice.text, this);
        button->setObjectName(choice.buttonObjectName);
        m_ui->choices->addWidget(button);
        connect(button, &QPushButton::clicked, this, &QDialog::accept);
        connect(button, &QPushButton::clicked, parent, choice.action, Qt::QueuedConnection);
    }
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setDefault(true);
    m_ui->buttons->button(QDialogButtonBox::Cancel)->setFocus();
    scaleDialogToFont(*this);
    const int width = 38 * fontInfo().pixelSize();
    resizeWithinScreen(*this, {width, heightForWidth(width)});
}

ChoiceDialog::~ChoiceDialog() = default;

} // namespace puntigato
