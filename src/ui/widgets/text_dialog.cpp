#include "ui/widgets/text_dialog.h"

#include "text/problem.h"
#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/widgets/dialogs.h"
#include "ui_text_dialog.h"

#include <QPushButton>

namespace puntigato {

TextDialog::TextDialog(const QString& heading, const QString& explanation,
                       std::function<void(const QString&)> applyAnswer, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TextDialog>()), m_applyAnswer(std::move(applyAnswer)) {
    m_ui->setupUi(this);
    setWindowTitle(heading);
    m_ui->heading->setText(heading);
    m_ui->explanation->setText(explanation);
    m_ui->answer->setAccessibleName(heading);
    m_ui->answer->setAccessibleDescription(explanation);
    m_ui->answer->setMaxLength(maxTypedTextLength);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &TextDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    scaleDialogToFont(*this);
    const int width = 34 * fontInfo().pixelSize();
    resize(width, heightForWidth(width) + fontMetrics().height());
}

TextDialog::~TextDialog() = default;

QLineEdit& TextDialog::field() const {
    return *m_ui->answer;
}

void TextDialog::maskAndRequireRepeat() {
    field().setEchoMode(QLineEdit::Password);
    m_ui->again->setMaxLength(maxTypedTextLength);
    m_ui->again->show();
    resize(width(), height() + m_ui->again->sizeHint().height() + layout()->spacing());
}

void TextDialog::addAlternativeButton(const char* buttonObjectName, const QString& text,
                                      const std::function<void()>& action) {
    QPushButton* button = m_ui->buttons->addButton(text, QDialogButtonBox::ResetRole);
    button->setObjectName(buttonObjectName);
    connect(button, &QPushButton::clicked, this, &QDialog::reject);
    connect(button, &QPushButton::clicked, parentWidget(), action, Qt::QueuedConnection);
}

void TextDialog::accept() {
    const bool differs = m_ui->again->isVisible() && m_ui->again->text() != field().text();
    if (differs && m_ui->again->text().isEmpty()) {
        m_ui->again->setFocus();
        return;
    }
    try {
        if (differs)
            throw Problem(tr("No escribiste lo mismo las dos veces."));
        m_applyAnswer(field().text());
        QDialog::accept();
    } catch (const Problem& problem) {
        m_ui->fault->setText(problem.message());
        resize(width(), std::max(height(), heightForWidth(width())));
        announce(*this, problem.message());
        m_ui->again->clear();
        field().selectAll();
        field().setFocus();
    }
}

} // namespace puntigato
