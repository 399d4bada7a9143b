"""The dragon's wordings of each remark, and the mood that goes with it.

No wording takes a value, so none can name a letter, a word or a count.
"""

from game.language import _
from game.logic.words.remarks import Event, Remark
from scenes.widgets.backdrop.dragon import Mood

MOODS = {
    Event.NOTHING_FOUND: Mood.SMUG,
    Event.ALL_MISPLACED: Mood.SURPRISED,
    Event.ONE_LETTER_OFF: Mood.NERVOUS,
    Event.STILL_ONE_OFF: Mood.SMUG,
    Event.LUCKY: Mood.SURPRISED,
    Event.CLEVER: Mood.PLEASED,
    Event.HEAD_FELL: Mood.ANNOYED,
    Event.ONE_HEAD_LEFT: Mood.NERVOUS,
    Event.LAST_GUESS: Mood.NERVOUS,
    Event.DODGED: Mood.SMUG,
    Event.DODGED_TO_LAST_WORD: Mood.NERVOUS,
    Event.CORNERED: Mood.NERVOUS,
    Event.DOWN_TO_ONE_WORD: Mood.NERVOUS,
}
"""For the remarks of a round that goes on."""


def remark_sentence(remark: Remark) -> str:
    choices = wordings(remark.event)
    return choices[remark.variant % len(choices)]


def wordings(event: Event) -> tuple[str, ...]:
    return (_about_guesses() | _about_the_trickster() | _about_endings())[event]


def _about_guesses() -> dict[Event, tuple[str, ...]]:
    return {
        Event.NOTHING_FOUND: (
            _("Not one. That takes a certain talent."),
            _("Cold as a cave floor."),
            _("Well, now you know what it is not."),
            _("Not a spark. Useful, though."),
            _("A fine word. No relation to mine."),
            _("You may keep those letters."),
        ),
        Event.ALL_MISPLACED: (
            _("Every letter! Now tidy them up."),
            _("That is my word after an earthquake."),
            _("All the right guests, and what a seating plan."),
            _("Who has been stirring my letters?"),
        ),
        Event.ONE_LETTER_OFF: (
            _("So many diamonds. I am getting jealous."),
            _("One letter off. My scales are tingling."),
            _("That singed my whiskers."),
            _("A smile with one tooth missing."),
            _("Close! I nearly dropped my hoard."),
        ),
        Event.STILL_ONE_OFF: (
            _("One off again. Maddening, isn't it?"),
            _("That last letter is a shy one."),
            _("So near, again. I could watch this all day."),
            _("Still one short. Breathe. Not fire."),
        ),
        Event.LUCKY: (
            _("All that from one guess? Lucky you."),
            _("Have you been peeking under my wing?"),
            _("You tripped, and fell on treasure."),
            _("Who sold you that lucky charm?"),
            _("Luck! I insist that it was luck."),
        ),
        Event.CLEVER: (
            _("Oh, that was a clever question."),
            _("Well chosen. I would have played that."),
            _("You think like a dragon."),
            _("Sly. You picked those letters with care."),
            _("That was no luck. That was craft."),
        ),
        Event.HEAD_FELL: (
            _("Ow. I was using that head."),
            _("Never mind. That one snored."),
            _("There goes the handsome one."),
            _("That head never could keep a secret."),
        ),
        Event.ONE_HEAD_LEFT: (
            _("Just me now. It is very quiet."),
            _("One head left, and it is the stubborn one."),
            _("At last, nobody to argue with."),
        ),
        Event.LAST_GUESS: (
            _("Take your time."),
            _("I am holding my breath. It is rather hot."),
            _("No hurry. I live for centuries."),
            _("Even the bats have gone quiet."),
            _("I can hardly look."),
        ),
    }


def _about_the_trickster() -> dict[Event, tuple[str, ...]]:
    return {
        Event.DODGED: (
            _("That could have been it. So I moved."),
            _("It fitted every mark. Pity I ducked!"),
            _("A fair shot, but I am quicker."),
            _("I might have said yes. I chose not to."),
            _("Whoosh! You caught only smoke."),
        ),
        Event.DODGED_TO_LAST_WORD: (
            _("Dodged! Into a dead end. Oh."),
            _("Missed me! But that was my last trick."),
            _("Ha, I slipped away! Wait. Where is the door?"),
        ),
        Event.CORNERED: (
            _("Is this cave getting smaller?"),
            _("I am not nervous. Dragons always sweat."),
            _("Could we call it a draw?"),
            _("My tail is touching the wall."),
        ),
        Event.DOWN_TO_ONE_WORD: (
            _("Nowhere left to run."),
            _("My last word. Please do not say it."),
            _("If I keep very still, you may not see me."),
        ),
    }


def _about_endings() -> dict[Event, tuple[str, ...]]:
    return {
        Event.WON_AT_ONCE: (
            _("Do you read minds?"),
            _("I had not even sat down."),
            _("They will sing of this."),
        ),
        Event.WON_AT_LAST: (
            _("By a whisker!"),
            _("I can breathe again."),
            _("You do like a dramatic ending."),
        ),
        Event.WON_BY_LUCK: (
            _("A shot in the dark, and it hit!"),
            _("Fortune likes you today."),
            _("So many fitted, and you picked mine."),
        ),
        Event.TRICKSTER_CAUGHT: (
            _("Caught, fair and square."),
            _("Let go of my tail!"),
            _("I was tired of running anyway."),
        ),
        Event.HYDRA_BEATEN: (
            _("I have a headache in every head."),
            _("They will grow back by morning."),
            _("So many heads, and yours was the best."),
        ),
        Event.WON: (
            _("Nicely hunted."),
            _("One for your hoard."),
            _("I shall hide the next one deeper."),
            _("And I thought it was so well hidden."),
        ),
        Event.LOST_BY_A_LETTER: (
            _("One letter! Even I feel that."),
            _("You had it by the tail."),
            _("So close that I nearly gave it to you."),
        ),
        Event.LOST: (
            _("This round goes to my hoard."),
            _("Even dragons miss."),
            _("The next round may be kinder."),
        ),
    }
