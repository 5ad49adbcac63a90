#include "play/colours/colour_space.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace puntigato {
namespace {

using RgbChannels = std::array<double, 3>;

RgbChannels unpackRgb(Rgb rgb) {
    return {(rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0};
}

Rgb packRgb(const RgbChannels& channels) {
    Rgb rgb = 0;
    for (const double channel : channels)
        rgb = rgb << 8 | static_cast<Rgb>(std::lround(std::clamp(channel, 0.0, 1.0) * 255));
    return rgb;
}

/// Converts sRGB to linear light, with channels from 0 to 1.
RgbChannels toLinearLight(Rgb rgb) {
    RgbChannels channels = unpackRgb(rgb);
    for (double& c : channels)
        c = c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
    return channels;
}

double luminance(Rgb rgb) {
    const auto [r, g, b] = toLinearLight(rgb);
    return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

} // namespace

double Oklab::chroma() const {
    return std::hypot(a, b);
}

Oklab toOklab(Rgb rgb) {
    const auto [r, g, b] = toLinearLight(rgb);
    const double l = std::cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b);
    const double m = std::cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b);
    const double s = std::cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b);
    return {0.2104542553 * l + 0.7936177850 * m - 0.0040720468 * s,
            1.9779984951 * l - 2.4285922050 * m + 0.4505937099 * s,
            0.0259040371 * l + 0.7827717662 * m - 0.8086757660 * s};
}

Rgb toRgb(Oklab colour) {
    const auto [lightness, a, b] = colour;
    const double l = std::pow(lightness + 0.3963377774 * a + 0.2158037573 * b, 3);
    const double m = std::pow(lightness - 0.1055613458 * a - 0.0638541728 * b, 3);
    const double s = std::pow(lightness - 0.0894841775 * a - 1.2914855480 * b, 3);
    RgbChannels channels{4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
                         -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
                         -0.0041960863 * l - 0.7034186147 * m + 1.7076147010 * s};
    for (double& c : channels)
        c = c <= 0.0031308 ? 12.92 * c : 1.055 * std::pow(c, 1 / 2.4) - 0.055;
    return packRgb(channels);
}

double colourDistance(Rgb one, Rgb other) {
    const Oklab p = toOklab(one);
    const Oklab q = toOklab(other);
    return std::hypot(p.lightness - q.lightness, p.a - q.a, p.b - q.b);
}

double contrastRatio(Rgb one, Rgb other) {
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

Rgb mixColours(Rgb from, Rgb to, double share) {
    RgbChannels channels = unpackRgb(from);
    std::ranges::transform(channels, unpackRgb(to), channels.begin(),
                           [&](double a, double b) { return std::lerp(a, b, share); });
    return packRgb(channels);
}

} // namespace puntigato
