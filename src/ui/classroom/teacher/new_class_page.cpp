#include "ui/classroom/teacher/new_class_page.h"

#include "text/typed_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_new_class_page.h"

namespace puntigato {

NewClassPage::NewClassPage(Classes& classes, Settings& settings, const Actions& actions, QWidget* parent)
    : Page(actions, parent),
      m_ui(std::make_unique<Ui::NewClassPage>()),
      m_classes(classes),
      m_settings(settings) {
    m_ui->setupUi(this);
    m_ui->className->setMaxLength(maxTypedTextLength);
    m_ui->editor->reset(settings);
    setFocusProxy(m_ui->editor);
    setTabOrderOf({m_ui->className, m_ui->create, m_ui->joinClass, m_ui->openClass, m_ui->back});
    connect(m_ui->create, &QPushButton::clicked, this, &NewClassPage::createClass);
    connect(m_ui->className, &QLineEdit::returnPressed, this, &NewClassPage::createClass);
    connect(m_ui->openClass, &QPushButton::clicked, this, &NewClassPage::openClassFileRequested);
    bindButton(m_ui->joinClass, actions.network);
    bindButton(m_ui->back, actions.back);
}

NewClassPage::~NewClassPage() = default;

void NewClassPage::retranslate() {
    m_ui->retranslateUi(this);
}

void NewClassPage::showEvent(QShowEvent* /*event*/) {
    m_ui->joinClass->setVisible(!m_classes.hasAnyKey());
    retranslate();
}

void NewClassPage::createClass() {
    const QList<WholeName> names = m_ui->editor->validatedNames();
    if (names.isEmpty() || !runOrWarn(this, tr("No se pudo crear la clase."),
                                      [&] { m_classes.create(m_ui->className->text(), names); }))
        return;
    m_ui->editor->reset(m_settings);
    m_ui->className->clear();
    navigateTo(TeacherRoute{m_classes.current()->id});
}

} // namespace puntigato
