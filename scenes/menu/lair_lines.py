"""What the lair says of the day: each daily's card, the dragon's greeting and the streak."""

from game.language import _, ngettext
from game.logic.days.plays import Daily, State
from game.logic.days.streak import Flame
from game.services.today import Card, Today
from game.wording.games import duration
from game.wording.kinds import kind_name
from game.wording.sudoku import level_name
from scenes.menu.day_signs import outcome_of
from scenes.widgets.bubble import DragonLine


def card_title(card: Card) -> str:
    if card.daily is Daily.TWIST and card.kind:
        return kind_name(card.kind)
    return _("Daily word") if card.daily is Daily.WORD else _("Daily Sudoku")


def card_state(card: Card) -> str:
    if card.state.over:
        return outcome_of(card)
    if card.state is State.BEGUN:
        guesses = ngettext("{count} guess", "{count} guesses", card.guesses)
        spent = duration(card.seconds) if card.level else guesses.format(count=card.guesses)
        return _("{spent} so far").format(spent=spent)
    if card.daily is Daily.TWIST:
        return _("Today's twist")
    return level_name(card.level) if card.level else _("Five letters")


def greeting(today: Today) -> DragonLine:
    """How the day stands. It invites, and never warns of what could be lost."""
    card, wins = today.next_card, today.wins_to_ruby
    if card is None:
        headline = _("All three! The ruby is yours.") if wins == 0 else _("That is all for today.")
        return DragonLine(headline, _("Stay as long as you like. New ones hatch at midnight."))
    if card.state is State.BEGUN:
        is_word = card.daily is Daily.WORD
        headline = (
            _("Your word is where you left it.")
            if is_word
            else _("Your Sudoku is where you left it.")
        )
    elif any(each.state.over for each in today.cards):
        headline = _("Room for another?")
    elif today.streak and today.week[-2][1] is Flame.REST:
        return DragonLine(_("Welcome back!"), _("A rest day kept your streak."))
    elif today.best_streak and not today.streak:
        return DragonLine(_("Welcome back!"), _("Any daily lights a flame."))
    else:
        headline = _("Three fresh puzzles, still warm.")
    if wins is None or wins == len(today.cards):
        return DragonLine(headline, _("Each one that you solve earns a gem."))
    more = ngettext(
        "Win {count} more for a bonus ruby.", "Win {count} more for a bonus ruby.", wins
    )
    return DragonLine(headline, more.format(count=wins))


def streak_sentence(today: Today) -> str:
    streak = ngettext("Your streak is {count} day.", "Your streak is {count} days.", today.streak)
    rest = ngettext("You have {count} rest day.", "You have {count} rest days.", today.rest_days)
    sentences = (
        streak.format(count=today.streak) if today.streak else _("Any daily lights a flame."),
        rest.format(count=today.rest_days) if today.rest_days else "",
        _("The calendar has every past day to play."),
    )
    return " ".join(filter(None, sentences))
