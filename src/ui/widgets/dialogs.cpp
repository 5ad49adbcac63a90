#include "ui/widgets/dialogs.h"

#include "text/problem.h"

#include <QLayout>
#include <QPushButton>
#include <QScreen>

namespace puntigato {

bool runOrWarn(QWidget* parent, const QString& heading, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Problem& problem) {
        makeWarning(parent, heading + "\n\n" + problem.message(), QMessageBox::Ok)->open();
        return false;
    }
}

// Everything goes in the main text, because QMessageBox may treat its informative text as rich text whatever
// format is set.
QMessageBox* makeWarning(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Puntigato", {}, buttons, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QPushButton* addActionButton(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role,
                             const std::function<void()>& action) {
    QPushButton* button = box.addButton(text, role);
    QObject::connect(button, &QPushButton::clicked, box.parent(), action, Qt::QueuedConnection);
    return button;
}

void showMessages(QWidget* parent, const QStringList& sentences) {
    constexpr qsizetype maxSentencesShown = 6;
    if (sentences.isEmpty())
        return;
    QMessageBox* box = makeWarning(parent, sentences.mid(0, maxSentencesShown).join("\n\n"), QMessageBox::Ok);
    box->setIcon(QMessageBox::NoIcon);
    if (sentences.size() > maxSentencesShown) {
        box->setText(box->text() + "\n\n…");
        box->setDetailedText(sentences.join('\n'));
    }
    box->open();
}

void confirm(QWidget* parent, const QString& question, const QString& confirmButtonText,
             const std::function<void()>& action) {
    auto* box = makeWarning(parent, question, QMessageBox::Cancel);
    addActionButton(*box, confirmButtonText, QMessageBox::DestructiveRole, action);
    box->setDefaultButton(QMessageBox::Cancel);
    box->open();
}

void magnifyLayouts(QWidget& widget, double factor) {
    for (QLayout* layout : widget.findChildren<QLayout*>()) {
        if (!layout->property("designedSpacing").isValid()) {
            layout->setProperty("designedSpacing", layout->spacing());
            layout->setProperty("designedMargins", QVariant::fromValue(layout->contentsMargins()));
        }
        layout->setContentsMargins(layout->property("designedMargins").value<QMargins>() * factor);
        layout->setSpacing(qRound(layout->property("designedSpacing").toInt() * factor));
    }
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    constexpr QSize windowFrameAllowance(8, 36);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - windowFrameAllowance));
}

double scaleDialogToFont(QDialog& dialog) {
    dialog.ensurePolished();
    const double plain = dialog.parentWidget()->window()->fontInfo().pixelSize();
    const double factor = std::max(1.0, dialog.fontInfo().pixelSize() / plain);
    magnifyLayouts(dialog, factor);
    return factor;
}

void resizeInProportionToFont(QDialog& dialog, QSize sizeAtNormalFont) {
    resizeWithinScreen(dialog, sizeAtNormalFont * scaleDialogToFont(dialog));
}

void rememberSize(QDialog& dialog, Settings& settings, const QString& settingsKey, QSize sizeAtNormalFont) {
    resizeInProportionToFont(dialog,
                             settings.size(settingsKey, validWindowSideLengths).value_or(sizeAtNormalFont));
    QObject::connect(&dialog, &QDialog::finished, &dialog,
                     [&dialog, &settings, settingsKey, given = dialog.size()] {
                         if (dialog.size() != given)
                             settings.setSize(settingsKey, dialog.size() / scaleDialogToFont(dialog));
                     });
}

} // namespace puntigato
