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

/// Colour names, each with a dot of its colour.
class CompletionModel : public QStringListModel {
public:
    using QStringListModel::QStringListModel;

    QVariant data(const QModelIndex& index, int role) const override {
        if (role != Qt::DecorationRole)
            return QStringListModel::data(index, role);
        return currentTheme().pen(colourNamed(index.data().toString()).rgb).fill;
    }
};

/// The completer does no filtering. The caller filters the model, ignoring accents, which QCompleter cannot
/// do.
QCompleter* makeCompleter(QStringListModel* model, QLineEdit& field, const QString& name) {
    auto* completer = new QCompleter(model, &field);
    completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    completer->setWidget(&field);
    completer->popup()->setObjectName("completions");
    // The completer's default delegate ignores style sheets.
    completer->popup()->setItemDelegate(new QStyledItemDelegate(completer));
    completer->popup()->setIconSize(QSize(1, 1) * field.fontMetrics().height());
    completer->popup()->setAccessibleName(name);
    return completer;
}

/// Opens the popup under the field, as wide as the names need, which may be wider than the field.
void complete(QCompleter& completer) {
    const QAbstractItemView& list = *completer.popup();
    list.ensurePolished();
    QRect area = completer.widget()->rect();
    area.setLeft(std::min(0, area.width() - list.sizeHintForColumn(0) -
                                 2 * list.verticalScrollBar()->sizeHint().width()));
    completer.complete(area);
}

void showFault(QLabel& label, QLineEdit& field, const QString& text, bool isFault) {
    if (field.hasFocus() && text != label.text())
        announce(field, text);
    label.setText(text);
    label.setVisible(!text.isEmpty());
    field.setAccessibleDescription(text);
    setStyleRole(label, isFault ? "fault" : "warning");
    setStyleRole(field, isFault ? "fault" : "");
}

} // namespace

SeatRow::SeatRow(Game game, const Player& player, QWidget* parent)
    : QWidget(parent),
      m_ui(std::make_unique<Ui::SeatRow>()),
      m_game(game),
      m_name(player.name),
      m_isMachine(player.isMachine()),
      m_knownNames{player.name.text()},
      m_completions(new CompletionModel(this)) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->name);
    m_ui->name->setMaxLength(longestTypedText);
    m_ui->colour->setMaxLength(longestTypedText);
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

    QCompleter* completer = makeCompleter(m_completions, *m_ui->colour, tr("Colores"));
    connect(completer, qOverload<const QString&>(&QCompleter::activated), m_ui->colour, &QLineEdit::setText);
    connect(m_ui->colour, &QLineEdit::textEdited, this, [this, completer](const QString& text) {
        m_completions->setStringList(text.trimmed().isEmpty() ? QStringList() : colourNameCompletions(text));
        if (m_completions->rowCount() > (colour() ? 1 : 0))
            complete(*completer);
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
            complete(*completer);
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
    showFault(*m_ui->nameFault, *m_ui->name, badName.value_or(QString()), badName.has_value());

    const QString typed = m_ui->colour->text();
    const auto chosen = colour();
    const auto badColour = chosen ? colourFault(*chosen, coloursToAvoid) : explainUnknownColour(typed);
    const auto remark = badColour || !chosen ? badColour : colourWarning(*chosen, coloursToAvoid);
    showFault(*m_ui->colourFault, *m_ui->colour, remark.value_or(QString()), badColour.has_value());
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

// A default name or an existing player's name leaves with that player, and returns if the seat changes back.
// A new name that was just typed stays in the field.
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
