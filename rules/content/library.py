"""The packs that an operator has installed."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.content.schema import Content


@dataclass(frozen=True)
class Library:
    default: Content
    others: Mapping[str, Content] = field(default_factory=dict)

    def installed(self, name: str | None) -> str | None:
        """None stands for the default, which also takes the place of a pack that has been removed."""
        return name if name in self.others else None

    def pack(self, name: str | None) -> Content:
        return self.others.get(name or "", self.default)
