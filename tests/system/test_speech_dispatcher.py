"""The game in a real window, heard through a real Speech Dispatcher."""

import pytest

from game.engine.voice import Utterance, Voice
from tests.support.desktop import eventually
from tests.support.speech_service import SpeechService, cut_off_from_speech

pytestmark = pytest.mark.system

NO_SERVICE = "I found no screen reader or voice"


@pytest.fixture
def serve(monkeypatch, request):
    """Start a service, and make it the only one that this process can find."""

    def start_service(voices, default="own", seconds=0):
        service = SpeechService(voices, default, seconds)
        request.addfinalizer(service.close)
        service.start()
        for name, value in service.variables.items():
            monkeypatch.setenv(name, value)
        return service

    return start_service


@pytest.fixture
def speaking(start):
    """Start the game with its real voice, which other tests of scenes replace."""

    def start_game():
        player = start()
        player.context.speech.voice = Voice()
        player.press("f9")
        return player

    return start_game


def switch_language(player):
    player.choose("Language" if player.sees("Language") else "Јазик")


def test_a_newcomer_turns_speech_on_and_hears_a_guess_marked(serve, desktop, files):
    service = serve({"own": "en"})
    files.write_settings(welcomed=False)
    window = desktop.open(**service.variables)
    window.press("f9")
    assert "List the keys: F4." in service.hears("Welcome to my lair!").text
    window.press("down", "return")
    service.hears("Let us begin with SCALE.")
    window.press("return")
    service.hears("S, in the right place. C, not in the word.")
    assert window.quit() == (0, "")


def test_macedonian_has_a_macedonian_voice_and_english_gets_the_players_own_back(serve, speaking):
    service = serve({"first": "en-029", "vesna": "mk", "own": "en"})
    player = speaking()
    own = service.hears("Main menu").voice
    assert own == "own"
    player.choose("Settings")
    switch_language(player)
    assert service.hears("Јазик, Македонски").voice == "vesna"
    switch_language(player)
    player.press("down")
    assert service.hears("Fullscreen, Off").voice == own


def test_without_a_macedonian_voice_the_text_still_arrives(serve, speaking):
    service = serve({"own": "en"})
    player = speaking()
    player.choose("Settings")
    switch_language(player)
    assert service.hears("Јазик, Македонски").voice == "own"


def test_an_interruption_also_drops_what_was_waiting_its_turn(serve):
    service, voice = serve({"own": "en"}, seconds=90), Voice()
    voice.say(Utterance("First.", "en", interrupts=True))
    service.hears("First.")
    voice.say(Utterance("Second.", "en", interrupts=False))
    eventually(lambda: service.was_handed("Second."))
    voice.say(Utterance("Third.", "en", interrupts=True))
    service.hears("Third.")
    voice.close(wait=60)


def test_the_last_words_arrive_as_speech_is_turned_off(serve, speaking):
    service, player = serve({"own": "en"}), speaking()
    service.hears("Main menu")
    player.press("f9")
    service.hears("Speech is off.")


def test_with_no_service_the_game_says_so_and_plays_on(speaking, monkeypatch, tmp_path):
    for name, value in cut_off_from_speech(tmp_path / "none").items():
        monkeypatch.setenv(name, value)
    player = speaking()
    eventually(lambda: player.wait() or player.sees(NO_SERVICE))
    player.choose("Words")
    assert player.top == "ModesScene"


def test_a_service_that_dies_gives_the_notice_and_a_new_one_is_found(serve, speaking):
    service, player = serve({"own": "en"}), speaking()
    service.hears("Main menu")
    service.crash()
    eventually(lambda: player.press("down") or player.sees(NO_SERVICE))
    assert not player.context.settings.speech
    service = serve({"own": "en"})
    player.press("f9")
    service.hears("Main menu")
