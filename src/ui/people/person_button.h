#pragma once

#include "people/roster/people.h"
#include "ui/widgets/fitted_button.h"

namespace puntigato {

/// A person's colour, initial and name.
class PersonButton : public FittedButton {
    Q_OBJECT
public:
    using FittedButton::FittedButton;

    /// With nobody, it shows a question mark and those words.
    void setPerson(const Person* person, const QString& otherwise = {});
    /// By how much the name would have to shrink in a button of that width, down to what can still be read.
    qreal scaleToFit(int width) const;
    void setNameScale(qreal scale);

protected:
    void paintContents(QPainter& painter, const QRectF& area) const override;

private:
    QString m_name;
    qreal m_nameScale = 1;
    QString m_badge;
    std::optional<Rgb> m_colour;
};

/// "¿Quién juega?": shows who is playing, and leads to the others.
class WhoButton : public PersonButton {
    Q_OBJECT
public:
    using PersonButton::PersonButton;

    void follow(const People& people, QAction* choosePerson);

protected:
    void paintContents(QPainter& painter, const QRectF& area) const override;
    void changeEvent(QEvent* event) override;

private:
    void refresh();

    const People* m_people = nullptr;
};

} // namespace puntigato
