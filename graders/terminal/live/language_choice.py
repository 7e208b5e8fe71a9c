"""Settles the language of a mock interview, before any timer starts."""

from graders.languages.names import SUFFIXES, typed_language
from graders.languages.registry import language
from graders.practice.session import Session
from graders.terminal.live.prompts import read_until
from graders.terminal.live.screen import Screen


def choose_language(screen: Screen, session: Session) -> str | None:
    """Return the value of --language, or else the last interview's language, or else ask.

    Return None if there is no terminal to ask on. The kata's files then decide.
    """
    if session.workspace.language:
        return session.workspace.language
    for past in reversed(session.history.answers.interviews()):
        if past.language in SUFFIXES:
            name = language(past.language).name
            screen.say(f"You will code in {name}, as before. To change it, add `--language`.")
            return past.language
    if not screen.keyboard.reads_keys:
        return None
    usual = session.workspace.usual_language()
    line = read_until(
        screen,
        f"Which language will you code in? [{usual}]",
        lambda line: not line or typed_language(line) in SUFFIXES,
        f"Type one of {', '.join(SUFFIXES)}.",
    )
    return typed_language(line) or usual
