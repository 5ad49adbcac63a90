#pragma once

#include <cstdint>

namespace puntigato {

/// sRGB, as 0xRRGGBB.
using Rgb = std::uint32_t;

/// A colour in Björn Ottosson's Oklab colour space, in which the distance between two colours matches how
/// different they look. `lightness` runs from 0 to 1. `a` is the axis from green to red, and `b` is the axis
/// from blue to yellow.
struct Oklab {
    double lightness;
    double a;
    double b;

    double chroma() const;
};

Oklab toOklab(Rgb rgb);
/// Converts the colour to sRGB, clipping it if it is outside the sRGB range.
Rgb toRgb(Oklab colour);

/// The distance between two colours in Oklab. About 0.02 is the least that the eye notices, and black to
/// white is 1.
double colourDistance(Rgb one, Rgb other);

/// The contrast ratio as the Web Content Accessibility Guidelines (WCAG) define it, from 1 to 21.
double contrastRatio(Rgb one, Rgb other);

/// Blends two colours. A `share` of 0 gives `from`, and 1 gives `to`.
Rgb mixColours(Rgb from, Rgb to, double share);

} // namespace puntigato
