#include "ui/tournament/table_game_dialog.h"

#include "ui/widgets/dialogs.h"
#include "ui_table_game_dialog.h"

namespace puntigato {

TableGameDialog::TableGameDialog(const Pupil& one, const Pupil& other, Settings& settings, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::TableGameDialog>()) {
    constexpr auto boardChoiceSettingKey = "class/field";
    m_ui->setupUi(this);
    for (const GameAndBoard& field : tournamentChoices())
        m_ui->field->addItem(field.title());
    m_ui->field->setCurrentIndex(
        settings.number(boardChoiceSettingKey, {0, m_ui->field->count() - 1}).value_or(0));
    m_ui->first->addItems({one.name, other.name});
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this,
            [this, &settings, ids = QStringList{one.id, other.id}] {
                const int first = m_ui->first->currentIndex();
                settings.setNumber(boardChoiceSettingKey, m_ui->field->currentIndex());
                accept();
                emit gameChosen(tournamentChoices().at(m_ui->field->currentIndex()), ids[first],
                                ids[1 - first]);
            });
    const int width = qRound(460 * scaleDialogToFont(*this));
    resizeWithinScreen(*this, {width, heightForWidth(width)});
}

TableGameDialog::~TableGameDialog() = default;

} // namespace puntigato
