"""The feats that open gifts."""

from rules.content.schema import Content, Feat
from rules.solo.state import Run


def achieved(content: Content, run: Run) -> list[str]:
    """The gifts whose feats this run meets."""
    return [
        name for name, gift in content.ladder.gifts.items() if run.result == "won" and _meets(content, run, gift.feat)
    ]


def _meets(content: Content, run: Run, feat: Feat) -> bool:
    card = [tile for tile in run.hero.card if tile]
    return (
        feat.boss in (None, run.boss)
        and feat.holding in (None, *card)
        and sum(content.tiles[tile].kind == "defence" for tile in card) >= feat.defences
        and run.gold >= feat.gold
        and feat.least_hp <= run.hero.hp <= feat.most_hp
    )
