"""Colours as people with a colour blindness see them, and how far apart two colours look.

The matrices are those for severity 1.0 in Machado, Oliveira and Fernandes, "A Physiologically-based
Model for Simulation of Color Vision Deficiency" (2009). They act on linear RGB.
"""

import numpy

SIGHTS = {
    "typical": numpy.identity(3),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}
_TO_XYZ = numpy.array(
    ((0.4124, 0.3576, 0.1805), (0.2126, 0.7152, 0.0722), (0.0193, 0.1192, 0.9505))
)


def seen_with(sight, colours):
    """An array of sRGB colours from 0 to 255, as they look with this sight."""
    light = (_linear(colours) @ numpy.transpose(SIGHTS[sight])).clip(0, 1)
    return 255 * numpy.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)


def difference(one, other):
    """The distance in CIELAB (ΔE 1976). About 2 can just be noticed, and black to white is 100."""
    return float(numpy.linalg.norm(_lab(one) - _lab(other)))


def _linear(colours):
    share = numpy.asarray(colours, dtype=float) / 255
    return numpy.where(share <= 0.04045, share / 12.92, ((share + 0.055) / 1.055) ** 2.4)


def _lab(colour):
    xyz = _TO_XYZ @ _linear(colour) / _TO_XYZ.sum(axis=1)
    x, y, z = numpy.where(xyz > (6 / 29) ** 3, numpy.cbrt(xyz), xyz * 841 / 108 + 4 / 29)
    return numpy.array((116 * y - 16, 500 * (x - y), 200 * (y - z)))
