#include "ui/theme/theme.h"

#include <QApplication>
#include <QFile>
#include <QRegularExpression>
#include <QStyle>
#include <QWidget>

#include <algorithm>

namespace puntigato {
namespace {

const Theme* appliedTheme = nullptr;

/// Makes the most vivid colours less saturated, since a screen's pure red, green and blue look harsher than
/// any real pen. On a dark theme it also lightens the colour, so that it looks like chalk.
Rgb tonedDown(Rgb colour, bool onDark) {
    constexpr double maxChroma = 0.2;
    Oklab lab = toOklab(colour);
    const double chroma = lab.chroma();
    if (chroma > maxChroma) {
        lab.lightness +=
            std::clamp(0.5 - lab.lightness, -0.06, 0.06) * std::min(1.0, (chroma - maxChroma) / 0.05);
        lab.a *= maxChroma / chroma;
        lab.b *= maxChroma / chroma;
    }
    if (onDark)
        lab.lightness += 0.6 * std::max(0.0, 0.76 - lab.lightness) * std::min(1.0, chroma / 0.1);
    return toRgb(lab);
}

/// Sets the application's font to the system's font, with sans-serif fallbacks in case that is missing. The
/// exception is DejaVu Sans, which is Linux's default when there is no desktop. That font is very wide, so
/// Open Sans and Noto Sans are tried before it.
void setApplicationFont() {
    QFont font = QApplication::font();
    QStringList families{"Open Sans", "Noto Sans", "DejaVu Sans", "Tahoma"};
    if (const QString found = QFontInfo(font).family(); found != "DejaVu Sans" && !found.isEmpty())
        families.prepend(font.family());
    font.setFamilies(families);
    font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
    QApplication::setFont(font);
}

} // namespace

const Theme& Theme::squaredPaper() {
    static const Theme theme{.window = 0xf2eee3,
                             .card = 0xfffefb,
                             .paper = 0xfdfcf7,
                             .paperGrid = 0xdfe9f0,
                             .border = 0xd9d2bf,
                             .ink = 0x1f2735,
                             .muted = 0x59616e,
                             .accent = 0x1558b8,
                             .onAccent = 0xffffff,
                             .highlighter = 0xffdf6b,
                             .otherHighlighter = 0xa5d8ff,
                             .alert = 0xb3261e,
                             .onAlert = 0xffffff,
                             .warning = 0x7d5200,
                             .good = 0x17753f};
    return theme;
}

const Theme& Theme::chalkboard() {
    static const Theme theme{.window = 0x171c1d,
                             .card = 0x242c2e,
                             .paper = 0x1f2a29,
                             .paperGrid = 0x2a3837,
                             .border = 0x3d494b,
                             .ink = 0xecefe9,
                             .muted = 0xa9b4b2,
                             .accent = 0x7db4ff,
                             .onAccent = 0x10161c,
                             .highlighter = 0x7a6620,
                             .otherHighlighter = 0x2b5c94,
                             .alert = 0xffa69e,
                             .onAlert = 0x2b0a07,
                             .warning = 0xf0c664,
                             .good = 0x7fdca0};
    return theme;
}

const Theme& Theme::highContrast() {
    static const Theme theme{.window = Qt::black,
                             .card = Qt::black,
                             .paper = Qt::black,
                             .paperGrid = Qt::black,
                             .border = Qt::white,
                             .ink = Qt::white,
                             .muted = Qt::white,
                             .accent = Qt::yellow,
                             .onAccent = Qt::black,
                             .highlighter = 0x6e6e00,
                             .otherHighlighter = 0x0050c8,
                             .alert = 0xffb0b0,
                             .onAlert = Qt::black,
                             .warning = Qt::yellow,
                             .good = 0x60ff90};
    return theme;
}

const Theme& Theme::print() {
    static const Theme theme = [] {
        Theme plain = squaredPaper();
        plain.card = plain.paper = plain.paperGrid = Qt::white;
        plain.ink = Qt::black;
        return plain;
    }();
    return theme;
}

QColor Theme::rewardCardColour() const {
    return mixColours(rgbOf(card), rgbOf(highlighter), 0.2);
}

PlayerPen Theme::pen(Rgb colour) const {
    constexpr double minContrastRatio = 3;
    const auto standsOut = [&](Rgb rgb) {
        return std::min({contrastRatio(rgb, rgbOf(paper)), contrastRatio(rgb, rgbOf(card)),
                         contrastRatio(rgb, rgbOf(window))}) >= minContrastRatio;
    };
    const Rgb fill = tonedDown(colour, isDark());
    PlayerPen pen{fill, std::nullopt, contrastRatio(fill, 0xffffff) >= 4.5 ? Qt::white : Qt::black};
    // If the fill has too little contrast, it gets an outline, which is the fill mixed with the theme's `ink`
    // colour. The loop finds the least ink that gives enough contrast, so that the outline stays close to the
    // player's colour.
    for (int step = 3; !standsOut(pen.outline ? rgbOf(*pen.outline) : fill); ++step)
        pen.outline = mixColours(fill, rgbOf(ink), step / 10.0);
    return pen;
}

QColor Theme::highlighterUnder(const PlayerPen& pen) const {
    const Oklab line = toOklab(rgbOf(pen.fill));
    const Oklab mark = toOklab(rgbOf(highlighter));
    constexpr double cosineOfNearHues = 0.7; // Hues within about 45 degrees count as near.
    const bool sameHue = line.chroma() > 0.02 &&
                         line.a * mark.a + line.b * mark.b > cosineOfNearHues * line.chroma() * mark.chroma();
    return sameHue ? otherHighlighter : highlighter;
}

QPalette Theme::palette() const {
    QPalette palette(ink, card, card, border, border, ink, ink, card, window);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::PlaceholderText, muted);
    palette.setColor(QPalette::ToolTipBase, card);
    palette.setColor(QPalette::ToolTipText, ink);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText})
        palette.setColor(QPalette::Disabled, role, mixColours(rgbOf(muted), rgbOf(window), 0.35));
    return palette;
}

const Theme& currentTheme() {
    return appliedTheme ? *appliedTheme : Theme::squaredPaper();
}

void applyTheme(const Theme& theme) {
    if (appliedTheme == &theme)
        return;
    if (!appliedTheme) {
        // `systemTheme` saves the desktop's palette the first time that it is called. So it must be called
        // before our own palette is set.
        systemTheme();
        QApplication::setStyle("Fusion");
        setApplicationFont();
    }
    appliedTheme = &theme;
    QApplication::setPalette(theme.palette());
    qApp->setStyleSheet(styleSheetFor(theme));
}

QString styleSheetFor(const Theme& theme, UiScale scale) {
    QFile file(":/theme.qss");
    if (!file.open(QIODevice::ReadOnly))
        qFatal("The style sheet is missing from this build");
    QString sheet = QString::fromUtf8(file.readAll());

    const auto blend = [](const QColor& from, const QColor& to, double share) {
        return QColor(mixColours(rgbOf(from), rgbOf(to), share));
    };
    const QList<std::pair<const char*, QColor>> colours{
        {"$window", theme.window},
        {"$card", theme.card},
        {"$paper", theme.paper},
        {"$border", theme.border},
        {"$ink", theme.ink},
        {"$muted", theme.muted},
        {"$accent", theme.accent},
        {"$onAccent", theme.onAccent},
        {"$alert", theme.alert},
        {"$onAlert", theme.onAlert},
        {"$warning", theme.warning},
        {"$sunlit", theme.rewardCardColour()},
        {"$highlighter", theme.highlighter},
        {"$hover", blend(theme.card, theme.accent, 0.12)},
        {"$pressed", blend(theme.accent, theme.ink, 0.25)},
        {"$edge", blend(theme.border, theme.muted, 0.35)},
        {"$disabled", theme.palette().color(QPalette::Disabled, QPalette::Text)}};
    for (const auto& [name, colour] : colours)
        sheet.replace(name, colour.name());

    constexpr double usualFontPixels = 13;
    const double unit =
        scale.all * std::max(1.0, QFontInfo(QApplication::font()).pixelSize() / usualFontPixels);
    static const QRegularExpression length(R"(\b(\d+)(u|far|wide)\b)");
    for (auto match = length.match(sheet); match.hasMatch();
         match = length.match(sheet, match.capturedStart())) {
        const double further =
            QMap<QString, double>{{"far", scale.distant}, {"wide", scale.wide}}.value(match.captured(2), 1);
        const double pixels = match.captured(1).toInt() * unit * further;
        sheet.replace(match.capturedStart(), match.capturedLength(),
                      QString::number(std::max(1, qRound(pixels))) + "px");
    }
    return sheet;
}

void setStyleRole(QWidget& widget, const char* role) {
    if (widget.property("role").toString() == QLatin1String(role))
        return;
    widget.setProperty("role", role);
    widget.style()->unpolish(&widget);
    widget.style()->polish(&widget);
    widget.update();
}

} // namespace puntigato
