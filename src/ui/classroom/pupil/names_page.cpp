#include "ui/classroom/pupil/names_page.h"

#include "ui/people/person_button.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_names_page.h"

namespace puntigato {
namespace {

constexpr int nameButtonsPerRow = 4;

} // namespace

NamesPage::NamesPage(Mode mode, Classes& classes, net::Rooms& rooms, const Actions& actions, QWidget* parent)
    : ClassPage(classes, rooms, actions, parent),
      m_ui(std::make_unique<Ui::NamesPage>()),
      m_mode(mode),
      m_rooms(rooms) {
    m_ui->setupUi(this);
    for (int column = 0; column < nameButtonsPerRow; ++column)
        m_ui->grid->setColumnStretch(column, 1);
    connect(m_ui->classes, &ClassBox::classChosen, &classes, &Classes::choose);
    connect(m_ui->forTeacher, &QPushButton::clicked, this, &NamesPage::teacherPageRequested);
    connect(m_ui->otherRoom, &QPushButton::clicked, this, &NamesPage::otherRoomRequested);
    connect(m_ui->leaveRoom, &QPushButton::clicked, this, &NamesPage::endClassRequested);
    connect(&rooms, &net::Rooms::searchChanged, this, &NamesPage::refreshIfVisible);
    bindButton(m_ui->back, actions.back);
}

NamesPage::~NamesPage() = default;

QStringList NamesPage::stayingPupilIds() const {
    QStringList ids;
    for (const Pupil& pupil : m_mode == Mode::PickPartner ? classes().present() : QList<Pupil>())
        ids << pupil.id;
    return ids;
}

void NamesPage::pickPupil(const QString& pupilId) {
    if (runOrWarn(this, tr("No se pudo elegir ese nombre."),
                  [&] { m_rooms.seat(stayingPupilIds() << pupilId); }))
        navigateTo(TodayRoute());
}

void NamesPage::refresh() {
    m_ui->retranslateUi(this);
    const bool isPickingPartner = m_mode == Mode::PickPartner;
    m_ui->headline->setText(isPickingPartner ? tr("¿Quién se sienta contigo?") : tr("¿Quién eres?"));
    showNavigation();

    const QList<Pupil> pupils = currentClass().pupilsByName();
    while (m_buttons.size() < pupils.size()) {
        const auto index = static_cast<int>(m_buttons.size());
        auto* button = new PersonButton(m_ui->names);
        button->setObjectName("pupil");
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        m_ui->grid->addWidget(button, index / nameButtonsPerRow, index % nameButtonsPerRow);
        m_buttonGroup.addButton(button);
        m_doubleClickGuard.blockDoubleClicks(*button);
        connect(button, &QPushButton::clicked, this,
                [this, index] { pickPupil(QString(m_pupilIds[index])); });
        m_buttons << button;
    }
    m_pupilIds.clear();
    const QStringList taken = stayingPupilIds();
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < pupils.size());
        if (index >= pupils.size())
            continue;
        const Person person = pupils[index].person();
        m_pupilIds << person.id;
        m_buttons[index]->setPerson(&person);
        m_buttons[index]->setEnabled(!taken.contains(person.id));
    }
    setTabOrderOf(QWidgetList{this} + QWidgetList(m_buttons.begin(), m_buttons.end()) +
                  QWidgetList{m_ui->forTeacher, m_ui->otherRoom, m_ui->leaveRoom, m_ui->classes, m_ui->back});
    fitNameFontSize();
}

void NamesPage::resizeEvent(QResizeEvent* /*event*/) {
    fitNameFontSize();
}

void NamesPage::showNavigation() {
    const bool isPickingPartner = m_mode == Mode::PickPartner;
    const bool isInRoom = m_rooms.isInClassRoom();
    m_ui->classes->refresh(classes());
    if (isPickingPartner || isInRoom)
        m_ui->classes->hide();
    m_ui->back->setVisible(isPickingPartner || !isInRoom);
    m_ui->forTeacher->setVisible(!isPickingPartner && !isInRoom);
    m_ui->leaveRoom->setVisible(!isPickingPartner && isInRoom && !m_rooms.isConnectedToClassRoom());
    m_ui->otherRoom->setVisible(!isPickingPartner && !m_rooms.otherClassRooms().isEmpty());
    m_ui->className->setText(currentClass().settings.name);
}

void NamesPage::fitNameFontSize() {
    const int buttonWidth =
        (width() - 3 * fontMetrics().height()) / nameButtonsPerRow - m_ui->grid->horizontalSpacing();
    qreal scale = 1;
    for (const PersonButton* button : std::as_const(m_buttons))
        if (!button->isHidden())
            scale = std::min(scale, button->nameScaleToFit(buttonWidth));
    for (PersonButton* button : std::as_const(m_buttons))
        button->setNameScale(scale);
}

} // namespace puntigato
