#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace puntigato {

/// Use this instead of QPlainTextEdit for all multi-line input. In Qt 6.4, QPlainTextEdit crashes when an
/// empty clipboard is pasted into it.
class TextBox : public QPlainTextEdit {
    Q_OBJECT

public:
    using QPlainTextEdit::QPlainTextEdit;

protected:
    void insertFromMimeData(const QMimeData* source) override {
        if (!source->formats().isEmpty())
            QPlainTextEdit::insertFromMimeData(source);
    }
};

} // namespace puntigato
