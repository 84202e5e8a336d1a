"""The head start that would make a pair's next match even."""

from gops_arcade.party.people import Rivalry
from gops_arcade.rules import Rules

LEAST_MATCHES = 2
_EVEN_MATCHES = 1  # imagined, and averaged with the real ones, so that one rout counts for less


def most_head_start(rules: Rules) -> int:
    return rules.total_points // 2


def suggest_head_start(rivalry: Rivalry, rules: Rules) -> tuple[int, int] | None:
    """For the two seats: the weaker one's usual deficit. None until there is a record to go by."""
    if len(rivalry.margins) < LEAST_MATCHES:
        return None
    share = sum(rivalry.margins) / (len(rivalry.margins) + _EVEN_MATCHES)
    points = min(round(abs(share) * rules.total_points), most_head_start(rules))
    return (0, points) if share > 0 else (points, 0)
