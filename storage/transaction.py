from storage.activity import Activity
from storage.attached_lists import AttachedLists
from storage.bench import Bench
from storage.challenges import Challenges
from storage.chats import Chats
from storage.daily import Daily
from storage.deadline_clock import DeadlineClockReading
from storage.erasure import HistoryErasure
from storage.found_words import FoundWords
from storage.history import History
from storage.invitations import Dialogues, Invitations
from storage.list_results import ListResults
from storage.marks import Marks
from storage.moderation import Moderation
from storage.outbox import Outbox
from storage.own_lists import OwnLists
from storage.practice import Practice
from storage.ratings import Ratings
from storage.running_games import AsideGames, RunningGames
from storage.runs import Runners, Runs
from storage.scores import Scores
from storage.seasons import Seasons
from storage.secret_queue import SecretQueue
from storage.seen_words import SeenWords
from storage.session import Session
from storage.standings import Standings
from storage.timers import Timers
from storage.upcoming import Upcoming
from storage.updates import HandledUpdates, WaitingUpdates


class Transaction:
    """Every repository, over changes that commit together or not at all."""

    def __init__(self, session: Session) -> None:
        self.earliest_set = session.earliest
        self.upcoming = Upcoming(session)
        self.updates = HandledUpdates(session)
        self.waiting_updates = WaitingUpdates(session)
        self.chats = Chats(session)
        self.games = RunningGames(session)
        self.aside = AsideGames(session)
        self.history = History(session)
        self.scores = Scores(session)
        self.standings = Standings(session)
        self.seasons = Seasons(session, self.standings)
        self.bench = Bench(session)
        self.deadline_clock = DeadlineClockReading(session)
        self.activity = Activity(session)
        self.moderation = Moderation(session)
        self.invitations = Invitations(session)
        self.dialogues = Dialogues(session)
        self.secrets = SecretQueue(session)
        self.outbox = Outbox(session)
        self.timers = Timers(session)
        self.daily = Daily(session)
        self.challenges = Challenges(session)
        self.runs = Runs(session)
        self.runners = Runners(session)
        self.ratings = Ratings(session)
        self.found_words = FoundWords(session)
        self.history_erasure = HistoryErasure(session)
        self.words = SeenWords(session)
        self.lists = OwnLists(session)
        self.attached_lists = AttachedLists(session)
        self.list_results = ListResults(session)
        self.practice = Practice(session)
        self.marks = Marks(session)
