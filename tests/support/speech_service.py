"""A real Speech Dispatcher on a socket of its own, which writes down what it would say."""

import os
import signal
import socket
import subprocess
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from tests.support.desktop import environment, eventually, running

_SERVICE = """\
AudioOutputMethod "alsa"
LogLevel 5
LogDir "{folder}"
AddModule "tape" "sd_generic" "{folder}/tape.conf"
DefaultModule tape
"""
_MODULE = r"""
GenericExecuteSynth "printf '%s\\t%s\\n' \'$VOICE\' \'$DATA\' >> {folder}/said; sleep {seconds}"
GenericDelimiters "¦"
GenericMaxChunkLength 10000
DefaultVoice "{default}"
"""
_VOICE = """\
GenericLanguage "{language}" "{language}" "utf-8"
AddVoice "{language}" "MALE1" "{name}"
"""


class Said(NamedTuple):
    voice: str
    text: str


def cut_off_from_speech(socket_path):
    """Variables with which a process finds no screen reader, and no service but at this path."""
    return {
        "SPEECHD_ADDRESS": f"unix_socket:{socket_path}",
        "SPEECHD_CMD": "/bin/false",
        "DBUS_SESSION_BUS_ADDRESS": f"unix:path={socket_path}.no-bus",
    }


class SpeechService(ExitStack):
    """`voices` holds each voice's language by its name. Each utterance takes `seconds`."""

    def __init__(self, voices, default, seconds=0):
        super().__init__()
        # Not under pytest's folder, since a socket's path must be short.
        self.folder = Path(self.enter_context(TemporaryDirectory(prefix="zmej-")))
        self.variables = cut_off_from_speech(self.folder / "socket")
        self._module = _MODULE.format(folder=self.folder, default=default, seconds=seconds)
        self._module += "".join(_VOICE.format(name=n, language=tag) for n, tag in voices.items())

    def start(self):
        folder = self.folder
        (folder / "tape.conf").write_text(self._module, encoding="utf-8")
        (folder / "speechd.conf").write_text(_SERVICE.format(folder=folder), encoding="utf-8")
        (folder / "alsa.conf").write_text("pcm.!default { type null }\n", encoding="utf-8")
        (folder / "said").touch()
        command = ["speech-dispatcher", "-s", "-t", "0", "-C", folder, "-P", folder / "pid"]
        command += ["-c", "unix_socket", "-S", folder / "socket"]
        own = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR"), str(folder))
        variables = environment(ALSA_CONFIG_PATH=str(folder / "alsa.conf"), **own)
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        self._process = self.enter_context(
            running(command, env=variables, start_new_session=True, **quiet)
        )
        self.callback(self.crash)  # Asked to stop while it speaks, it can wait for ever.
        eventually(self._listens)

    def crash(self):
        """End it and its modules at once."""
        if self._process.returncode is None:
            os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()

    def said(self):
        lines = (self.folder / "said").read_text(encoding="utf-8", errors="replace").split("\n")
        return [Said(*line.split("\t", 1)) for line in lines[:-1]]

    def was_handed(self, text):
        """Whether it has received the text, which it may not have begun to say."""
        return text.encode() in (self.folder / "speech-dispatcher.log").read_bytes()

    def hears(self, words):
        """The first utterance with these words, once there is one."""
        said = eventually(self.said, lambda said: any(words in each.text for each in said))
        return next(each for each in said if words in each.text)

    def _listens(self):
        assert self._process.poll() is None, "Speech Dispatcher did not start"
        with socket.socket(socket.AF_UNIX) as client:
            return client.connect_ex(str(self.folder / "socket")) == 0
