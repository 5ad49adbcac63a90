#pragma once

#include "people/roster/people.h"
#include "ui/widgets/fitted_button.h"

namespace puntigato {

/// A button that shows a person's colour, initial and name.
class PersonButton : public FittedButton {
    Q_OBJECT
public:
    using FittedButton::FittedButton;

    /// If `person` is null, the button shows a question mark and the text `fallbackText`.
    void setPerson(const Person* person, const QString& fallbackText = {});
    /// Returns the factor to pass to `setNameScale` so that the name fits in a button of this width. The
    /// factor is never below 0.75, so that the name stays readable.
    qreal nameScaleToFit(int width) const;
    void setNameScale(qreal scale);

protected:
    void paintContents(QPainter& painter, const QRectF& area) const override;

private:
    QString m_name;
    qreal m_nameScale = 1;
    QString m_badge;
    std::optional<Rgb> m_colour;
};

/// The "¿Quién juega?" button, which shows the current person and opens the dialog for choosing another.
class WhoButton : public PersonButton {
    Q_OBJECT
public:
    using PersonButton::PersonButton;

    void connectTo(const People& people, QAction* choosePerson);

protected:
    void paintContents(QPainter& painter, const QRectF& area) const override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const People* m_people = nullptr;
};

} // namespace puntigato
