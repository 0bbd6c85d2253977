"""How far a measured share may be from the true one."""

from math import sqrt

_Z = 1.959964  # 95%


def wilson(successes: float, count: int) -> tuple[float, float]:
    """The 95% Wilson interval of a share. With no cases it is everything, from 0 to 1."""
    if not count:
        return 0.0, 1.0
    centre = successes + _Z**2 / 2
    reach = _Z * sqrt(successes * (count - successes) / count + _Z**2 / 4)
    low, high = ((centre + side) / (count + _Z**2) for side in (-reach, reach))
    # Rounding must not leave a share of exactly 0 or 1 outside its own interval.
    return (low if successes else 0.0), (high if successes < count else 1.0)
