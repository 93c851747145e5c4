from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str
    tag: str = ""  # a surname's initial and a username, shown only beside a namesake
