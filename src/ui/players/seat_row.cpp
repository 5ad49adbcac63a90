#include "ui/players/seat_row.h"

#include "play/players/cats.h"
#include "play/players/setup.h"
#include "play/referee/phrases.h"
#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"
#include "ui_seat_row.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QScrollBar>
#include <QStringListModel>
#include <QStyledItemDelegate>

namespace puntigato {
namespace {

/// The model for the popup that completes the name of a colour. It shows a sample of the colour beside each
/// name.
class ColourCompletionModel : public QStringListModel {
public:
    using QStringListModel::QStringListModel;

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DecorationRole)
            return QStringListModel::data(index, role);
        return currentTheme().pen(colourNamed(index.data().toString()).rgb).fill;
    }
};

/// Makes a completer for the field that shows every row of `model`. The caller must filter the model itself,
/// because the matching has to ignore accents and QCompleter cannot do that.
QCompleter* makeCompleter(QStringListModel* model, QLineEdit& field, const QString& accessibleName) {
    auto* completer = new QCompleter(model, &field);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setWidget(&field);
    completer->popup()->setObjectName("completions");
    // The completer's default delegate ignores style sheets.
    completer->popup()->setItemDelegate(new QStyledItemDelegate(completer));
    completer->popup()->setIconSize(QSize(1, 1) * field.fontMetrics().height());
    completer->popup()->setAccessibleName(accessibleName);
    return completer;
}

/// Opens the completer's popup under its text field. The popup is made wider than the field if its longest
/// row needs that.
void showCompletionPopup(QCompleter& completer) {
    const QAbstractItemView& list = *completer.popup();
    list.ensurePolished();
    QRect area = completer.widget()->rect();
    area.setLeft(std::min(0, area.width() - list.sizeHintForColumn(0) -
                                 2 * list.verticalScrollBar()->sizeHint().width()));
    completer.complete(area);
}

/// Shows `text` in `label`, as a message about `field`. It is styled as an error if `isError` is true, and
/// otherwise as a warning. An empty text hides the label.
void showFieldMessage(QLabel& label, QLineEdit& field, const QString& text, bool isError) {
    if (field.hasFocus() && text != label.text())
        announce(field, text);
    label.setText(text);
    label.setVisible(!text.isEmpty());
    field.setAccessibleDescription(text);
    setStyleRole(label, isError ? "fault" : "warning");
    setStyleRole(field, isError ? "fault" : "");
}

} // namespace

SeatRow::SeatRow(Game game, const Player& player, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::SeatRow>()),
      m_game(game),
      m_name(player.name),
      m_isMachine(player.isMachine()),
      m_knownNames{player.name.text()},
      m_colourCompletions(new ColourCompletionModel(this)) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->name);
    m_ui->name->setMaxLength(maxTypedTextLength);
    m_ui->colour->setMaxLength(maxTypedTextLength);
    m_ui->name->setText(m_name.text());
    m_ui->name->setCursorPosition(0);
    m_ui->name->installEventFilter(this);
    setColour(player.colour);
    m_ui->remove->setVisible(!rulesOf(game).seats.isFixed());
    m_ui->who->setIconSize(QSize(1, 1) * (fontMetrics().height() + 4));
    m_ui->who->setMaxVisibleItems(static_cast<int>(levelsOf(game).size()) + 1);
    m_ui->who->addItem(tr("Persona"));
    for (const Level level : levelsOf(game)) {
        m_ui->who->addItem(iconOf(level, fontMetrics().height() * 3 / 2), describe(game, level));
        m_ui->who->setItemData(m_ui->who->count() - 1, catDescription(level), Qt::ToolTipRole);
        if (level == player.level)
            m_ui->who->setCurrentIndex(m_ui->who->count() - 1);
    }

    QCompleter* completer = makeCompleter(m_colourCompletions, *m_ui->colour, tr("Colores"));
    connect(completer, qOverload<const QString&>(&QCompleter::activated), m_ui->colour, &QLineEdit::setText);
    connect(m_ui->colour, &QLineEdit::textEdited, this, [this, completer](const QString& text) {
        m_colourCompletions->setStringList(text.trimmed().isEmpty() ? QStringList()
                                                                    : colourNameCompletions(text));
        if (m_colourCompletions->rowCount() > (colour() ? 1 : 0))
            showCompletionPopup(*completer);
        else
            completer->popup()->hide();
    });
    connect(m_ui->colour, &QLineEdit::textChanged, this, &SeatRow::edited);
    connect(m_ui->name, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_name = Name(text);
        emit edited();
    });
    connect(m_ui->who, &QComboBox::currentIndexChanged, this, [this] {
        swapNameIfKindChanged();
        emit edited();
    });
    connect(m_ui->swatches, &SwatchBar::picked, this, &SeatRow::swatchPicked);
    connect(m_ui->remove, &QToolButton::clicked, this, &SeatRow::removalRequested);
    for (const QPushButton* button : m_ui->suggestions->findChildren<QPushButton*>()) {
        connect(button, &QPushButton::clicked, this, [this, button] {
            m_ui->colour->setFocus();
            m_ui->colour->setText(button->accessibleName());
        });
    }
}

SeatRow::~SeatRow() = default;

std::optional<Colour> SeatRow::colour() const {
    return findColour(m_ui->colour->text());
}

std::optional<Level> SeatRow::level() const {
    const int index = m_ui->who->currentIndex();
    return index > 0 ? std::optional(levelsOf(m_game)[index - 1]) : std::nullopt;
}

void SeatRow::setNameSuggestions(const Roster& roster) {
    for (const Person& person : roster.people)
        m_knownNames << person.name;
    if (roster.people.isEmpty())
        return;
    auto* names = new QStringListModel(this);
    QCompleter* completer = makeCompleter(names, *m_ui->name, tr("Personas"));
    const auto offer = [=](const QString& typed) {
        QStringList found;
        for (const Person& person : roster.people)
            if (looseMatchKey(person.name).contains(looseMatchKey(typed)) && person.name != typed)
                found << person.name;
        names->setStringList(found);
        if (found.isEmpty())
            completer->popup()->hide();
        else
            showCompletionPopup(*completer);
    };
    connect(m_ui->name, &QLineEdit::textEdited, this, offer);
    QAction* list = m_ui->name->addAction(QIcon(":/icons/down.png"), QLineEdit::TrailingPosition);
    list->setText(tr("Elegir de la lista"));
    connect(list, &QAction::triggered, this, [this, offer] {
        m_ui->name->setFocus();
        offer({});
    });
    connect(completer, qOverload<const QString&>(&QCompleter::activated), this,
            [this, roster](const QString& name) {
                m_ui->who->setCurrentIndex(0);
                m_ui->name->setText(name);
                emit swatchPicked(roster.named(name)->colour);
            });
}

void SeatRow::setDefaultName(const Name& name) {
    if (!m_name.isDefault() || m_name == name)
        return;
    const QSignalBlocker notTyped(m_ui->name);
    m_name = name;
    m_ui->name->setText(name.text());
}

void SeatRow::setColour(const Colour& colour) {
    m_ui->colour->setText(colour.name());
}

void SeatRow::setSeat(Seat seat, const QString& badge, bool removable) {
    const auto chosen = colour();
    const auto rgb = chosen ? std::optional(chosen->rgb) : std::nullopt;
    m_ui->preview->setContent(rgb, badge);
    m_ui->swatches->setCurrent(rgb);
    m_ui->remove->setEnabled(removable);
    m_ui->remove->setText(tr("Quitar al jugador %1").arg(seat + 1));
    m_ui->name->setAccessibleName(tr("Nombre del jugador %1").arg(seat + 1));
    m_ui->who->setAccessibleName(tr("Quién es el jugador %1").arg(seat + 1));
    m_ui->colour->setAccessibleName(tr("Color del jugador %1").arg(seat + 1));
    m_ui->swatches->setAccessibleName(tr("Colores para el jugador %1").arg(seat + 1));
}

bool SeatRow::validateAgainst(const QList<Player>& namesToAvoid, const QList<Player>& coloursToAvoid) {
    const auto badName = nameFault(m_name, namesToAvoid);
    showFieldMessage(*m_ui->nameFault, *m_ui->name, badName.value_or(QString()), badName.has_value());

    const QString typed = m_ui->colour->text();
    const auto chosen = colour();
    const auto badColour = chosen ? colourFault(*chosen, coloursToAvoid) : explainUnknownColour(typed);
    const auto remark = badColour || !chosen ? badColour : colourWarning(*chosen, coloursToAvoid);
    showFieldMessage(*m_ui->colourFault, *m_ui->colour, remark.value_or(QString()), badColour.has_value());
    showColourSuggestions(chosen || typed.trimmed().isEmpty()
                              ? QStringList()
                              : suggestColours(typed, coloursOf(coloursToAvoid)));
    return !badName && !badColour;
}

QWidgetList SeatRow::controls() const {
    return QWidgetList{m_ui->name, m_ui->who} << m_ui->swatches->findChildren<QWidget*>() << m_ui->colour
                                              << m_ui->suggestions->findChildren<QWidget*>() << m_ui->remove;
}

// A click on a default name selects it, so that typing replaces "Humano 2" instead of adding to it.
bool SeatRow::eventFilter(QObject* /*nameField*/, QEvent* event) {
    if (event->type() == QEvent::MouseButtonRelease && m_name.isDefault() && !m_ui->name->hasSelectedText())
        m_ui->name->selectAll();
    return false;
}

// The swap applies to a default name and to the name of an existing player. Such a name is put aside, and
// comes back if the seat changes back. A new name that the user has just typed stays in the field.
void SeatRow::swapNameIfKindChanged() {
    if (std::exchange(m_isMachine, level().has_value()) == m_isMachine)
        return;
    if (!m_name.isDefault() && !m_knownNames.contains(m_name.text(), Qt::CaseInsensitive))
        return;
    std::swap(m_name, m_formerName);
    const QSignalBlocker notTyped(m_ui->name);
    m_ui->name->setText(m_name.text());
}

void SeatRow::showColourSuggestions(const QStringList& names) {
    const auto buttons = m_ui->suggestions->findChildren<QPushButton*>();
    for (qsizetype index = 0; index < buttons.size(); ++index) {
        buttons[index]->setText(tr("¿%1?").arg(names.value(index)));
        buttons[index]->setAccessibleName(names.value(index));
        buttons[index]->setVisible(index < names.size());
    }
    m_ui->suggestions->setVisible(!names.isEmpty());
}

} // namespace puntigato
