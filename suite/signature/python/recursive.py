from pydantic import BaseModel


class Team(BaseModel):
    members: list["Member"]


class Member(BaseModel):
    name: str
    leads: Team | None = None


def team() -> Team:
    return Team(members=[Member(name="ada", leads=Team(members=[]))])


def ping() -> str:
    return "pong"
