"""What the doctor finds."""

from dataclasses import dataclass
from typing import Self


@dataclass(frozen=True)
class Check:
    name: str
    found: str
    cure: str = ""  # if it does not hold

    @property
    def ok(self) -> bool:
        return not self.cure

    @classmethod
    def failed(cls, name: str, trouble: Exception | str, cure: str = "try again") -> Self:
        """Many of the bot's own messages give their cure after a semicolon. `cure` is for those that do not."""
        cause, _, its_own = str(trouble).partition("; ")
        return cls(name, cause, its_own or cure)
