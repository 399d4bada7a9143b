"""All that is stored about one player."""

from game.storage.folder import DataFolder
from game.storage.saves import Saves
from game.storage.scores import ScoreFile
from game.storage.scribe import Scribe
from game.storage.sudoku_statistics import SudokuStatistics
from game.storage.trail_progress import TrailProgress
from game.storage.words_history import WordsHistory


class PlayerFiles:
    def __init__(self, folder: DataFolder, scribe: Scribe) -> None:
        self.folder = folder
        self.saves = Saves(folder, scribe)
        self.scores = ScoreFile(folder, scribe)
        self.trail = TrailProgress(folder, scribe)
        self.words_history = WordsHistory(folder, scribe)
        self.sudoku_statistics = SudokuStatistics(folder, scribe)
