"""All that is stored about one player."""

from game.storage.folder import DataFolder
from game.storage.saves import Saves
from game.storage.scores import ScoreFile
from game.storage.sudoku_statistics import SudokuStatisticsFile
from game.storage.trail_progress import TrailFile
from game.storage.words_history import WordsHistory
from game.storage.writer import BackgroundWriter


class PlayerFiles:
    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self.folder = folder
        self.saves = Saves(folder, writer)
        self.scores = ScoreFile(folder, writer)
        self.trail = TrailFile(folder, writer)
        self.words_history = WordsHistory(folder, writer)
        self.sudoku_statistics = SudokuStatisticsFile(folder, writer)
